"""What every bot is."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fruitbowl.engine.facts import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game


class Bot:
    """A player that knows only what its seat has seen."""

    def __init__(self, game: "Game", seat: int, seed: int | None = None) -> None:
        self.game = game
        self.seat = seat
        self.seed = seed

    def observe(self, event: Event) -> None:
        """Hear of something that this seat saw happen."""

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        """Pick one of the legal moves."""
        raise NotImplementedError
