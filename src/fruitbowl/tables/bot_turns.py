"""A table's bots. Each learns only its seat's events, so any process can rebuild its memory."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any

from fruitbowl import bots
from fruitbowl.tables import seating
from fruitbowl.tables.audience import Audience
from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.table import GameLog, Table

log = logging.getLogger(__name__)
Commit = Callable[[Callable[[Table], Table]], Coroutine[Any, Any, Table]]
_QUICK = ("random", "easy", "medium")  # these do not search, so they never queue behind `hard`
_RETRY_AFTER = 1.0


def run_of_games(table: Table) -> list[GameLog]:
    """This game, and those just before it that were the same game with the same players."""
    now = table.log
    alike = takewhile(lambda log: _company(log) == _company(now), reversed(table.earlier))
    return [*reversed(list(alike)), now]


def _company(log: GameLog) -> object:
    return log.game.name, log.game.edition, set(log.seat_ids)


class SeatedBot:
    """One bot for a run of games with the same company, with its own replay for its events."""

    def __init__(self, level: str, seat_id: int, first: GameLog) -> None:
        self._log = first
        self._seat = first.seat_ids.index(seat_id)
        self._bot = bots.create(level, first.game, self._seat, secrets.randbits(62))
        self._state = first.game.new(deal=False)

    def choose(self, table: Table) -> str:
        for later in run_of_games(table):
            if later.number > self._log.number:
                self._begin(later)
            if later.number == self._log.number:
                self._watch(later)
        legal = table.legal(self._seat)
        move = self._bot.choose(table.view(self._seat), list(legal))
        if move not in legal:
            raise ValueError("the bot chose an illegal move")
        return str(move)

    def follows(self, run: list[GameLog]) -> bool:
        return any(log.number == self._log.number for log in run) and _company(run[0]) == _company(
            self._log
        )

    def _watch(self, current: GameLog) -> None:
        for move in current.moves_after(self._state.step):
            self._state.play(move)
            for event in self._state.events(self._seat):
                self._bot.observe(event)

    def _begin(self, new: GameLog) -> None:
        seats = [new.seat_ids.index(old) for old in self._log.seat_ids]
        self._bot.new_game(new.game, seats)
        self._log, self._seat, self._state = new, seats[self._seat], new.game.new(deal=False)


class BotTurns:
    """Plays for as long as it is a bot's turn. Bots think off the event loop."""

    def __init__(self, runtime: Runtime, audience: Audience, commit: Commit) -> None:
        self._runtime, self._audience, self._commit = runtime, audience, commit
        self._bots: dict[int, tuple[str, SeatedBot]] = {}
        self._playing = False

    def wake(self) -> None:
        if not self._playing and self._audience.table.bot_to_move:
            self._playing = True
            self._runtime.spawn(self._play())

    def move_late(self) -> None:
        """Make one move for a player whose time is up."""
        if not self._playing:
            self._playing = True
            self._runtime.spawn(self._play_late(self._audience.table))

    async def _play_late(self, table: Table) -> None:
        try:
            level = seating.stand_in(bots.names(table.game))
            move = await self._runtime.quick_bots.run(self._choose, table, level, table.actor)
            await self._commit(partial(_late_move, table, move))
        finally:
            self._playing = False
            self.wake()

    async def _play(self) -> None:
        runtime, audience = self._runtime, self._audience
        try:
            while not audience.closed and (level := audience.table.bot_to_move):
                table, began = audience.table, time.monotonic()
                pool = runtime.quick_bots if level in _QUICK else runtime.slow_bots
                move = await pool.run(self._choose, table, level, table.actor)
                pace = runtime.pace if table.pace is None else table.pace
                await asyncio.sleep(wait_after(time.monotonic() - began, pace))
                try:
                    async with runtime.bot_moves:
                        await self._commit(partial(_bot_move, table, move))
                except Unavailable:
                    await asyncio.sleep(_RETRY_AFTER)
        finally:
            self._playing = False

    def _choose(self, table: Table, level: str, seat: int) -> str:
        seat_id = table.seats[seat].id
        try:
            known, run = self._bots.get(seat_id), run_of_games(table)
            if known is None or known[0] != level or not known[1].follows(run):
                present = {seat.id for seat in table.seats}
                self._bots = {it: bot for it, bot in self._bots.items() if it in present}
                known = self._bots[seat_id] = level, SeatedBot(level, seat_id, run[0])
            return known[1].choose(table)
        except Exception:
            log.exception("The bot %r failed and moves at random this once", level)
            self._bots.pop(seat_id, None)
            return secrets.choice(table.legal(seat))


def _bot_move(seen: Table, move: str, table: Table) -> Table:
    """Drop the move if another process has made it, or the seat's holder is back."""
    if (table.number, table.step) != (seen.number, seen.step) or not table.bot_to_move:
        return table
    standing_in = table.seats[table.actor or 0].stand_in
    setup = table.setup.marked("stand-in") if standing_in else table.setup
    return table.next(time.time(), setup).played(move)


def _late_move(seen: Table, move: str, table: Table) -> Table:
    if (table.number, table.step, table.deadline) != (seen.number, seen.step, seen.deadline):
        return table
    setup = replace(table.setup.marked("stand-in"), timeouts=table.setup.timeouts + 1)
    return table.next(time.time(), setup).played(move)


def wait_after(thought: float, pace: float) -> float:
    """Seconds until the next multiple of the pace, which hides how long the bot thought."""
    return pace - thought % pace if pace else 0
