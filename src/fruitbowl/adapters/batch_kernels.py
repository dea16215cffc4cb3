"""The compiled half of the batch environment."""

from typing import Any

from numpy.typing import NDArray

from fruitbowl.bots.compiled import bot_move, seed_bot
from fruitbowl.engine.compiler import kernel, rule
from fruitbowl.engine.compiler.structs import Int8, Struct, Structs, struct
from fruitbowl.engine.encoding import Tensor, reward, write_observation
from fruitbowl.engine.mechanics.dice import Dice, random_bits, roll
from fruitbowl.engine.mechanics.position import NO_MOVE, Moves, Position, apply, list_moves
from fruitbowl.engine.mechanics.random_play import deal_until_a_decision, random_deal
from fruitbowl.engine.seats import CHANCE, OVER

RESTART = ANY_SEAT = -1


@struct
class RowState(Struct):
    """The state that each row of a batch needs besides its position."""

    dice: Dice
    learner: Int8  # In games against bots, this is the seat that the caller plays.
    legal: Moves


@kernel(_nrt=False)
def first_illegal(row_states: Structs, actions: NDArray[Any], first: int, end: int) -> int:
    """Return the first row in the range whose action is illegal, or -1."""
    for row in range(first, end):
        legal: Moves = row_states[row].legal
        # If bots ended the game before the learner's first move, any action is accepted.
        listed = legal.count == 0
        for index in range(legal.count):
            listed |= legal.actions[index] == actions[row]
        if not listed:
            return row
    return -1


@kernel(_nrt=False)
def advance(
    start: Structs,
    layouts: Structs,
    top_score: int,
    positions: Structs,
    row_states: Structs,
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
        row_state: RowState = row_states[row]
        if actions[row] != RESTART:
            apply(position, actions[row])
            deal_until_a_decision(position, row_state.dice)
            if position.actor == OVER:
                terminated[row] = position.winners != 0
                truncated[row] = position.winners == 0
                for seat in range(position.players):
                    rewards[row, seat] = reward(position, seat, top_score)
        if actions[row] == RESTART or position.actor == OVER:
            positions[row] = start[0]
            deal_until_a_decision(position, row_state.dice)
        list_moves(position, row_state.legal)
        actors[row] = position.actor
        _write_mask(row_state.legal, masks, row)
        _clear(observations, row)
        write_observation(position, position.actor, layouts[0], observations[row])


@kernel(_nrt=False)
def advance_against_bots(
    start: Structs,
    layouts: Structs,
    top_score: int,
    positions: Structs,
    row_states: Structs,
    actions: NDArray[Any],
    observations: Tensor,
    masks: NDArray[Any],
    actors: NDArray[Any],
    rewards: Tensor,
    terminated: NDArray[Any],
    truncated: NDArray[Any],
    wanted_seat: int,
    blanks: Structs,  # There is one empty memory for each opponent.
    memories: Structs,  # These are indexed by row, then by seat.
    bot_observations: Structs,  # There is one for each seat.
    first: int,
    end: int,
) -> None:
    """Like `advance`, but bots play on until the learner is to move.

    If they end a game before the learner's first move, the row has no legal action. Any action then
    collects the reward.
    """
    for row in range(first, end):
        position: Position = positions[row]
        row_state: RowState = row_states[row]
        action, is_new = actions[row], actions[row] == RESTART
        while True:
            if is_new:
                positions[row] = start[0]
                _seat(position.players, row_state, wanted_seat, blanks, memories[row])
                action = NO_MOVE
            _play_on(position, action, row_state, memories[row], bot_observations)
            if is_new or position.actor != OVER:
                break
            terminated[row] = position.winners != 0
            truncated[row] = position.winners == 0
            rewards[row] = reward(position, row_state.learner, top_score)
            is_new = True
        row_state.legal.count = 0
        if position.actor != OVER:
            list_moves(position, row_state.legal)
        actors[row] = row_state.learner
        _write_mask(row_state.legal, masks, row)
        _clear(observations, row)
        write_observation(position, row_state.learner, layouts[0], observations[row])


@rule
def _seat(
    players: int, row_state: RowState, wanted: int, blanks: Structs, memories: Structs
) -> None:
    """Seat the learner, and give the other seats to the opponents in their order."""
    row_state.learner = roll(row_state.dice, players) if wanted == ANY_SEAT else wanted
    for opponent in range(players - 1):
        seat = opponent + (opponent >= row_state.learner)
        memories[seat] = blanks[opponent]
        seed_bot(memories[seat], random_bits(row_state.dice))


@rule
def _play_on(
    position: Position,
    action: int,
    row_state: RowState,
    memories: Structs,
    bot_observations: Structs,
) -> None:
    """Play the learner's action, if any, and then deals and bots' moves until its next decision."""
    while position.actor != OVER:
        if action != NO_MOVE:
            apply(position, action)
        seat = position.actor
        if seat == CHANCE:
            action = random_deal(position, row_state.dice)
        elif seat == OVER or seat == row_state.learner:
            break
        else:
            action = bot_move(position, memories[seat], bot_observations[seat], row_state.legal)


@rule
def _write_mask(legal: Moves, masks: NDArray[Any], row: int) -> None:
    _clear(masks, row)
    for index in range(legal.count):
        masks[row, legal.actions[index]] = True


@rule
def _clear(table: NDArray[Any], row: int) -> None:
    """Zero one row. A plain loop compiles much faster than `table[row] = 0`."""
    for column in range(table.shape[1]):
        table[row, column] = 0
