"""Who sits in the other seats of a Gymnasium environment: our bots by name, or the user's own."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from fruitbowl import bots
from fruitbowl.bots.base import Bot
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.game import Game

Opponent = str | Callable[[Game, int, int], Bot]
"""A name, a subclass of `Bot`, or any function from (game, seat, seed) to a bot."""
Opponents = Opponent | Sequence[Opponent]

_KINDS = "a bot's name, a subclass of fruitbowl.Bot, or a function of (game, seat, seed)"


def one_for_each_seat(opponents: Opponents, game: Game) -> tuple[Opponent, ...]:
    others = game.players - 1
    if isinstance(opponents, str) or not isinstance(opponents, Iterable):
        listed = (opponents,) * others
    else:
        listed = tuple(opponents)
    if len(listed) != others:
        message = f"Name one opponent for each other seat: {others}, not {len(listed)}."
        raise UserError("opponents", message)
    for opponent in listed:
        _check(opponent, game)
    return listed


def seat_bot(opponent: Opponent, game: Game, seat: int, seed: int) -> Bot:
    if isinstance(opponent, str):
        return bots.create(opponent, game, seat, seed)
    bot: object = opponent(game, seat, seed)
    if not isinstance(bot, Bot):
        message = f"The opponent {_name(opponent)} gave {quoted(bot)}, and not a fruitbowl.Bot."
        raise UserError("opponents", message)
    return bot


def illegal_choice_error(driver: bots.Driver, error: bots.IllegalChoice) -> UserError:
    """Word an opponent's illegal move for the user of an environment."""
    assert driver.running
    who = f"The opponent {_name(type(driver.running))} at seat {driver.running.seat}"
    return UserError("bot-failed", f"{who} chose {quoted(error.move)}. {error.reason}")


def _check(opponent: object, game: Game) -> None:
    if isinstance(opponent, str):
        return bots.check(opponent, game)
    if isinstance(opponent, Bot):
        message = f"Each episode needs a new bot, so an opponent is {_KINDS}."
        raise UserError("opponents", f"{message} Pass {type(opponent).__name__} itself.")
    if not callable(opponent):
        raise UserError("opponents", f"An opponent is {_KINDS}, not {quoted(opponent)}.")
    try:
        with suppress(ValueError):  # A compiled function may have no signature.
            inspect.signature(opponent).bind("game", "seat", "seed")
    except TypeError:
        message = f"The opponent {_name(opponent)} must take (game, seat, seed)."
        raise UserError("opponents", message) from None


def _name(opponent: object) -> str:
    return quoted(getattr(opponent, "__name__", opponent))
