"""The games in OpenSpiel. Importing this registers `fruitbowl_fifty_fruity` and its siblings."""

from typing import Any

from fruitbowl.adapters.openspiel.game import SpielGame, register
from fruitbowl.adapters.openspiel.player import Player
from fruitbowl.engine.game_listing import EditionSource
from fruitbowl.games import CATALOGUE, load_with_options

__all__ = ["bot", "load"]

for _listing in CATALOGUE.values():
    register(_listing)


def load(
    name: str, players: int = 2, *, edition: EditionSource = None, **options: Any
) -> SpielGame:
    """Return a `pyspiel.Game`. The arguments are those of `fruitbowl.load`.

    >>> from fruitbowl.adapters import openspiel
    >>> openspiel.load("fruit-passion", players=3).new_initial_state().is_chance_node()
    True

    Raises:
        UserError: Where `fruitbowl.load` would.
    """
    return SpielGame(load_with_options(name, players, edition, options))


def bot(name: str, game: SpielGame, seat: int, seed: int | None = None) -> Player:
    """Return a built-in bot as a `pyspiel.Bot`. It still sees only what its seat sees.

    >>> from fruitbowl.adapters import openspiel
    >>> game = openspiel.load("fruit-passion")
    >>> state = game.new_initial_state()
    >>> state.apply_action(state.chance_outcomes()[0][0])
    >>> openspiel.bot("medium", game, seat=0, seed=0).step(state) in state.legal_actions()
    True

    Raises:
        UserError: If the game has no such bot or seat.
    """
    return Player(name, game.rules, seat, seed)
