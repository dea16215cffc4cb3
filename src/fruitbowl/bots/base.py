"""The base classes of all bots."""

import hashlib
import random
import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game


class Bot:
    """A player that knows only what its seat has seen. Subclass it, and write `choose`.

    Take all randomness from `self.seed`, so that games can be repeated.

    >>> import fruitbowl
    >>> class Taker(fruitbowl.Bot):
    ...     def choose(self, view, moves):
    ...         return "take" if "take" in moves else moves[0]
    >>> state = fruitbowl.load("fruit-passion").new(seed=1)
    >>> Taker(state.game, seat=0).choose(state.view(0), state.legal_moves())
    'take'
    """

    def __init__(self, game: "Game", seat: int, seed: int | None = None) -> None:
        self.game = game
        self.seat = seat
        self.seed = secrets.randbits(64) if seed is None else seed

    def observe(self, event: Any) -> None:
        """Take in an event that this seat saw. That includes its own moves."""

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        """Return one of `moves`. `view` is what this seat sees, as its game's `types.View`."""
        raise NotImplementedError

    def new_game(self, game: "Game", seats: Sequence[int]) -> None:
        """Start another game with the same players. Whoever had seat `i` now has seat `seats[i]`.

        This runs `__init__` again with another seed, so that no memory of the last game's cards
        survives by accident. Override it to keep what the bot has learnt about the players.

        >>> import fruitbowl
        >>> game = fruitbowl.load("fruit-passion")
        >>> bot = fruitbowl.Bot(game, seat=0)
        >>> bot.new_game(game, seats=[1, 0])
        >>> bot.seat
        1
        """
        type(self).__init__(self, game, seats[self.seat], derive_seed(self.seed, "next game"))


class BuiltinBot(Bot):
    """A bot whose choice depends only on its seed and on the events that it has observed.

    `choose` must change nothing, so take randomness from `rng` or `decision_seed`. A server can
    then rebuild the bot from its events, and a forced move is played without asking it.
    """

    effort = 1
    """The N of `hard:N`."""

    def __init__(self, game: "Game", seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self._events_seen = 0

    def observe(self, event: Event) -> None:
        self._events_seen += 1

    def decision_seed(self) -> int:
        """Return 63 random bits, which stay the same until the next event."""
        return derive_seed(self.seed, self.seat, self._events_seen)

    def rng(self) -> random.Random:
        """Return a generator for this decision."""
        return random.Random(self.decision_seed())


class RandomBot(BuiltinBot):
    def choose(self, view: Any, moves: Sequence[str]) -> str:
        return moves[self.decision_seed() % len(moves)]


def derive_seed(*parts: object) -> int:
    """Hash some values into a seed.

    A bot's rolls are then unrelated to a dealer's with that seed.
    """
    digest = hashlib.blake2b(" ".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1
