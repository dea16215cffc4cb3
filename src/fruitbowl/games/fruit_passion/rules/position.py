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
DRAW = 1  # A draw is this plus the deck's index, counted from the left.
KEEP = 4
DISCARD = 5
PASS = 6
DEAL = 7  # A deal is this plus the card's number.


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
    tops: Annotated[Array[Int16], MAX_FRUITS]  # A top means nothing while its pile is empty.
    open_piles: Bool


@struct
class Settings(Struct):
    """The edition and the options."""

    fruits: Int8
    # A fruit's cards run from its entry up to the next, so there is one extra entry at the end.
    first_card: Annotated[Array[Int16], MAX_FRUITS + 1]
    fruit_of: Annotated[Array[Int8], MAX_KINDS]
    # A card's entry is the score of a run that ends with it.
    points: Annotated[Array[Int16], MAX_KINDS]
    genius_length: Int8  # This is 0 when the genius run is switched off.
    genius_cards: Annotated[Array[Int16], MAX_NUMBER]
    genius_points: Annotated[Array[Int16], MAX_NUMBER]
    duplicates_forgiven: Bool


@struct
class Position(position.Position):
    phase: Int8
    turn: Int8
    drawn: Int16  # This is NO_CARD outside the DECIDE phase.
    decks: Annotated[Array[Int16], DECKS]  # Each entry is the number of cards in that deck.
    source: Int8  # This is the deck that is being drawn from.
    unseen_size: Int16
    # This counts each card's copies in the decks or set aside.
    unseen: Annotated[Array[Int8], MAX_KINDS]
    seats: Annotated[Array[Player], MAX_PLAYERS]
    settings: Settings
    discard_size: Int16
    discards: Annotated[Array[Int16], MAX_CARDS]  # The bottom card comes first.
