"""Fifty Fruity's bots, and the exact solution of its two-player game."""

from fruitbowl.bots.fifty_fruity.solvable import obstacle
from fruitbowl.bots.level import Level

LEVELS = {
    "easy": Level("fifty_fruity.casual:Easy"),
    "medium": Level("fifty_fruity.casual:Medium"),
    "hard": Level("fifty_fruity.hard:Hard", scales=True),
    "honest": Level("fifty_fruity.casual:Honest"),
    "perfect": Level("fifty_fruity.perfect:Perfect", obstacle=obstacle),
}
