"""Where every card of Death by Cantaloupe is, and how its moves are numbered."""

from enum import IntEnum
from typing import Annotated

from fruitbowl.engine.compiler.structs import Array, Bool, Int8, Int16, Int32, Struct, struct
from fruitbowl.engine.mechanics import position

from .cards import FRUIT_CARDS, KINDS
from .edition import HAND_SIZE, MAX_DEMANDS, MAX_FRUITS, MAX_PENALTIES

MAX_PLAYERS = 4
FULL_HAND = HAND_SIZE + 1  # A hand has one more card from the draw until a card is played.

# The action numbers mean the same in every edition. A move that names a card is its constant plus
# the card's number. An attack is ATTACK + penalty * MAX_PLAYERS + the victim's seat.
PAY_FROM_PILE = 0
DRAW = PAY_FROM_PILE + FRUIT_CARDS
PASS = DRAW + 1
BANK = PASS + 1
PAY = BANK + FRUIT_CARDS
WIPE = PAY + FRUIT_CARDS
ATTACK = WIPE + 1
DISCARD = ATTACK + MAX_PENALTIES * MAX_PLAYERS
DEAL = DISCARD + KINDS


class Phase(IntEnum):
    DEAL = 0
    START = 1
    DRAW = 2
    PLAY = 3
    OVER = 4


@struct
class Player(Struct):
    points: Int32
    hand: Annotated[Array[Int8], FULL_HAND]  # The card numbers are kept sorted.
    hand_size: Int8
    pile: Annotated[Array[Int8], FRUIT_CARDS]  # This counts the copies of each card.
    penalty: Int8  # This is the Cantaloupe in front of the player, or NO_CARD.
    owed: Annotated[Array[Int8], MAX_FRUITS]  # This counts the cards still owed of each fruit.
    paid: Annotated[Array[Int8], MAX_DEMANDS]  # These cards lie beside the penalty.
    paid_count: Int8
    shield: Int8  # This many of the player's turns must end before they can be attacked.


@struct
class Penalty(Struct):
    fruits: Annotated[Array[Int8], MAX_DEMANDS]
    length: Int8


@struct
class Position(position.Position):
    phase: Int8
    turn: Int8
    drawn: Int8  # This is NO_CARD outside the PLAY phase.
    top_discard: Int8  # This is NO_CARD while there are no discards.
    turns_played: Int32
    deck_size: Int16
    discard_size: Int16
    # The deck and the discards are counts of each card, with no order.
    deck: Annotated[Array[Int8], KINDS]
    discards: Annotated[Array[Int8], KINDS]
    seats: Annotated[Array[Player], MAX_PLAYERS]
    # The fields below come from the edition and the options, and never change.
    fruits: Int8
    penalties: Annotated[Array[Penalty], MAX_PENALTIES]
    target: Int16
    turn_limit: Int32
    attack_while_penalised: Bool
    shield: Bool
