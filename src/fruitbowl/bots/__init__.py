"""Players that see only what their seat sees.

`create` and `names` are public. Importing this package does not import Numba.
"""

import re
from collections.abc import Iterable
from concurrent.futures import Future
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from fruitbowl.bots.base import Bot, BuiltinBot, RandomBot
from fruitbowl.bots.level import Level, OffersBots
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.listing import Listing

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

__all__ = ["create", "names"]

MAX_EFFORT = 1000


def names(game: "Game | Listing", players: int = 2) -> list[str]:
    """List the bots that can play a game, the levels that every game has first, from the weakest.

    A listing stands for its standard edition and default options, at a table of `players`.
    """
    if isinstance(game, Listing):
        listing, setup = game, (players, game.standard, game.Options())
    else:
        listing, setup = _listing_of(game), (game.players, game.edition, game.options)
    return [name for name, level in _levels(listing).items() if level.obstacle(*setup) is None]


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


def is_model(name: str) -> bool:
    return name.startswith("model=")


def nickname(name: str) -> str:
    """What a table calls `module:Class`, `model=owner/NAME+setting` or one of our bots."""
    if is_model(name):
        return name.removeprefix("model=").partition("+")[0].rpartition("/")[2]
    last = name.rpartition(":")[2].strip()
    return last if last.isidentifier() else name


def levels_among(listings: Iterable[Listing]) -> set[str]:
    """The names of our bots for any of these games."""
    return {name for listing in listings for name in _levels(listing)}


def warm_up(name: str, game: "Game") -> None:
    """Compile or load a bot's kernels, by letting it play the first moves of a game."""
    state = game.new(seed=0)
    seated = [create(name.partition(":")[0], game, seat, 0) for seat in range(game.players)]
    for _ in range(12):
        if state.actor is None:
            return
        for bot in seated:
            for event in state.events(bot.seat):
                bot.observe(event)
        state.play(seated[state.actor].choose(state.view(state.actor), state.legal_moves()))


def prepare(name: str, game: "Game") -> Future[Any] | None:
    """Have a bot that needs the compiler warm up in the background, if there is one."""
    from fruitbowl.engine.compiler import background

    word, compiler = name.partition(":")[0], background.current()
    if compiler and _levels(game.listing).get(word, Level()).compiled and name != f"{word}:0":
        return compiler.later((game.name, word), lambda: warm_up(word, game))
    return None


def is_getting_ready(name: str, game: "Game") -> bool:
    preparation = prepare(name, game)
    return preparation is not None and not preparation.done()


def _listing_of(game: "Game") -> Listing:
    if not hasattr(game, "listing"):
        raise UserError("no-game", f"Pass a game from fruitbowl.load(), not {quoted(game)}.")
    return game.listing


@cache
def _bot_class(listing: Listing, name: str) -> type[BuiltinBot]:
    return RandomBot if name == "random" else cast(OffersBots, listing).bots()[name]


def _levels(listing: Listing) -> dict[str, Level]:
    return {"random": Level(), **cast(OffersBots, listing).levels}


def _parse_name(name: str, game: "Game", max_effort: int) -> tuple[str, int]:
    word, colon, effort = name.partition(":") if isinstance(name, str) else ("", "", "")
    level = _levels(_listing_of(game)).get(word)
    if level is None:
        known = ", ".join(names(game))
        raise UserError("unknown-bot", f"There is no bot {quoted(name)}. Choose from: {known}.")
    if obstacle := level.obstacle(game.players, game.edition, game.options):
        raise UserError("unfit-bot", f"The bot {word} cannot play this game: {obstacle}.")
    if not colon:
        return word, 1
    if not level.takes_effort:
        raise UserError("bad-effort", f"The bot {word} takes no number: write just {word}.")
    efforts = range(level.least_effort, max_effort + 1)
    if not re.fullmatch("0|[1-9][0-9]{0,8}", effort) or int(effort) not in efforts:
        span = f"from {level.least_effort} to {max_effort}"
        message = f"In {word}:N, N is a whole number {span}, not {quoted(effort)}."
        raise UserError("bad-effort", message)
    return word, int(effort)
