"""Where every card of Death by Cantaloupe is, and how its cards and moves are numbered.

The numbers leave room for the largest edition, so they mean the same in all.
"""

from enum import IntEnum
from typing import Annotated

import numpy as np

from fruitbowl.engine import position
from fruitbowl.engine.compiler import rule
from fruitbowl.engine.structs import Array, Bool, Int8, Int16, Int32, Struct, struct

from .edition import HAND_SIZE, MAX_DEMANDS, MAX_FRUITS, MAX_PENALTIES, VALUES

MAX_PLAYERS = 4
RANKS = len(VALUES)
FULL_HAND = HAND_SIZE + 1  # from the draw until a card is played

# Cards. A fruit card is fruit * RANKS + rank.
FRUIT_CARDS = MAX_FRUITS * RANKS
CRAZY_COCONUT = FRUIT_CARDS
CANTALOUPE = CRAZY_COCONUT + 1  # + penalty
KINDS = CANTALOUPE + MAX_PENALTIES

# Actions.
PAY_FROM_PILE = 0  # + fruit card
DRAW = PAY_FROM_PILE + FRUIT_CARDS
PASS = DRAW + 1
BANK = PASS + 1  # + fruit card
PAY = BANK + FRUIT_CARDS  # + fruit card
WIPE = PAY + FRUIT_CARDS
ATTACK = WIPE + 1  # + penalty * MAX_PLAYERS + seat
DISCARD = ATTACK + MAX_PENALTIES * MAX_PLAYERS  # + card
DEAL = DISCARD + KINDS  # + card

# By card, and 0 for those that are no fruit. Looking up is faster than dividing.
_FRUITS = np.pad(np.repeat(np.arange(MAX_FRUITS), RANKS), (0, KINDS - FRUIT_CARDS))
_VALUES = np.pad(np.tile(VALUES, MAX_FRUITS), (0, KINDS - FRUIT_CARDS))


@rule
def fruit_of(card: int) -> int:
    return int(_FRUITS[card])


@rule
def value_of(card: int) -> int:
    return int(_VALUES[card])


class Phase(IntEnum):
    DEAL = 0
    START = 1
    DRAW = 2
    PLAY = 3
    OVER = 4


@struct
class Player(Struct):
    points: Int32
    hand: Annotated[Array[Int8], FULL_HAND]  # cards, rising
    hand_size: Int8
    pile: Annotated[Array[Int8], FRUIT_CARDS]  # copies of each card
    penalty: Int8  # a card, or NO_CARD
    owed: Annotated[Array[Int8], MAX_FRUITS]  # cards of each fruit
    paid: Annotated[Array[Int8], MAX_DEMANDS]  # the cards beside the penalty
    paid_count: Int8
    shield: Int8  # how many of this player's turns must end before an attack


@struct
class Penalty(Struct):
    fruits: Annotated[Array[Int8], MAX_DEMANDS]
    length: Int8


@struct
class Position(position.Position):
    phase: Int8
    turn: Int8
    drawn: Int8  # NO_CARD outside PLAY
    top_discard: Int8  # or NO_CARD
    turns_played: Int32
    deck_size: Int16
    discard_size: Int16
    deck: Annotated[Array[Int8], KINDS]  # copies of each card
    discards: Annotated[Array[Int8], KINDS]  # copies of each card
    seats: Annotated[Array[Player], MAX_PLAYERS]
    # The edition and the options
    fruits: Int8
    penalties: Annotated[Array[Penalty], MAX_PENALTIES]
    target: Int16
    turn_limit: Int32
    attack_while_penalised: Bool
    shield: Bool
