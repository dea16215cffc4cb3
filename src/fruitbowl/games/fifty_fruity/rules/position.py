"""Where every card of Fifty Fruity is, and how its moves are numbered."""

from enum import IntEnum
from typing import Annotated

from fruitbowl.engine.compiler.structs import Array, Bool, Int8, Int16, Int32, Struct, struct
from fruitbowl.engine.mechanics import position
from fruitbowl.engine.seats import MAX_PLAYERS

from .cards import KINDS, N_STATEMENTS

KEEP_FIRST = 0
KEEP_SECOND = 1
# An ADD or DEAL action is its constant plus the card's number. A speech is SAY + first statement *
# N_STATEMENTS + second statement.
ADD = 2
SAY = ADD + KINDS
DEAL = SAY + N_STATEMENTS * N_STATEMENTS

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
    counted: Pile  # These are the cards as they score, after Cameras and Bombs have acted.
    speeches: Int16
    fibs: Int16


@struct
class Turn(Struct):
    drawer: Int8
    neighbour: Int8
    cards: Annotated[Array[Int8], 2]  # Each is NO_CARD until it is drawn.
    statements: Annotated[Array[Int8], 2]
    kept: Int8  # This is KEEP_FIRST or KEEP_SECOND.


@struct
class Position(position.Position):
    seats: Annotated[Array[Player], MAX_PLAYERS]
    deck: Pile
    deck_size: Int16
    box: Pile  # The box holds the module cards that nobody has added.
    box_size: Int16
    added: Annotated[Array[Int8], 2 * MAX_PLAYERS]
    added_count: Int8
    phase: Int8
    turn: Turn
    previous: Turn  # Its cards are NO_CARD until the first reveal.
    last_card: Int8
    # The fields below come from the options, and never change.
    allowed: Int32  # One bit is set for each statement that may be made.
    direction: Int8  # Adding this to a seat, modulo the players, gives its neighbour.
    random_modules: Bool
    harsh_bomb: Bool
