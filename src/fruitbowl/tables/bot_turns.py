"""A table's bots. Each learns only its seat's events, so any process can rebuild its memory."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from functools import partial

from fruitbowl import bots
from fruitbowl.tables.audience import Audience
from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.table import GameLog, Table

log = logging.getLogger(__name__)
Commit = Callable[[Callable[[Table], Table]], Awaitable[Table]]
_QUICK = ("random", "easy", "medium")  # these do not search, so they never queue behind `hard`
_RETRY_AFTER = 1.0


class SeatedBot:
    """One bot for all the games of a table, with its own replay to draw its events from."""

    def __init__(self, level: str, seat_id: int, first: GameLog) -> None:
        self._log = first
        self._seat = first.seat_ids.index(seat_id)
        self._bot = bots.create(level, first.game, self._seat, secrets.randbits(62))
        self._state = first.game.new(deal=False)

    def choose(self, table: Table) -> str:
        for later in (*table.earlier, table.log):
            if later.number > self._log.number:
                self._begin(later)
            if later.number == self._log.number:
                self._watch(later)
        legal = table.legal(self._seat)
        move = self._bot.choose(table.view(self._seat), list(legal))
        if move not in legal:
            raise ValueError("the bot chose an illegal move")
        return str(move)

    def _watch(self, current: GameLog) -> None:
        for move in current.moves[self._state.step :]:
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
        self._bots: dict[int, SeatedBot] = {}
        self._playing = False

    def wake(self) -> None:
        if not self._playing and self._audience.table.bot_to_move:
            self._playing = True
            self._runtime.spawn(self._play())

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
            if seat_id not in self._bots:
                self._bots[seat_id] = SeatedBot(level, seat_id, (*table.earlier, table.log)[0])
            return self._bots[seat_id].choose(table)
        except Exception:
            log.exception("The bot %r failed and moves at random this once", level)
            self._bots.pop(seat_id, None)
            return secrets.choice(table.legal(seat))


def _bot_move(seen: Table, move: str, table: Table) -> Table:
    """Drop the move if another process has made it, or the seat's holder is back."""
    if (table.number, table.step) != (seen.number, seen.step) or not table.bot_to_move:
        return table
    return table.next(time.time(), table.setup).played(move)


def wait_after(thought: float, pace: float) -> float:
    """Seconds until the next multiple of the pace, which hides how long the bot thought."""
    return pace - thought % pace if pace else 0
