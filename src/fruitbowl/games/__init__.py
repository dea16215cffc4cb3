"""The catalogue of games, and the two ways into one: `load` and `replay`."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, overload

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.edition import slugify
from fruitbowl.engine.formats.record import read_record
from fruitbowl.engine.game_listing import EditionSource
from fruitbowl.engine.text.phrases import plural_phrase
from fruitbowl.games import death_by_cantaloupe, fifty_fruity, fruit_passion
from fruitbowl.games.catalogue import Catalogue
from fruitbowl.games.manifest import Manifest

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State
    from fruitbowl.games.death_by_cantaloupe.game import DeathByCantaloupe
    from fruitbowl.games.fifty_fruity.game import FiftyFruity
    from fruitbowl.games.fruit_passion.game import FruitPassion

CATALOGUE = Catalogue(game.MANIFEST for game in (fifty_fruity, fruit_passion, death_by_cantaloupe))


def register(manifest: Manifest) -> None:
    """Offer a game in this process alone. Installing it as a plugin reaches workers too."""
    CATALOGUE[manifest.name] = manifest


def find(name: str) -> Manifest:
    """Look a game up by name, without importing its rules."""
    if not isinstance(name, str) or slugify(name) not in CATALOGUE:
        message = f"There is no game {quoted(name)}. The games are {', '.join(CATALOGUE)}."
        raise UserError("unknown-game", message)
    return CATALOGUE[slugify(name)]


@overload
def load(
    name: Literal["fifty-fruity"],
    players: int = 2,
    *,
    edition: EditionSource = None,
    **options: Any,
) -> "FiftyFruity": ...
@overload
def load(
    name: Literal["fruit-passion"],
    players: int = 2,
    *,
    edition: EditionSource = None,
    **options: Any,
) -> "FruitPassion": ...
@overload
def load(
    name: Literal["death-by-cantaloupe"],
    players: int = 2,
    *,
    edition: EditionSource = None,
    **options: Any,
) -> "DeathByCantaloupe": ...
@overload
def load(
    name: str, players: int = 2, *, edition: EditionSource = None, **options: Any
) -> "Game": ...
def load(name: str, players: int = 2, *, edition: EditionSource = None, **options: Any) -> "Game":
    """Give a game with its options. `edition` is an edition file's path or contents."""
    return load_with_options(name, players, edition, options)


def load_with_options(name: str, players: int, edition: EditionSource, options: object) -> "Game":
    """Like `load`, for options that come from a user and may have any name or shape."""
    manifest = find(name)
    if isinstance(players, bool) or players not in manifest.players:
        message = plural_phrase(
            "%(game)s is for %(least)s to %(n)s player, not %(players)s.",
            "%(game)s is for %(least)s to %(n)s players, not %(players)s.",
            manifest.players[-1],
            game=manifest.title,
            least=manifest.players[0],
            most=manifest.players[-1],
            players=players if type(players) is int and abs(players) < 1e9 else quoted(players),
        )
        raise UserError("players", message)
    cards = manifest.read_edition(edition)
    rules = manifest.read_options(options, int(players))
    cards.check(int(players), rules)
    cards_json = cards.model_dump_json(by_alias=True, exclude_none=True)
    return _cached_game(manifest, int(players), cards_json, rules.model_dump_json())


@lru_cache(maxsize=128)
def _cached_game(manifest: Manifest, players: int, edition: str, options: str) -> "Game":
    """Thousands of tables with the same settings use one game."""
    cards = manifest.Edition.model_validate(json.loads(edition))
    return manifest.game()(players, cards, manifest.Options.model_validate(json.loads(options)))


def replay(record: Mapping[str, Any], *, deal: bool = False, seed: int | None = None) -> "State":
    """Give the state that a record ends in. With `deal` or `seed` it then deals by itself."""
    *_, state = replay_steps(record)
    if deal or seed is not None:
        from fruitbowl.engine.internals import enable_automatic_dealing

        enable_automatic_dealing(state, seed)
    return state


def replay_steps(record: Mapping[str, Any]) -> Iterator["State"]:
    """Yield one and the same state at a record's start, and again after each of its moves."""
    from fruitbowl.engine.game import replay_moves

    read = read_record(record)
    game = load_with_options(read.game, read.players, read.edition, read.options or {})
    return replay_moves(game, read.moves)
