"""How a game lists its bots without importing them, which would import Numba."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Level:
    """An entry of `LEVELS`, in the `__init__` of the package that is named after the game."""

    home: str
    """`module:Class`, below `fruitbowl.bots`."""
    scales: bool = False
    """Whether `name:N` makes it think N times as long."""
    obstacle: Callable[[int, Any, Any], str | None] = lambda players, edition, options: None
    """Say why it cannot play such a game, if it cannot."""
