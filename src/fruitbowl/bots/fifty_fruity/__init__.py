"""The bots of Fifty Fruity."""

from fruitbowl.bots.level import Level

LEVELS: dict[str, Level] = {}
