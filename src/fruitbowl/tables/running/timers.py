"""What a table does by itself: its clock runs out, it pauses, or a proposal passes in silence."""

import time
from collections.abc import Callable

from fruitbowl.tables.commands import NextGame
from fruitbowl.tables.commands.base import with_setup
from fruitbowl.tables.running.audience import Audience
from fruitbowl.tables.running.bot_turns import BotTurns, Commit
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state import interruptions, proposals
from fruitbowl.tables.state.interruptions import WARNING
from fruitbowl.tables.state.table import Table

_LONGEST_GAP = 5  # More seconds than this between two ticks mean that the server was suspended.


class Timers:
    """Every server that has the table ticks. Only one of them can store the next revision."""

    def __init__(
        self, runtime: Runtime, audience: Audience, commit: Commit, bots: BotTurns
    ) -> None:
        self._runtime, self._audience, self._commit, self._bots = runtime, audience, commit, bots
        self._ticked = self._running_since = self._last_attended = time.time()
        self._storing = False

    def tick(self, now: float) -> None:
        table = self._audience.table
        self._notice_interruption()
        if not _is_deserted(table):
            self._last_attended = now
        if self._storing:
            return
        # After an interruption, people need time to reconnect before their absence counts.
        settled_down = now >= self._running_since + WARNING
        deadline, proposal = table.deadline, table.setup.proposal
        if table.called_off:
            self.reopen_lobby()
        elif table.phase != "playing":
            return
        elif table.turn_began > now + _LONGEST_GAP or (
            deadline and not settled_down and deadline < self._running_since + WARNING
        ):
            self._store(_with_fair_clock)
        elif not settled_down:
            return
        elif (
            proposal
            and proposals.apply_or_keep_open(table, table.setup, proposal, now) != table.setup
        ):
            self._store(lambda table: _with_proposal_passed(table, now))
        elif _is_deserted(table):
            if now >= self._last_attended + WARNING:
                self._store(_paused_if_deserted)
        elif deadline and now >= deadline:
            self._bots.move_late()

    def reopen_lobby(self) -> None:
        """A game that was called off has no scores to look at."""
        self._store(_as_lobby)

    def _notice_interruption(self) -> None:
        """Players could not move while the server was suspended or the database was away."""
        now = time.time()
        if abs(now - self._ticked) > _LONGEST_GAP or self._runtime.commit_queue.failing:
            self._running_since = self._last_attended = now
        self._ticked = now

    def _store(self, decide: Callable[[Table], Table]) -> None:
        async def store() -> None:
            try:
                await self._commit(decide)
            finally:
                self._storing = False

        self._storing = True
        self._runtime.spawn(store())


def _is_deserted(table: Table) -> bool:
    """Whether a clock is running in a game that all its people have left."""
    if not table.setup.clock or table.setup.paused or table.phase != "playing":
        return False
    people = [seat for seat in table.seats if seat.player and not seat.conceded]
    return bool(people) and not any(map(table.is_here, people))


def _paused_if_deserted(table: Table) -> Table:
    if not _is_deserted(table):
        return table
    return with_setup(table, interruptions.paused(table, time.time(), None))


def _with_fair_clock(table: Table) -> Table:
    """Leave time for a warning, and no more than the whole clock if the system's went back."""
    now = time.time()
    if table.phase != "playing":
        return table
    return with_setup(table, interruptions.with_time_used(table, now, now - table.turn_began))


def _with_proposal_passed(table: Table, now: float) -> Table:
    if table.phase != "playing" or table.setup.proposal is None:
        return table
    return with_setup(
        table, proposals.apply_or_keep_open(table, table.setup, table.setup.proposal, now)
    )


def _as_lobby(table: Table) -> Table:
    return with_setup(table, NextGame().next_setup(table)) if table.called_off else table
