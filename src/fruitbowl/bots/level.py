"""How a game lists its bots without importing them, which would import Numba."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from fruitbowl.bots.base import BuiltinBot
from fruitbowl.engine.listing import Listing


@dataclass(frozen=True)
class Level:
    takes_effort: bool = False
    """Whether `name:N` makes it think N times as long."""
    least_effort: int = 1
    """With 0, `name:0` plays by the heuristic alone. `bots` lists it as a class of its own."""
    compiled: bool = False
    """Whether it runs kernels at a table, and so may have to wait for the compiler."""
    obstacle: Callable[[int, Any, Any], str | None] = lambda players, edition, options: None
    """Say why it cannot play such a game, if it cannot."""


LADDER = {"easy": Level(), "medium": Level(), "hard": Level(takes_effort=True, compiled=True)}
SEARCH_LADDER = LADDER | {"hard": replace(LADDER["hard"], least_effort=0)}
"""For a game whose `hard` searches with a heuristic."""


class OffersBots(Listing, ABC):
    """The bots' part of a game's manifest. Every game has `random` besides."""

    levels: Mapping[str, Level] = LADDER
    """`medium` must be among them: it is the default, and stands in for absent players."""

    @abstractmethod
    def bots(self) -> Mapping[str, type[BuiltinBot]]:
        """The class of each level."""

    def describe(self, view: Any, names: Sequence[str]) -> Iterable[str]:
        """Tell a language model what the seat to move sees. Sentences serve better than this."""
        return [json.dumps(view.to_dict())]
