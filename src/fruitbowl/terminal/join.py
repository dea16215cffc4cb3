"""Plays a bot at a table on a server. The bot gets the same views and events as in a local game."""

import secrets
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from fruitbowl import bots, games
from fruitbowl.bots import custom
from fruitbowl.bots.base import Bot
from fruitbowl.bots.llm.player import ModelBot
from fruitbowl.bots.llm.transcripts import WriteLine, appending_to, transcribe
from fruitbowl.bots.name import BotName
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.seats import MAX_PLAYERS
from fruitbowl.engine.text.names import MAX_NAME, clean_name
from fruitbowl.engine.views import Event, JsonData
from fruitbowl.terminal.remote import Position, RemoteTable
from fruitbowl.terminal.seating import reporting_bot_errors

_DISMISSED = ("not-a-player", "not-a-program", "game-changed")
_say = partial(print, flush=True)
_adapter = cache(TypeAdapter)
F = TypeVar("F", bound=JsonData)


def join(
    invitation: str,
    bot: str,
    name: str | None,
    most: int | None,
    seed: int | None,
    key: str | None,
    transcripts: Path | None = None,
) -> None:
    """Play until `most` games are over, the seat is taken away, or Ctrl-C."""
    table, seat = RemoteTable(invitation), _Seat(bot, seed, appending_to(transcripts))
    _sit_down(table, name, bot, key or secrets.token_urlsafe())
    _say("The bot has a seat. Ctrl-C stops it.")
    finished: set[int] = set()
    paused = False
    try:
        with suppress(KeyboardInterrupt), closing(table.positions(_say)) as positions:
            for position in positions:
                if position.get("paused", False) != paused:
                    paused = not paused
                    if position["phase"] == "playing":
                        _say("The game is paused." if paused else "The game goes on.")
                if move := seat.answer(position):
                    table.move(position["step"], move)
                elif _has_played(position) and seat.number not in finished:
                    finished.add(seat.number)
                    _say(seat.result(position))
                    if len(finished) == most:
                        return
    except UserError as error:
        if error.code not in _DISMISSED:
            raise
        _say(f"The bot has left the table. {error}")
    finally:
        if isinstance(seat.bot, ModelBot):
            _say(f"{bot}: {seat.bot.usage}.")


def _has_played(position: Position) -> bool:
    return position["outcome"] is not None and position["seat"] is not None


def _sit_down(table: RemoteTable, name: str | None, bot: str, key: str) -> None:
    """Join the table. If the bot's default name is taken, try it with a number."""
    own = BotName(bot).nickname[: MAX_NAME - 2]
    wishes = [name] if name else [own, *(f"{own} {n + 1}" for n in range(1, MAX_PLAYERS))]
    for wish in wishes:
        try:
            table.join(wish, key)
            break
        except UserError as error:
            if error.code != "name-taken" or wish == wishes[-1]:
                raise


class _Seat:
    """Turns the server's messages into views and events, and gives each event to the bot once."""

    bot: Bot | None = None
    number = 0  # This is the number of the table's current game.

    def __init__(self, source: str, seed: int | None, write_call: WriteLine | None = None) -> None:
        """Check the bot's name now, so that a mistake is reported before a seat is taken."""
        levels = bots.levels_among(games.CATALOGUE.values())
        if BotName(source).is_custom(levels):
            custom.load_bot_class(source)
        elif BotName(source).level not in levels:
            known = ", ".join(sorted(levels))
            message = (
                f"There is no bot {quoted(source)}. Give module:Class, model=NAME or: {known}."
            )
            raise UserError("unknown-bot", message)
        self._source, self._seed = source, seed
        self._write_call, self._run_id = write_call, secrets.token_hex(6)
        self._ids: list[int] = []  # These are the players' ids, by seat.
        self._told = 0  # This counts the events of this game that the bot has been told.
        # This is the last step that was answered, with its move.
        self._decision: tuple[int, str] | None = None

    def answer(self, position: Position) -> str | None:
        """Return the bot's move, if it is its turn."""
        events = position["events"]
        if "game" in position:
            if position["game"]["number"] != self.number:
                self._begin(position["game"], position["seat"])
            events = events[self._told :]
        if self.bot is None or position["seat"] is None or position["view"] is None:
            return None
        self._told += len(events)
        seen = [self._event(event) for event in events]
        with reporting_bot_errors():
            self._driver.observe_events(self.bot.seat, seen)
        return self._decide(position) if position["legal"] else None

    def result(self, position: Position) -> str:
        names, outcome = [clean_name(name) for name in position["names"]], position["outcome"]
        if outcome["reason"] == "ended":
            return f"Game {self.number}: ended by its players."
        scores = ", ".join(map("{} {}".format, names, outcome["scores"]))
        scores = "conceded" if outcome["reason"] == "conceded" else scores
        winners = " and ".join(names[seat] for seat in outcome["winners"]) or "nobody"
        return f"Game {self.number}: {scores}. Won by {winners}."

    def _begin(self, about: dict[str, Any], seat: int) -> None:
        """Start a game.

        As on a server, the bot keeps what it has learnt if the players are the same.
        """
        ids = about["ids"]
        game = games.load_with_options(about["name"], len(ids), about["edition"], about["options"])
        with reporting_bot_errors():
            if self.bot and sorted(ids) == sorted(self._ids):
                self.bot.new_game(game, [ids.index(player) for player in self._ids])
            else:
                before, seed = self.bot, secrets.randbits(62) if self._seed is None else self._seed
                self.bot = custom.bot_factory(self._source, game)(game, seat, seed)
                if isinstance(before, ModelBot) and isinstance(self.bot, ModelBot):
                    self.bot.usage = before.usage
        self._driver = bots.Driver([self.bot])
        self._game, self._ids, self.number = game, ids, about["number"]
        self._told, self._decision = 0, None

    def _decide(self, position: Position) -> str:
        """Ask the bot once for each step.

        A position may arrive twice, as after a lost connection.
        """
        if self._decision is None or self._decision[0] != position["step"]:
            view = _rebuilt(self._game.view_type, position["view"])
            if self.bot and self._write_call:
                name, game_id = BotName(self._source).nickname, f"{self._run_id}-{self.number}"
                transcribe(self.bot, name, game_id, position["step"], self._write_call)
            with reporting_bot_errors():
                move = self._driver.choose_from_view(view, position["legal"])
            self._decision = position["step"], move
        return self._decision[1]

    def _event(self, data: dict[str, Any]) -> Event:
        kind = next(kind for kind in self._game.event_types if kind.kind == data["kind"])
        return _rebuilt(kind, data)


def _rebuilt(kind: type[F], data: dict[str, Any]) -> F:
    """Rebuild a view or an event from the result of its `to_dict`."""
    fact: F = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    return fact
