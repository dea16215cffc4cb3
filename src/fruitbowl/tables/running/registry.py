"""The tables that are in memory: loaded on demand, and dropped when idle."""

import asyncio
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from fruitbowl.tables.clients import current_client
from fruitbowl.tables.commands import Command
from fruitbowl.tables.errors import Unavailable, damaged, no_such_table
from fruitbowl.tables.running.audience import Audience
from fruitbowl.tables.running.live import LiveTable
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.store.queries import chunks
from fruitbowl.tables.tokens import is_id
from fruitbowl.tables.workers import LONG_GAME

RESYNC_EVERY = 2.0
_TICK = 1.0


class Registry:
    def __init__(self, runtime: Runtime) -> None:
        self.open: dict[str, LiveTable] = {}
        self.on_presence: Callable[[Audience], None] = lambda audience: None
        self._runtime, self._store, self._commit_queue = (
            runtime,
            runtime.store,
            runtime.commit_queue,
        )
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    async def get(self, table_id: str) -> LiveTable:
        live = self.open.get(table_id)
        if live is None or live.audience.closed:
            if not is_id(table_id):
                raise no_such_table()
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            live = await asyncio.shield(self._loading[table_id])
        live.used = time.monotonic()
        self._note_client(table_id)
        return live

    async def fresh(self, table_id: str) -> LiveTable:
        """The table with all that other processes have stored; in an outage, as we last knew it."""
        live = await self.get(table_id)
        if self._store.shared or live.unsure:
            try:
                await live.refresh()
            except Unavailable:
                if live.audience.closed:
                    raise
        return live

    async def run(self, table_id: str, device_id: str, command: Command) -> Table:
        """Carry out a command from that device, and give the table once the change is stored."""
        live = await self.get(table_id)
        return await live.change(lambda table: command.run(table, device_id))

    def drop(self, table_ids: Sequence[str]) -> None:
        """Take tables out of memory. Their pages reconnect, and get them as they are stored."""
        for table_id in table_ids:
            if live := self.open.pop(table_id, None):
                live.audience.close()

    async def drop_everywhere(self, table_ids: Sequence[str]) -> None:
        """Make every server drop tables that have been deleted or rewritten in the database."""
        self.drop(table_ids)
        if self._store.shared:
            notices = [{"dropped": some} for some in chunks(table_ids, 200)]
            await self._commit_queue.read(self._store.notify, notices)

    def add(self, table: Table) -> LiveTable:
        live = self.open[table.id] = LiveTable(self._runtime, Audience(table, self.on_presence))
        self._note_client(table.id)
        return live

    def _note_client(self, table_id: str) -> None:
        if client := current_client.get():
            self._commit_queue.last_clients[table_id] = client

    async def _load(self, table_id: str) -> LiveTable:
        try:
            row = await self._commit_queue.read(self._store.table_row, table_id)
            if row is None:
                raise no_such_table()
            changes = await self._commit_queue.read(self._store.changes_after, table_id, 0)
            try:
                row = row._replace(edition=sys.intern(row.edition))
                runtime = self._runtime
                await runtime.kernels.ready(row.game)
                pool = runtime.pools["load" if len(changes) < LONG_GAME else "long-load"]
                table = await pool.run(Table.rebuilt, row, changes)
                if table.chances():
                    raise ValueError("a deal is missing")
            except (ValueError, LookupError, TypeError) as error:
                raise damaged(table_id, error) from error
            return self.add(table)
        finally:
            del self._loading[table_id]

    async def maintain(self, idle: float) -> None:
        while True:
            await asyncio.sleep(RESYNC_EVERY)
            self.evict(idle)
            with suppress(Unavailable):
                await self.resync()
                await self._commit_queue.rewrite_if_due()

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK)
            self.tick(time.time())

    def tick(self, now: float) -> None:
        for live in self.open.values():
            live.timers.tick(now)

    def evict(self, idle: float) -> None:
        long_ago = time.monotonic() - idle
        for table_id, live in list(self.open.items()):
            if live.used < long_ago and not live.audience.feeds and not live.lock.locked():
                # Closing also stops any bots that are playing with nobody connected.
                live.audience.close()
                del self.open[table_id]
        clients = self._commit_queue.last_clients
        for table_id in clients.keys() - self.open.keys():
            del clients[table_id]

    async def resync(self) -> None:
        """Catch up where a notification was missed, or a commit's answer was lost."""
        shared = self._store.shared
        followed = {
            table_id: live
            for table_id, live in self.open.items()
            if live.audience.feeds and (shared or (live.unsure and not live.lock.locked()))
        }
        if followed:
            revisions = await self._commit_queue.read(self._store.revisions, list(followed))
            for table_id, live in followed.items():
                if table_id not in revisions:
                    live.audience.close()
                elif revisions[table_id] > live.table.revision:
                    self._runtime.spawn(live.refresh())

    def close(self) -> None:
        for live in self.open.values():
            live.audience.close()
