"""The bots of Death by Cantaloupe."""

from fruitbowl.bots.level import Level

LEVELS = {
    "easy": Level("death_by_cantaloupe.casual:Easy"),
    "medium": Level("death_by_cantaloupe.casual:Medium"),
    "hard": Level("death_by_cantaloupe.hard:Hard", scales=True),
}
