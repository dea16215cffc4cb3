"""The bots of Fruit Passion."""

from fruitbowl.bots.level import Level

LEVELS: dict[str, Level] = {}
