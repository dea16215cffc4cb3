"""The games in the toolkits that researchers use; docs/research.md describes them.

Public: `encoding` and `memory` here, `env` in `pettingzoo`, `gymnasium` and `batch`, `load` and
`bot` in `openspiel`, and all of `llm`.
"""

from functools import lru_cache

from fruitbowl.engine.encoding import Encoding
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.game import Game
from fruitbowl.engine.memory_tensor import MemoryTensor
from fruitbowl.games.manifest import manifest_of

__all__ = ["encoding", "memory"]


@lru_cache(maxsize=128)
def encoding(game: Game) -> Encoding:
    """Return the description of a game's observation tensor, which is the same in every adapter.

    >>> import fruitbowl
    >>> from fruitbowl.adapters import encoding
    >>> encoding(fruitbowl.load("fruit-passion")).segments["decks"].shape
    (3,)
    """
    return manifest_of(game).encoding()(game)


def memory(game: Game, seat: int) -> MemoryTensor:
    """Return an empty memory, of the kind that `memory=True` adds to a seat's observations.

    Give it every event of that seat.

    >>> import fruitbowl
    >>> state = fruitbowl.load("fruit-passion").new(seed=1)
    >>> from fruitbowl.adapters import memory
    >>> seen = memory(state.game, seat=0)
    >>> for event in state.events(0):
    ...     seen.observe(event)
    >>> int(seen.split(seen.encode())["unseen"].sum())
    98

    Raises:
        UserError: If the game offers no memory, or has no such seat.
    """
    kind = manifest_of(game).memory()
    if kind is None:
        message = f"{game.listing.title} offers no memory: its observation is the view alone."
        raise UserError("no-memory", message)
    if isinstance(seat, bool) or seat not in range(game.players):
        raise UserError("no-seat", f"Seats go from 0 to {game.players - 1}, not {quoted(seat)}.")
    return kind(game, int(seat))
