"""The bots of Death by Cantaloupe."""

from fruitbowl.bots.level import Level

LEVELS: dict[str, Level] = {}
