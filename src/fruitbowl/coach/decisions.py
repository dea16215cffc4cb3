"""The players' moves, numbered from 1. A replay's move 5 is the board after the fifth."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from fruitbowl.engine.seats import CHANCE

if TYPE_CHECKING:
    from fruitbowl.engine.game import State


class Decision(NamedTuple):
    number: int
    seat: int
    played: str
    had_choice: bool  # It is true if another move was legal.


def walk_decisions(end: "State") -> Iterator[tuple["State", Decision | None]]:
    """Yield one and the same state at every step, with the decision that was made there."""
    # The import is delayed because it loads NumPy, which importing a game's manifest must not do.
    from fruitbowl.engine import internals

    moves, made = end.record()["moves"], 0
    for state in internals.replay_from_start(end):
        if state.actor is None or state.actor == CHANCE or state.step == len(moves):
            yield state, None
        else:
            made += 1
            had_choice = len(state.legal_actions()) > 1
            yield state, Decision(made, state.actor, moves[state.step], had_choice)
