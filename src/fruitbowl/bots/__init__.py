"""Players that see only what their seat sees.

`create`, `names` and `Driver` are public. Importing this package does not import Numba.
"""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from fruitbowl.bots.base import Bot, BuiltinBot, RandomBot
from fruitbowl.bots.driver import Driver, IllegalChoice
from fruitbowl.bots.ladder_rung import RUNG_LEVEL
from fruitbowl.bots.level import (
    MAX_EFFORT,
    BotsManifest,
    MoveCost,
    ladder_of,
    ladder_rung_of,
    levels_of,
)
from fruitbowl.bots.name import BotName
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.game_listing import GameListing

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

__all__ = ["Driver", "IllegalChoice", "create", "names"]


def names(game: "Game | GameListing", players: int = 2) -> list[str]:
    """List the bots that can play a game, the levels that every game has first, from the weakest.

    A listing stands for its standard edition and default options, at a table of `players`.
    The ladder's `level:1`, `level:2` and so on can play too, and are not listed.
    """
    if isinstance(game, GameListing):
        listing, setup = game, (players, game.standard, game.Options())
    else:
        listing, setup = _listing_of(game), (game.players, game.edition, game.options)
    fit = (name for name, level in levels_of(listing).items() if level.obstacle(*setup) is None)
    return [name for name in fit if BotName(name).is_offered(listing)]


def create(name: str, game: "Game", seat: int, seed: int | None = None) -> Bot:
    """Seat one of our bots. No name makes this import a user's code."""
    level, effort = _parse_name(name, game, MAX_EFFORT)
    if isinstance(seat, bool) or seat not in range(game.players):
        raise UserError("no-seat", f"Seats go from 0 to {game.players - 1}, not {quoted(seat)}.")
    bot = _bot_class(game.listing, level if effort else name)(game, seat, seed)
    bot.effort = effort
    return bot


def check(name: str, game: "Game", max_effort: int = MAX_EFFORT) -> None:
    """Raise what `create` would, without building a bot. A server passes a lower `max_effort`."""
    _parse_name(name, game, max_effort)


def levels_among(listings: Iterable[GameListing]) -> set[str]:
    """The names of our bots for any of these games."""
    return {RUNG_LEVEL, *(name for listing in listings for name in levels_of(listing))}


def warm_up(name: str, game: "Game") -> None:
    """Compile or load a bot's kernels, by letting it play the first moves of a game."""
    state, (level, _) = game.new(seed=0), _parse_name(name, game, MAX_EFFORT)
    driver = Driver([create(level, game, seat, 0) for seat in range(game.players)])
    for _ in range(12):
        if state.actor is not None:
            driver.play_move(state)


def warm_up_in_background(name: str, game: "Game") -> Future[Any] | None:
    """Have a bot that needs the compiler warm up in the background, if there is one."""
    from fruitbowl.engine.compiler import background

    rung, compiler = ladder_rung_of(game.listing, name), background.current_compiler()
    bot = BotName(rung.bot if rung else name)
    if compiler and bot.cost(game.listing) is MoveCost.SEARCH:
        return compiler.later((game.name, bot.level), lambda: warm_up(bot.level, game))
    return None


def is_getting_ready(name: str, game: "Game") -> bool:
    preparation = warm_up_in_background(name, game)
    return preparation is not None and not preparation.done()


def _listing_of(game: "Game") -> GameListing:
    if not hasattr(game, "listing"):
        raise UserError("no-game", f"Pass a game from fruitbowl.load(), not {quoted(game)}.")
    return game.listing


@cache
def _bot_class(listing: GameListing, name: str) -> type[BuiltinBot]:
    return RandomBot if name == "random" else cast(BotsManifest, listing).bots()[name]


def _parse_name(name: str, game: "Game", max_effort: int) -> tuple[str, int]:
    bot, listing = BotName(name if isinstance(name, str) else ""), _listing_of(game)
    if rung := ladder_rung_of(listing, bot.text):
        return rung.bot, 1
    word = bot.level
    level = levels_of(listing).get(word)
    if level is None:
        known = ", ".join(names(game))
        if ladder := ladder_of(listing):
            known += f", or {ladder[0].numbered} to {ladder[-1].numbered}"
        raise UserError("unknown-bot", f"There is no bot {quoted(name)}. Choose from: {known}.")
    if obstacle := level.obstacle(game.players, game.edition, game.options):
        raise UserError("unfit-bot", f"The bot {word} cannot play this game: {obstacle}.")
    if bot.argument is None:
        return word, 1
    if level.numbers is None:
        raise UserError("bad-effort", f"The bot {word} takes no number: write just {word}.")
    least, most = level.numbers[0], min(level.numbers[-1], max_effort)
    if bot.number is None or not least <= bot.number <= most:
        span = f"from {least} to {most}"
        message = f"In {word}:N, N is a whole number {span}, not {quoted(bot.argument)}."
        raise UserError("bad-effort", message)
    return word, bot.number
