"""How cards are numbered. The numbers leave room for the largest edition, and hold in all."""

import numpy as np

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.mechanics.position import NEVER_NEGATIVE

from .edition import MAX_FRUITS, MAX_PENALTIES, VALUES

RANKS = len(VALUES)

# A fruit card is fruit * RANKS + rank.
FRUIT_CARDS = MAX_FRUITS * RANKS
CRAZY_COCONUT = FRUIT_CARDS
CANTALOUPE = CRAZY_COCONUT + 1  # + penalty
KINDS = CANTALOUPE + MAX_PENALTIES

# By card, and 0 for those that are no fruit. Looking up is faster than dividing.
_FRUITS = np.pad(np.repeat(np.arange(MAX_FRUITS), RANKS), (0, KINDS - FRUIT_CARDS))
_VALUES = np.pad(np.tile(VALUES, MAX_FRUITS), (0, KINDS - FRUIT_CARDS))


@rule
def fruit_of(card: int) -> int:
    return int(_FRUITS[card & NEVER_NEGATIVE])


@rule
def value_of(card: int) -> int:
    return int(_VALUES[card & NEVER_NEGATIVE])
