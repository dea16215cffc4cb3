"""Clearing away abandoned tables, records that nobody owns, and old copies of the database."""

import asyncio
import logging
import math
import time
from contextlib import suppress

from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.running.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.store import snapshots
from fruitbowl.tables.store.database import file_of
from fruitbowl.tables.store.owner import clearing
from fruitbowl.tables.store.owner.clearing import DAY
from fruitbowl.tables.store.queries import chunks

log = logging.getLogger(__name__)
KEEP_COPIES_DAYS = 30
# The first check also waits this many seconds, so that stored data cannot disturb start-up.
_LOOK_EVERY = 60.0
_AT_A_TIME = 20


class Clearing:
    """Ages are counted in days on which the server ran, so a wrong clock deletes nothing."""

    def __init__(self, runtime: Runtime, registry: Registry, keep_days: float) -> None:
        self._queue, self._engine = runtime.commit_queue, runtime.store.engine
        self._registry, self._keep_days = registry, keep_days
        self._last_day = -math.inf

    async def keep_going(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            with suppress(Unavailable):
                await self.once_a_day(time.time())

    async def once_a_day(self, now: float) -> None:
        if abs(now - self._last_day) < DAY:
            return
        last_day = await self._queue.write(clearing.note_day, self._engine, now)
        if self._keep_days and (before := await self._days_ago(math.ceil(self._keep_days))):
            await self.clear(before)
        database = file_of(self._engine.url)
        if database and (before := await self._days_ago(KEEP_COPIES_DAYS)):
            try:
                snapshots.delete_upgrade_copies(database, before)
            except OSError as error:
                log.warning("Cannot delete an old copy of the database: %s", error)
        self._last_day = last_day

    async def clear(self, before: float) -> None:
        """Delete what was last used before that time, a little at a time so that play goes on."""
        queue, engine, deleted = self._queue, self._engine, 0
        in_use = {key for key, live in self._registry.open.items() if live.audience.feeds}
        abandoned = set(await queue.read(clearing.abandoned_tables, engine, before)) - in_use
        for some in chunks(list(abandoned), _AT_A_TIME):
            gone = await queue.write(clearing.delete_abandoned, engine, some, before)
            await self._registry.drop_everywhere(gone)
            deleted += len(gone)
        expired = await queue.read(clearing.expired_records, engine, before)
        for some in chunks(expired, _AT_A_TIME):
            await queue.write(clearing.delete_records, engine, some)
        if deleted or expired:
            # SQLite's file shrinks only once its write-ahead log has been emptied.
            await queue.empty_log()
            log.info("Cleared away %d tables and %d records", deleted, len(expired))

    async def _days_ago(self, days: int) -> float | None:
        return await self._queue.read(clearing.days_ago, self._engine, days)
