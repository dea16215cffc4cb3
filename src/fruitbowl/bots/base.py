"""What every bot is."""

import hashlib
import random
import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game


class Bot:
    """A player that knows only what its seat has seen."""

    def __init__(self, game: "Game", seat: int, seed: int | None = None) -> None:
        self.game = game
        self.seat = seat
        self.seed = secrets.randbits(64) if seed is None else seed

    def observe(self, event: Any) -> None:
        """Take in something that this seat saw happen."""

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        """Pick one of the legal moves."""
        raise NotImplementedError

    def new_game(self, game: "Game", seats: Sequence[int]) -> None:
        """Meet the same players again: whoever had seat `i` now has `seats[i]`.

        This starts afresh, by running `__init__` again with another seed, so that no memory of the
        last game's cards survives by accident. Override it to keep what you have learnt.
        """
        type(self).__init__(self, game, seats[self.seat], derive_seed(self.seed, "next game"))


class BuiltinBot(Bot):
    """A bot of ours. Its choice is a function of its seed and of what it has observed.

    It keeps no generator running and `choose` changes nothing, so its events alone rebuild it.
    """

    effort = 1
    """The N of `hard:N`."""

    def __init__(self, game: "Game", seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self._events_seen = 0

    def observe(self, event: Event) -> None:
        self._events_seen += 1

    def decision_seed(self) -> int:
        """Give 63 random bits, which stay the same until the next event."""
        return derive_seed(self.seed, self.seat, self._events_seen)

    def rng(self) -> random.Random:
        """Give a generator for this decision."""
        return random.Random(self.decision_seed())


class RandomBot(BuiltinBot):
    def choose(self, view: Any, moves: Sequence[str]) -> str:
        return moves[self.decision_seed() % len(moves)]


def derive_seed(*parts: object) -> int:
    """Make a seed that is unrelated to its parts, and so to a dealer with the same seed."""
    digest = hashlib.blake2b(" ".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1
