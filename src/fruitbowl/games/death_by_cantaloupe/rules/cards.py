"""How cards are numbered. The numbers are the same in every edition, and fit the largest."""

import numpy as np

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.mechanics.position import NEVER_NEGATIVE

from .edition import MAX_FRUITS, MAX_PENALTIES, VALUES

RANKS = len(VALUES)

# A fruit card is fruit * RANKS + rank.
FRUIT_CARDS = MAX_FRUITS * RANKS
CRAZY_COCONUT = FRUIT_CARDS
CANTALOUPE = CRAZY_COCONUT + 1  # A Cantaloupe's number is this plus the index of its penalty.
KINDS = CANTALOUPE + MAX_PENALTIES

# These tables are indexed by card, with 0 for a card that is no fruit. A look-up is faster than a
# division.
_FRUITS = np.pad(np.repeat(np.arange(MAX_FRUITS), RANKS), (0, KINDS - FRUIT_CARDS))
_VALUES = np.pad(np.tile(VALUES, MAX_FRUITS), (0, KINDS - FRUIT_CARDS))


@rule
def fruit_of(card: int) -> int:
    return int(_FRUITS[card & NEVER_NEGATIVE])


@rule
def value_of(card: int) -> int:
    return int(_VALUES[card & NEVER_NEGATIVE])
