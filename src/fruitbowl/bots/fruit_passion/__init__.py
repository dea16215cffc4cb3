"""The bots of Fruit Passion."""

from fruitbowl.bots.level import Level

LEVELS = {
    "easy": Level("fruit_passion.forgetful:Easy"),
    "medium": Level("fruit_passion.forgetful:Medium"),
    "hard": Level("fruit_passion.hard:Hard", scales=True),
}
