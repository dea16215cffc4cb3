"""The games in the toolkits that researchers use; docs/research.md describes them.

Public: `encoding` here, `env` in `pettingzoo`, `gymnasium` and `batch`, `load` and `bot` in
`openspiel`, and all of `llm`.
"""

from functools import lru_cache

from fruitbowl.engine.encoding import Encoding
from fruitbowl.engine.game import Game
from fruitbowl.games.manifest import manifest_of

__all__ = ["encoding"]


@lru_cache(maxsize=128)
def encoding(game: Game) -> Encoding:
    """Describe a game's observation tensor, which is the same in every adapter."""
    return manifest_of(game).encoding()(game)
