"""Where every card of Death by Cantaloupe is, and how its moves are numbered."""

from enum import IntEnum
from typing import Annotated

from fruitbowl.engine.compiler.structs import Array, Bool, Int8, Int16, Int32, Struct, struct
from fruitbowl.engine.mechanics import position

from .cards import FRUIT_CARDS, KINDS
from .edition import HAND_SIZE, MAX_DEMANDS, MAX_FRUITS, MAX_PENALTIES

MAX_PLAYERS = 4
FULL_HAND = HAND_SIZE + 1  # from the draw until a card is played

# The action numbers mean the same in every edition.
PAY_FROM_PILE = 0  # + fruit card
DRAW = PAY_FROM_PILE + FRUIT_CARDS
PASS = DRAW + 1
BANK = PASS + 1  # + fruit card
PAY = BANK + FRUIT_CARDS  # + fruit card
WIPE = PAY + FRUIT_CARDS
ATTACK = WIPE + 1  # + penalty * MAX_PLAYERS + seat
DISCARD = ATTACK + MAX_PENALTIES * MAX_PLAYERS  # + card
DEAL = DISCARD + KINDS  # + card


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
