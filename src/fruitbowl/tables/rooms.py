"""The tables that are in memory: loaded on demand, dropped when idle, deleted when abandoned."""

import asyncio
import logging
import sys
import time
from contextlib import suppress

from fruitbowl.tables.errors import Unavailable, no_such_table
from fruitbowl.tables.games import Kernels
from fruitbowl.tables.room import House, Room, damaged
from fruitbowl.tables.store.queries import chunks
from fruitbowl.tables.table import Table
from fruitbowl.tables.tokens import is_id
from fruitbowl.tables.workers import Lane

log = logging.getLogger(__name__)
HEAL_EVERY = 2.0
_FIRST_CLEARING = 60.0  # not at start-up, which must not depend on how much is stored
_CLEAR_EVERY = 3600.0


class Rooms:
    def __init__(self, house: House, kernels: Kernels) -> None:
        self.open: dict[str, Room] = {}
        self._house = house
        self._journal = house.journal
        self._store = house.journal.store
        self._kernels = kernels
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._loader = Lane("load", threads=2)

    async def get(self, table_id: str) -> Room:
        room = self.open.get(table_id)
        if room is None or room.closed:
            if not is_id(table_id):
                raise no_such_table()
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        room.used = time.monotonic()
        return room

    async def fresh(self, table_id: str) -> Room:
        """The room with all that other processes have stored; in an outage, as we last knew it."""
        room = await self.get(table_id)
        if self._store.shared or room.unsure:
            try:
                await room.refresh()
            except Unavailable:
                if room.closed:
                    raise
        return room

    def add(self, table: Table) -> Room:
        room = self.open[table.id] = Room(self._house, table)
        room.wake_bots()
        return room

    async def _load(self, table_id: str) -> Room:
        try:
            head = await self._journal.read(self._store.head, table_id)
            if head is None:
                raise no_such_table()
            changes = await self._journal.read(self._store.changes_after, table_id, 0)
            try:
                head = head._replace(edition=sys.intern(head.edition))
                await self._kernels.ready(head.game)
                table = await self._loader.run(Table.rebuilt, head, changes)
                if table.chances():
                    raise ValueError("a deal is missing")
            except (ValueError, LookupError, TypeError) as error:
                raise damaged(table_id, error) from error
            return self.add(table)
        finally:
            del self._loading[table_id]

    async def tend(self, idle: float) -> None:
        while True:
            await asyncio.sleep(HEAL_EVERY)
            self.evict(idle)
            with suppress(Unavailable):
                await self.heal()

    def evict(self, idle: float) -> None:
        long_ago = time.monotonic() - idle
        for table_id, room in list(self.open.items()):
            if room.used < long_ago and not room.feeds and not room.changing:
                room.close()  # which also stops bots that play for nobody
                del self.open[table_id]

    async def heal(self) -> None:
        """Catch up where a notification was missed, or a commit's answer was lost."""
        shared = self._store.shared
        rooms = {
            table_id: room
            for table_id, room in self.open.items()
            if room.feeds and (shared or (room.unsure and not room.changing))
        }
        if rooms:
            revisions = await self._journal.read(self._store.revisions, list(rooms))
            for table_id, room in rooms.items():
                if table_id not in revisions:
                    room.close()
                elif revisions[table_id] > room.table.revision:
                    self._house.spawn(room.refresh())

    async def clear_regularly(self, keep: float) -> None:
        await asyncio.sleep(_FIRST_CLEARING)
        while True:
            with suppress(Unavailable):
                await self.clear(before=time.time() - keep)
            await asyncio.sleep(_CLEAR_EVERY)

    async def clear(self, before: float) -> None:
        """Delete what was last used before that time, a little at a time so that play goes on."""
        abandoned = await self._journal.read(self._store.abandoned, before)
        for some in chunks(abandoned, 20):
            for table_id in await self._journal.write(self._store.delete_tables, some, before):
                if room := self.open.pop(table_id, None):
                    room.close()
        await self._journal.write(self._store.delete_uploads, before)
        if abandoned:
            log.info("Cleared away %d abandoned tables", len(abandoned))

    def close(self) -> None:
        for room in self.open.values():
            room.close()
        self._loader.close()
