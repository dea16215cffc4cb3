"""Settings as OpenSpiel's parameters, which must survive being written as `name(a=1,b=x)`."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

from fruitbowl.engine.formats.edition import Options
from fruitbowl.engine.game import Game
from fruitbowl.engine.game_listing import GameListing
from fruitbowl.games import load_with_options

_STANDARD = "standard"
_INLINE = "json:"


def defaults(listing: GameListing) -> dict[str, Any]:
    return {"players": 2, "edition": _STANDARD, **_flatten(listing.Options())}


def write(game: Game) -> dict[str, Any]:
    """Return a game's parameters.

    A custom edition is included whole, so no file is needed later.
    """
    edition = _STANDARD
    if game.edition.model_dump_json() != game.listing.standard.model_dump_json():
        edition = _INLINE + quote(json.dumps(game.edition.to_dict()), safe="")
    return {"players": game.players, "edition": edition, **_flatten(game.options)}


def read(listing: GameListing, parameters: Mapping[str, Any]) -> Game:
    """Load the game that the parameters describe. `edition` may also be the path of a file."""
    options = dict(parameters)
    players, edition = options.pop("players"), options.pop("edition")
    if edition == _STANDARD:
        edition = None
    elif str(edition).startswith(_INLINE):
        edition = json.loads(unquote(edition.removeprefix(_INLINE)))
    return load_with_options(listing.name, players, edition, options)


def _flatten(options: Options) -> dict[str, Any]:
    return {
        name: f"[{' '.join(map(str, value))}]" if isinstance(value, list) else value
        for name, value in options.to_dict().items()
    }
