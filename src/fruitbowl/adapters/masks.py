"""Writes a state's legal actions into a mask. A kernel does it, as a Python list would be slow."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from fruitbowl.engine import internals
from fruitbowl.engine.compiler import entry_point, kernel
from fruitbowl.engine.compiler.structs import Structs, allocate
from fruitbowl.engine.game import State
from fruitbowl.engine.mechanics.position import Moves
from fruitbowl.engine.mechanics.referee import Referee

Mask = NDArray[np.int8]


def mark_legal(state: State, mask: Mask) -> None:
    """Set the mask's entry for each legal action.

    A player must be to move, and the mask must have room for all the game's decisions.
    """
    _entry_point()(internals.referee_array(state), mask)


@cache
def _entry_point() -> Callable[[Structs, Mask], None]:
    return entry_point(_mark, allocate(Referee), np.zeros(1, np.int8))


@kernel(nogil=False, _nrt=False)
def _mark(referees: Structs, mask: Mask) -> None:
    legal: Moves = referees[0].legal
    for index in range(legal.count):
        mask[legal.actions[index]] = 1
