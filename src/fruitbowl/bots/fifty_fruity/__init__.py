"""Fifty Fruity's bots, and the exact solution of its two-player game."""

from fruitbowl.bots.level import Level

LEVELS = {
    "easy": Level("fifty_fruity.casual:Easy"),
    "medium": Level("fifty_fruity.casual:Medium"),
    "honest": Level("fifty_fruity.casual:Honest"),
}
