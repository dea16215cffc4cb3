"""A table's bots. Each learns only its seat's events, so any process can rebuild its memory."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from functools import partial
from itertools import takewhile
from typing import Any

from fruitbowl import bots
from fruitbowl.bots.isolated import BotFailed, label_next_transcript_entry
from fruitbowl.bots.level import MoveCost
from fruitbowl.bots.name import BotName
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.tables import custom_bots
from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.running.audience import Audience
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state import seating
from fruitbowl.tables.state.table import GameLog, Table

log = logging.getLogger(__name__)
Commit = Callable[[Callable[[Table], Table]], Coroutine[Any, Any, Table]]
_RETRY_AFTER = 1.0
# After this many failures in a row, a stand-in finishes the game for a custom bot.
_MAX_FAILURES = 3


def games_with_same_players(table: Table) -> list[GameLog]:
    """This game, and those just before it that were the same game with the same players."""
    now = table.log
    alike = takewhile(lambda log: _company(log) == _company(now), reversed(table.earlier))
    return [*reversed(list(alike)), now]


def _company(log: GameLog) -> object:
    return log.game.name, log.game.edition, set(log.seat_ids)


class SeatedBot:
    """One bot for a run of games with the same company, with its own replay for its events."""

    def __init__(self, level: str, seat_id: int, first: GameLog) -> None:
        self._level, self._log = level, first
        make = custom_bots.OFFERED.get(level) or partial(bots.create, level)
        self._bot = make(first.game, first.seat_ids.index(seat_id), secrets.randbits(62))
        self._state, self._driver = first.game.new(deal=False), bots.Driver([self._bot])

    def choose(self, table: Table) -> str:
        for later in games_with_same_players(table):
            if later.number > self._log.number:
                self._begin(later)
            if later.number == self._log.number:
                self._watch(later)
        # The whole id is the table's link, which a transcript must not give away.
        label_next_transcript_entry(
            self._bot, self._level, f"{table.id[:6]}-{table.number}", table.step
        )
        seat = self._bot.seat
        try:
            return self._driver.choose_from_view(table.view(seat), table.legal(seat))
        except bots.IllegalChoice as error:
            raise BotFailed(f"chose {quoted(error.move)}, which is an illegal move") from error

    def follows(self, run: list[GameLog]) -> bool:
        """Whether all that this bot has seen still holds. After a takeback it does not."""
        seen = self._log.number, self._log.takebacks
        same_game = any((log.number, log.takebacks) == seen for log in run)
        return same_game and _company(run[0]) == _company(self._log)

    def _watch(self, current: GameLog) -> None:
        for move in current.moves_after_step(self._state.step):
            self._state.play(move)
            self._driver.observe(self._state)

    def _begin(self, new: GameLog) -> None:
        seats = [new.seat_ids.index(old) for old in self._log.seat_ids]
        self._bot.new_game(new.game, seats)
        self._log, self._state = new, new.game.new(deal=False)
        self._driver = bots.Driver([self._bot])


class BotTurns:
    """Plays for as long as it is a bot's turn. Bots think off the event loop."""

    def __init__(self, runtime: Runtime, audience: Audience, commit: Commit) -> None:
        self._runtime, self._audience, self._commit = runtime, audience, commit
        self._bots: dict[int, tuple[str, SeatedBot]] = {}
        # The keys are a game's number and a seat.
        self._failures: Counter[tuple[int, int]] = Counter()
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
            move = await self._ask_stand_in(table)
            await self._commit(partial(_late_move, table, move))
        finally:
            self._playing = False
            self.wake()

    async def _play(self) -> None:
        runtime, audience = self._runtime, self._audience
        try:
            while not audience.closed and (level := audience.table.bot_to_move):
                table, began = audience.table, time.monotonic()
                own = await self._ask(table, level)
                move = own or await self._ask_stand_in(table)
                pace = runtime.pace if table.pace is None else table.pace
                await asyncio.sleep(wait_after(time.monotonic() - began, pace))
                try:
                    async with runtime.bot_moves:
                        await self._commit(partial(_bot_move, table, move, not own))
                except Unavailable:
                    await asyncio.sleep(_RETRY_AFTER)
        finally:
            self._playing = False

    async def _ask(self, table: Table, level: str) -> str | None:
        """A built-in bot that Lite cannot run is treated as a custom bot that is gone."""
        if custom_bots.is_built_in(level) and BotName(level).is_offered(table.game.listing):
            return await self._ask_ours(table, level)
        return await self._ask_custom(table, level)

    async def _ask_stand_in(self, table: Table) -> str:
        return await self._ask_ours(table, seating.stand_in_level(bots.names(table.game)))

    async def _ask_ours(self, table: Table, level: str) -> str:
        is_quick = BotName(level).cost(table.game.listing) is MoveCost.QUICK
        pool = self._runtime.pools["quick-bot" if is_quick else "slow-bot"]
        try:
            return await pool.run(self._choose, table, level, table.actor)
        except Exception:
            log.exception("The bot %r failed and moves at random this once", level)
            return secrets.choice(table.legal(table.actor))

    async def _ask_custom(self, table: Table, name: str) -> str | None:
        """None calls for a stand-in."""
        place = table.number, table.actor or 0
        if self._failures[place] >= _MAX_FAILURES:
            return None
        if name not in custom_bots.OFFERED:
            cause, self._failures[place] = "is no longer offered", _MAX_FAILURES
        else:
            try:
                move = await self._runtime.pools["custom-bot"].run(
                    self._choose, table, name, table.actor
                )
            except (BotFailed, UserError, OSError) as failure:
                cause = str(failure) if isinstance(failure, BotFailed) else f"failed: {failure}"
                self._failures[place] += 1
            else:
                del self._failures[place]
                return move
        stays = "finishes the game" if self._failures[place] >= _MAX_FAILURES else "moves"
        log.warning("Table %s: a stand-in %s, as the bot %s %s", table.id[:6], stays, name, cause)
        return None

    def _choose(self, table: Table, level: str, seat: int) -> str:
        """A bot that fails is dropped, and rebuilt for its next move."""
        seat_id, run = table.seats[seat].id, games_with_same_players(table)
        known = self._bots.pop(seat_id, None)
        if known is None or known[0] != level or not known[1].follows(run):
            present = {seat.id for seat in table.seats}
            self._bots = {it: bot for it, bot in self._bots.items() if it in present}
            known = level, SeatedBot(level, seat_id, run[0])
        move = known[1].choose(table)
        self._bots[seat_id] = known
        return move


def _position_of(table: Table) -> tuple[int, int, int]:
    return table.number, table.setup.takebacks, table.step


def _bot_move(seen: Table, move: str, for_custom_bot: bool, table: Table) -> Table:
    """Drop the move if the game has changed or paused since, or the seat's player is back."""
    if _position_of(table) != _position_of(seen) or not table.bot_to_move:
        return table
    setup, actor = table.setup, table.actor or 0
    if for_custom_bot or table.seats[actor].stand_in:
        setup = setup.with_help(actor, "stand-in")
    return table.next(time.time(), setup).played(move)


def _late_move(seen: Table, move: str, table: Table) -> Table:
    if _position_of(table) != _position_of(seen) or table.deadline != seen.deadline:
        return table
    actor = table.actor or 0
    setup = table.setup.with_help(actor, "stand-in")
    setup = setup.with_seat(actor, missed_turns=table.seats[actor].missed_turns + 1)
    return table.next(time.time(), setup).played(move)


def wait_after(thought: float, pace: float) -> float:
    """Seconds until the next multiple of the pace, which hides how long the bot thought."""
    return pace - thought % pace if pace else 0
