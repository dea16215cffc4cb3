"""The compiled half of the batch environment."""

from typing import Any

from numpy.typing import NDArray

from fruitbowl.engine.compiler import kernel, rule
from fruitbowl.engine.dice import Dice
from fruitbowl.engine.encoding import Tensor, observe, reward
from fruitbowl.engine.playout import deal_until_a_decision
from fruitbowl.engine.position import Moves, Position, apply, list_moves
from fruitbowl.engine.seats import OVER
from fruitbowl.engine.structs import Struct, Structs, struct

RESTART = -1


@struct
class Dealer(Struct):
    """What each row keeps beside its position."""

    dice: Dice
    legal: Moves


@kernel()
def first_illegal(dealers: Structs, actions: NDArray[Any], first: int, end: int) -> int:
    """Give the first of some rows whose action is not listed, or -1."""
    for row in range(first, end):
        legal: Moves = dealers[row].legal
        listed = False
        for index in range(legal.count):
            listed |= legal.actions[index] == actions[row]
        if not listed:
            return row
    return -1


@kernel()
def advance(
    start: Structs,
    layouts: Structs,
    top_score: int,
    positions: Structs,
    dealers: Structs,
    actions: NDArray[Any],
    observations: Tensor,
    masks: NDArray[Any],
    actors: NDArray[Any],
    rewards: Tensor,
    terminated: NDArray[Any],
    truncated: NDArray[Any],
    first: int,
    end: int,
) -> None:
    """Play a legal action, or RESTART, in each of some rows, and describe the next decision."""
    for row in range(first, end):
        position: Position = positions[row]
        dealer: Dealer = dealers[row]
        if actions[row] != RESTART:
            apply(position, actions[row])
            deal_until_a_decision(position, dealer.dice)
            if position.actor == OVER:
                terminated[row] = position.winners != 0
                truncated[row] = position.winners == 0
                for seat in range(position.players):
                    rewards[row, seat] = reward(position, seat, top_score)
        if actions[row] == RESTART or position.actor == OVER:
            positions[row] = start[0]
            deal_until_a_decision(position, dealer.dice)
        list_moves(position, dealer.legal)
        actors[row] = position.actor
        _clear(masks, row)
        for index in range(dealer.legal.count):
            masks[row, dealer.legal.actions[index]] = True
        _clear(observations, row)
        observe(position, position.actor, layouts[0], observations[row])


@rule
def _clear(table: NDArray[Any], row: int) -> None:
    """A plain loop compiles far sooner than `table[row] = 0`."""
    for column in range(table.shape[1]):
        table[row, column] = 0
