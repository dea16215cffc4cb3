"""A table in memory. A change is decided, then stored, and only then published."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace

from fruitbowl.engine.errors import UserError
from fruitbowl.tables.errors import busy, damaged, no_such_table
from fruitbowl.tables.history import results
from fruitbowl.tables.push.news import notifications_for
from fruitbowl.tables.running.audience import Audience
from fruitbowl.tables.running.bot_turns import BotTurns
from fruitbowl.tables.running.timers import Timers
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state import next_revision
from fruitbowl.tables.state.table import Table

log = logging.getLogger(__name__)
# A change is tried this often, because another process may store the same revision first.
_MAX_ATTEMPTS = 20


class LiveTable:
    def __init__(self, runtime: Runtime, audience: Audience) -> None:
        self.audience = audience
        self.used = time.monotonic()
        # This is true after a failed commit that may have stored its change all the same.
        self.unsure = False
        self.lock = asyncio.Lock()
        self._runtime = runtime
        self._bots = BotTurns(runtime, audience, self.change)
        self._bots.wake()
        self.timers = Timers(runtime, audience, self.change, self._bots)

    @property
    def table(self) -> Table:
        return self.audience.table

    async def change(self, decide: Callable[[Table], Table]) -> Table:
        """Store and publish the table that `decide` gives, even if the caller is cancelled."""
        return await asyncio.shield(self._change(decide))

    async def refresh(self) -> None:
        """Publish the revisions that only the store has."""
        async with self.lock:
            await self._catch_up()

    async def _change(self, decide: Callable[[Table], Table]) -> Table:
        async with self.lock:
            if self.unsure:
                await self._catch_up()
            for _ in range(_MAX_ATTEMPTS):
                try:
                    proposed = decide(self.table)
                except UserError:
                    if await self._was_behind():
                        continue
                    raise
                if proposed is self.table:
                    if not await self._was_behind():
                        return self.table
                elif await self._commit(proposed):
                    return self.table
                elif not await self._catch_up():
                    raise no_such_table()
            raise busy()

    async def _commit(self, table: Table) -> bool:
        runtime = self._runtime
        begins = table.phase == "playing" and self.table.phase != "playing"
        if begins and len(table.seats) == 1 and (player := table.seats[0].player):
            key = player, table.game_name, results.rules_key(table, 0)
            best = await runtime.commit_queue.read(runtime.store.history.best_score, *key)
            table = replace(table, setup=replace(table.setup, best=best))
        table, entry = next_revision.complete_revision(self.table, table, runtime.deal)
        if news := notifications_for(self.table, table):
            entry = entry._replace(notifications=news)
        self.unsure = True
        stored = await runtime.commit_queue.append(entry)
        self.unsure = False
        if stored:
            self._publish(table)
            if news:
                runtime.notifications_stored.set()
            if entry.saved:
                log.info("Table %s finished game %d", table.id[:6], table.number)
        return stored

    async def _was_behind(self) -> bool:
        return self._runtime.store.shared and await self._catch_up()

    async def _catch_up(self) -> bool:
        runtime, table = self._runtime, self.table
        changes = await runtime.commit_queue.read(
            runtime.store.changes_after, table.id, table.revision
        )
        for change in changes:
            try:
                table = self.table.after(change)
            except ValueError as error:
                self.audience.close()
                raise damaged(table.id, error) from error
            self._publish(table)
        self.unsure = False
        return bool(changes)

    def _publish(self, table: Table) -> None:
        self.audience.publish(table)
        self._bots.wake()
        if table.called_off:
            self.timers.reopen_lobby()
