"""How a game lists its bots without importing them, which would import Numba."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, cast

from fruitbowl.bots.base import BuiltinBot
from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.engine.game_listing import GameListing

MAX_EFFORT = 1000


class MoveCost(Enum):
    """What one move costs a bot, which decides the threads that it runs on."""

    QUICK = "quick"
    """It plays by habit or by a heuristic, as plain Python."""
    SEARCH = "search"
    """It searches in compiled code, so it takes longer and may have to wait for the compiler."""
    UNKNOWN = "unknown"
    """It is a user's class or a language model."""


@dataclass(frozen=True)
class Level:
    """One of a game's built-in bots."""

    numbers: range | None = None
    """The N that `name:N` accepts, if any. The bot gets it as `effort`; a bare name means 1.

    `name:0` is a class of its own in the manifest's `bots`.
    """
    cost: Callable[[int], MoveCost] = lambda number: MoveCost.QUICK
    """What a move costs with that N."""
    obstacle: Callable[[int, Any, Any], str | None] = lambda players, edition, options: None
    """Say why it cannot play such a game, if it cannot."""
    version: int = 1
    """Published results name it. Raise it whenever a seeded game would go differently."""


_HARD = Level(
    range(1, MAX_EFFORT + 1), lambda effort: MoveCost.SEARCH if effort else MoveCost.QUICK
)
LEVELS = {"easy": Level(), "medium": Level(), "hard": _HARD}
SEARCH_LEVELS = LEVELS | {"hard": replace(_HARD, numbers=range(MAX_EFFORT + 1))}
"""For a game whose `hard` searches with a heuristic."""


class BotsManifest(GameListing, ABC):
    """The bots' part of a game's manifest. Every game has `random` besides."""

    levels: Mapping[str, Level] = LEVELS
    """`medium` must be among them: it is the default, and stands in for absent players."""
    ladder: Sequence[Rung] = ()
    """The opponents that the front page offers, from the weakest."""

    events_left_out_of_prompts: frozenset[str] = frozenset()
    """The kinds of event that a language model need not be told, as others repeat them."""
    history_lines = 2000
    """How many of the latest events a language model is told."""

    @abstractmethod
    def bots(self) -> Mapping[str, type[BuiltinBot]]:
        """The class of each level, and of each rung that is not the same as a level."""

    def describe(self, view: Any, names: Sequence[str]) -> Iterable[str]:
        """Tell a language model what the seat to move sees. Sentences serve better than this."""
        return [json.dumps(view.to_dict())]

    def summarise_rules(self, game: Any) -> Iterable[str] | None:
        """Tell a language model this game's rules, briefly. With None it gets the rulebook."""
        return None


def levels_of(listing: GameListing) -> dict[str, Level]:
    """A game's built-in bots by name, starting with `random`. The rungs are not among them."""
    return {"random": Level(), **cast(BotsManifest, listing).levels}


def ladder_of(listing: GameListing) -> Sequence[Rung]:
    """The rungs that can be seated, from the weakest."""
    return cast(BotsManifest, listing).ladder


def ladder_rung_of(listing: GameListing, bot: str | None) -> Rung | None:
    """Find the rung that a bot's name stands for, such as `level:3` or `medium`."""
    return next((rung for rung in ladder_of(listing) if bot in (rung.bot, rung.numbered)), None)
