"""The games in OpenSpiel. Importing this registers `fruitbowl_fifty_fruity` and its siblings."""

from typing import Any

from fruitbowl.adapters.openspiel.game import SpielGame, register
from fruitbowl.adapters.openspiel.player import Player
from fruitbowl.engine.listing import EditionSource
from fruitbowl.games import CATALOGUE, load_with_options

__all__ = ["bot", "load"]

for _listing in CATALOGUE.values():
    register(_listing)


def load(
    name: str, players: int = 2, *, edition: EditionSource = None, **options: Any
) -> SpielGame:
    """Give a `pyspiel.Game`. The arguments are those of `fruitbowl.load`."""
    return SpielGame(load_with_options(name, players, edition, options))


def bot(name: str, game: SpielGame, seat: int, seed: int | None = None) -> Player:
    """Give one of our bots as a `pyspiel.Bot`. It still sees only what its seat sees."""
    return Player(name, game.rules, seat, seed)
