"""What compiled code knows of any game: a position, and four functions that each game writes.

An action is a move's number. A game's decisions come first, and its deals after them.
"""

from typing import Annotated

import numpy as np

from fruitbowl.engine.compiler import per_game, rule
from fruitbowl.engine.compiler.structs import Array, Int8, Int16, Int32, Struct, struct
from fruitbowl.engine.seats import MAX_PLAYERS, OVER

NO_CARD = -1
NO_MOVE = -1
MAX_LEGAL_MOVES = 160
NEVER_NEGATIVE = 0xFF  # Masking an index with this tells the compiler that it is not negative.


@struct
class Position(Struct):
    """The fields that every game's position starts with.

    It holds no card order and no past moves.
    """

    scores: Annotated[Array[Int32], MAX_PLAYERS]  # The scores are set when the game ends.
    winners: Int16  # This is a bit mask, with one bit for each seat.
    players: Int8
    actor: Int8  # This is the seat to move, or CHANCE or OVER.


@struct
class Moves(Struct):
    """A list of actions."""

    count: Int16
    actions: Annotated[Array[Int16], MAX_LEGAL_MOVES]


@per_game
def list_moves(position: Position, moves: Moves) -> None:
    """Replace `moves` by the actions open to the seat whose turn it is, in rising order."""
    raise NotImplementedError


@per_game
def apply(position: Position, action: int) -> None:
    """Make a move or a deal that is known to be legal."""
    raise NotImplementedError


@per_game
def cards_to_deal(position: Position) -> int:
    """Count the cards that chance is about to pick from."""
    raise NotImplementedError


@per_game
def deal_action(position: Position, index: int) -> int:
    """Return the action that deals the card at `index`, among those that `cards_to_deal` counts.

    The cards are taken in rising order of their actions.
    """
    raise NotImplementedError


@rule
def add_move(moves: Moves, action: int) -> None:
    """Append an action to a list of moves.

    >>> from fruitbowl.sdk import Moves, add_move
    >>> moves = Moves()
    >>> add_move(moves, 5)
    >>> moves.actions[: moves.count]
    [5]
    """
    add_move_if(moves, True, action)


@rule
def add_move_if(moves: Moves, allowed: bool, action: int) -> None:
    """Like `add_move` under an `if`, but with no branch that the CPU would often guess wrong."""
    # The count is read once, because the compiler cannot tell that the next line leaves it alone.
    count = moves.count
    moves.actions[count & NEVER_NEGATIVE] = action
    moves.count = count + allowed


@rule
def move_at(moves: Moves, index: int) -> int:
    """Return an action as a 64-bit integer. A narrower type would compile `apply` a second time."""
    return np.int64(moves.actions[index])  # type: ignore[return-value]


@rule
def card_at(pile: Array[int], index: int) -> int:
    """Return the card at `index` in a sorted pile, which is given as the copies of each card.

    >>> from fruitbowl.sdk import card_at
    >>> [card_at([2, 0, 1], index) for index in range(3)]
    [0, 0, 2]
    """
    card = 0
    while index >= pile[card]:
        index -= pile[card]
        card += 1
    return card


@rule
def copy_counts(source: Array[int], target: Array[int], length: int) -> None:
    for index in range(length):
        target[index] = source[index]


@rule
def end_with_highest_score(position: Position) -> None:
    """End a game whose scores are set. Tied players share the win."""
    best = position.scores[0]
    for seat in range(position.players):
        best = max(best, position.scores[seat])
    position.winners = 0
    for seat in range(position.players):
        if position.scores[seat] == best:
            position.winners |= 1 << seat
    position.actor = OVER
