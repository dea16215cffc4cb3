"""What the rest of Fruitbowl may reach inside a `State`. Users' programs must not rely on it.

These show every hidden card. Nothing that comes from here may be passed on to a seat.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any

from fruitbowl.engine.compiler.structs import Structs
from fruitbowl.engine.game import State, replay_moves
from fruitbowl.engine.mechanics.referee import Referee

# The environments call these at every step, and `attrgetter` is quicker than a Python function.
position: Callable[[State], Any] = attrgetter("_position")
"""The game's `Position` struct. It changes as the state does."""
position_array: Callable[[State], Structs] = attrgetter("_positions")
"""The same position for a kernel: it is the first item of this array."""
referee: Callable[[State], Referee] = attrgetter("_referee")
"""The legal actions, the actions that were just played, and the dealer's dice."""
referee_array: Callable[[State], Structs] = attrgetter("_referees")
"""The same referee for a kernel, as an array of one."""
actions: Callable[[State], Sequence[int]] = attrgetter("_history")
"""The number of every move so far, deals included."""


def moves_after_step(state: State, step: int) -> list[str]:
    """Write out the moves that were made after the first `step`."""
    return state._moves_after(step)


def replay_from_start(state: State) -> Iterator[State]:
    """Yield one new state at the start of this game, and again after each of its moves."""
    return replay_moves(state.game, moves_after_step(state, 0))


def enable_automatic_dealing(state: State, seed: int | None) -> None:
    """Have a state deal by itself from now on, from `seed` or else from system randomness."""
    state._begin(seed, deal=True)
