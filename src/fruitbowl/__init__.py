"""Three fruit card games for browsers, terminals and AI research.

The names here are the public interface; docs/python.md describes it. They are imported at first
use, so that `fruitbowl --help` does not wait for Numba.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from fruitbowl.engine.errors import ForbiddenMove, IllegalMove, UnreadableMove, UserError
from fruitbowl.engine.seats import CHANCE

if TYPE_CHECKING:
    from fruitbowl.bots.base import Bot
    from fruitbowl.engine.game import Game
    from fruitbowl.engine.state import State
    from fruitbowl.games import load, replay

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

_HOMES = {
    "Bot": "bots.base",
    "Game": "engine.game",
    "State": "engine.state",
    "load": "games",
    "replay": "games",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'fruitbowl' has no attribute {name!r}")
    return getattr(import_module(f"fruitbowl.{_HOMES[name]}"), name)
