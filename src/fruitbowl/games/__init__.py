"""The catalogue of games, and the two ways into one: `load` and `replay`."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from fruitbowl.engine.edition import fold
from fruitbowl.engine.errors import IllegalMove, UserError, quoted
from fruitbowl.engine.listing import EditionSource, Listing
from fruitbowl.engine.record import DamagedRecord, read_record
from fruitbowl.engine.words import phrase
from fruitbowl.games import death_by_cantaloupe, fifty_fruity, fruit_passion

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game
    from fruitbowl.engine.state import State

CATALOGUE = {
    game.LISTING.name: game.LISTING for game in (fifty_fruity, fruit_passion, death_by_cantaloupe)
}


def find(name: str) -> Listing:
    """Look a game up by name, without importing its rules."""
    if not isinstance(name, str) or fold(name) not in CATALOGUE:
        message = f"There is no game {quoted(name)}. The games are {', '.join(CATALOGUE)}."
        raise UserError("unknown-game", message)
    listing: Listing = CATALOGUE[fold(name)]
    return listing


def load(name: str, players: int = 2, *, edition: EditionSource = None, **options: Any) -> "Game":
    """Give a game with its options. `edition` is the path or the contents of another box."""
    return configure(name, players, edition, options)


def configure(name: str, players: int, edition: EditionSource, options: object) -> "Game":
    """Like `load`, for options that come from a user and may have any name or shape."""
    listing = find(name)
    if isinstance(players, bool) or players not in listing.players:
        message = phrase(
            "%(game)s is for %(least)s to %(most)s players, not %(players)s.",
            game=listing.title,
            least=listing.players[0],
            most=listing.players[-1],
            players=players if type(players) is int and abs(players) < 1e9 else quoted(players),
        )
        raise UserError("players", message)
    box = listing.read_edition(edition)
    rules = listing.read_options(options, int(players))
    box.check(int(players), rules)
    box_text = box.model_dump_json(by_alias=True, exclude_none=True)
    return _shared(listing, int(players), box_text, rules.model_dump_json())


@lru_cache(maxsize=128)
def _shared(listing: Listing, players: int, edition: str, options: str) -> "Game":
    """Thousands of tables with the same settings use one game."""
    module = import_module(f"fruitbowl.games.{listing.package}.game")
    box = listing.Edition.model_validate(json.loads(edition))
    game: Game = module.GAME(players, box, listing.Options.model_validate(json.loads(options)))
    return game


def replay(record: Mapping[str, Any], *, deal: bool = False, seed: int | None = None) -> "State":
    """Give the state that a record ends in. With `deal` or `seed` it then deals by itself."""
    *_, state = retrace(record)
    if deal or seed is not None:
        state._begin(seed, deal=True)
    return state


def retrace(record: Mapping[str, Any]) -> Iterator["State"]:
    """Yield one and the same state at a record's start, and again after each of its moves."""
    read = read_record(record)
    state = configure(read.game, read.players, read.edition, read.options or {}).new(deal=False)
    yield state
    for number, move in enumerate(read.moves, 1):
        try:
            state.play(move)
        except IllegalMove as error:
            message = phrase(
                "The record goes wrong at move %(number)s, %(move)s: %(reason)s",
                number=number,
                move=quoted(move),
                reason=error.phrase,
            )
            damage = DamagedRecord("damaged-record", message)
            damage.state = state
            raise damage from None
        yield state
