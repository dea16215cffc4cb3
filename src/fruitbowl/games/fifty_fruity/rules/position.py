"""Where every card of Fifty Fruity is, and how its moves are numbered."""

from enum import IntEnum
from typing import Annotated

from fruitbowl.engine.compiler.structs import Array, Bool, Int8, Int16, Int32, Struct, struct
from fruitbowl.engine.mechanics import position
from fruitbowl.engine.seats import MAX_PLAYERS

from .cards import KINDS, N_STATEMENTS

KEEP_FIRST = 0
KEEP_SECOND = 1
ADD = 2  # + card
SAY = ADD + KINDS  # + first statement * N_STATEMENTS + second statement
DEAL = SAY + N_STATEMENTS * N_STATEMENTS  # + card

Pile = Annotated[Array[Int16], KINDS]
"""The copies of each card."""


class Phase(IntEnum):
    DRAFT = 0
    DRAW = 1
    SAY = 2
    KEEP = 3
    LAST_CARD = 4
    OVER = 5


@struct
class Player(Struct):
    cards: Pile
    counted: Pile  # what the cards count as at the end, after Cameras and Bombs
    speeches: Int16
    fibs: Int16


@struct
class Turn(Struct):
    drawer: Int8
    neighbour: Int8
    cards: Annotated[Array[Int8], 2]  # NO_CARD until drawn
    statements: Annotated[Array[Int8], 2]
    kept: Int8  # KEEP_FIRST or KEEP_SECOND


@struct
class Position(position.Position):
    seats: Annotated[Array[Player], MAX_PLAYERS]
    deck: Pile
    deck_size: Int16
    box: Pile  # module cards that nobody has added
    box_size: Int16
    added: Annotated[Array[Int8], 2 * MAX_PLAYERS]
    added_count: Int8
    phase: Int8
    turn: Turn
    previous: Turn  # its cards are NO_CARD until the first reveal
    last_card: Int8
    # Options
    allowed: Int32  # one bit for each statement that may be made
    direction: Int8  # what to add to a seat to reach its neighbour
    random_modules: Bool
    harsh_bomb: Bool
