"""Three fruit card games for browsers, terminals and AI research.

The names here are the public interface; docs/python.md describes it. They are imported at first
use, so that `fruitbowl --help` does not wait for Numba.
"""

from typing import TYPE_CHECKING

from fruitbowl.engine.errors import ForbiddenMove, IllegalMove, UnreadableMove, UserError
from fruitbowl.engine.seats import CHANCE

if TYPE_CHECKING:
    from fruitbowl.bots.base import Bot
    from fruitbowl.engine.game import Game, State
    from fruitbowl.games import load, replay

__version__ = "0.2.0"

__all__ = [
    "CHANCE",
    "Bot",
    "ForbiddenMove",
    "Game",
    "IllegalMove",
    "State",
    "UnreadableMove",
    "UserError",
    "load",
    "replay",
]


def __getattr__(name: str) -> object:
    if name in ("Game", "State"):
        from fruitbowl.engine import game

        return getattr(game, name)
    if name in ("load", "replay"):
        from fruitbowl import games

        return getattr(games, name)
    if name == "Bot":
        from fruitbowl.bots.base import Bot

        return Bot
    raise AttributeError(f"module 'fruitbowl' has no attribute {name!r}")
