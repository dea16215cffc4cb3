"""In turn, each player draws a card and keeps it, or discards it face up and must keep the next.

A card's number is its count of cherries. Numba compiles this file.
"""

from typing import Annotated

from fruitbowl import sdk
from fruitbowl.sdk import (
    CHANCE,
    MAX_PLAYERS,
    Array,
    Int8,
    Int16,
    Moves,
    add_move,
    card_at,
    end_with_highest_score,
    implements,
    rule,
    struct,
)

from .edition import MAX_CHERRIES

KEEP = 0
SWAP = 1
DEAL = 2  # + card
EMPTY = 0  # in place of a card


@struct
class Position(sdk.Position):
    turn: Int8
    deck_size: Int16
    deck: Annotated[Array[Int8], MAX_CHERRIES + 1]  # the copies of each card, in no order
    hands: Annotated[Array[Int8], MAX_PLAYERS]
    discards: Annotated[Array[Int8], MAX_PLAYERS]


@implements(sdk.list_moves, Position)
def list_moves(position: Position, moves: Moves) -> None:
    moves.count = 0
    add_move(moves, KEEP)
    add_move(moves, SWAP)


@implements(sdk.cards_to_deal, Position)
def cards_to_deal(position: Position) -> int:
    return position.deck_size


@implements(sdk.deal_action, Position)
def deal_action(position: Position, index: int) -> int:
    return DEAL + card_at(position.deck, index)


@implements(sdk.apply, Position)
def apply(position: Position, action: int) -> None:
    if action == KEEP:
        end_turn(position)
    elif action == SWAP:
        swap(position)
    else:
        deal(position, action - DEAL)


@rule
def swap(position: Position) -> None:
    position.discards[position.turn] = position.hands[position.turn]
    position.hands[position.turn] = EMPTY
    position.actor = CHANCE


@rule
def deal(position: Position, card: int) -> None:
    position.deck[card] -= 1
    position.deck_size -= 1
    position.hands[position.turn] = card
    if position.discards[position.turn] == EMPTY:
        position.actor = position.turn
    else:
        end_turn(position)


@rule
def end_turn(position: Position) -> None:
    if position.turn + 1 < position.players:
        position.turn += 1
        position.actor = CHANCE
    else:
        for seat in range(position.players):
            position.scores[seat] = position.hands[seat]
        end_with_highest_score(position)
