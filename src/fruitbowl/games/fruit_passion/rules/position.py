"""Where every card of Fruit Passion is, and how its moves are numbered.

Cards are numbered through the edition, fruit by fruit, numbers rising.
"""

from enum import IntEnum
from typing import Annotated

from fruitbowl.engine.compiler.structs import Array, Bool, Int8, Int16, Struct, struct
from fruitbowl.engine.mechanics import position

from .edition import MAX_CARDS, MAX_FRUITS, MAX_NUMBER

MAX_PLAYERS = 5
MAX_KINDS = MAX_FRUITS * MAX_NUMBER
DECKS = 3

TAKE = 0
DRAW = 1  # + deck, from the left
KEEP = 4
DISCARD = 5
PASS = 6
DEAL = 7  # + card


class Phase(IntEnum):
    TURN_UP = 0
    CHOOSE = 1
    DRAW = 2
    DECIDE = 3
    OVER = 4


@struct
class Player(Struct):
    copies: Annotated[Array[Int8], MAX_KINDS]
    heights: Annotated[Array[Int16], MAX_FRUITS]
    tops: Annotated[Array[Int16], MAX_FRUITS]  # a card, where the height is not 0
    open_piles: Bool


@struct
class Settings(Struct):
    """The edition and the options."""

    fruits: Int8
    first_card: Annotated[Array[Int16], MAX_FRUITS + 1]  # of each fruit, then the end
    fruit_of: Annotated[Array[Int8], MAX_KINDS]
    points: Annotated[Array[Int16], MAX_KINDS]  # for a run that ends with this card
    genius_length: Int8  # 0 when the genius run is off
    genius_cards: Annotated[Array[Int16], MAX_NUMBER]
    genius_points: Annotated[Array[Int16], MAX_NUMBER]
    duplicates_forgiven: Bool


@struct
class Position(position.Position):
    phase: Int8
    turn: Int8
    drawn: Int16  # NO_CARD outside DECIDE
    decks: Annotated[Array[Int16], DECKS]  # heights
    source: Int8  # the deck that is being drawn from
    unseen_size: Int16
    unseen: Annotated[Array[Int8], MAX_KINDS]  # in a deck or set aside
    seats: Annotated[Array[Player], MAX_PLAYERS]
    settings: Settings
    discard_size: Int16
    discards: Annotated[Array[Int16], MAX_CARDS]  # from the bottom
