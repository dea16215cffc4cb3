"""Other processes on the same PostgreSQL database, reached by LISTEN and NOTIFY.

A notice is only a hint. A missed change is found by `Rooms.heal`, and presence is repeated.
"""

import asyncio
import json
import logging
import threading
import time
from contextlib import suppress
from typing import Any

from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.feed import Reaction
from fruitbowl.tables.room import House, Room
from fruitbowl.tables.rooms import Rooms
from fruitbowl.tables.store.database import POSTGRES_PATIENCE
from fruitbowl.tables.store.queries import CHANNEL, chunks
from fruitbowl.tables.table import Presence

log = logging.getLogger(__name__)
_REPEAT_EVERY = 5.0
_FORGET_AFTER = 16.0  # a process that was killed says no goodbye
_ROOMS_IN_A_NOTICE = 12  # a payload holds 8,000 bytes


class Peers:
    def __init__(self, house: House, rooms: Rooms) -> None:
        self._house = house
        self._store = house.journal.store
        self._rooms = rooms
        self._unannounced: set[Room] = set()
        self._news = asyncio.Event()
        self._stopping = threading.Event()

    def start(self) -> None:
        self._house.on_presence = self._announce
        self._house.spawn(self._send_presence())
        self._house.spawn(self._repeat_presence())
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._listen, args=(loop,), name="listen", daemon=True).start()

    def close(self) -> None:
        self._stopping.set()

    async def react(self, table_id: str, reaction: Reaction) -> None:
        await self._send([{"reaction": [table_id, reaction.seat, reaction.name]}])

    def _announce(self, room: Room) -> None:
        self._unannounced.add(room)
        self._news.set()

    async def _send_presence(self) -> None:
        while await self._news.wait():
            self._news.clear()
            rooms, self._unannounced = self._unannounced, set()
            heads = [(it.table.id, list(it.here.holders), it.here.watchers) for it in rooms]
            await self._send([{"presence": some} for some in chunks(heads, _ROOMS_IN_A_NOTICE)])

    async def _repeat_presence(self) -> None:
        while True:
            await asyncio.sleep(_REPEAT_EVERY)
            long_ago = time.monotonic() - _FORGET_AFTER
            for room in self._rooms.open.values():
                if room.feeds:
                    self._announce(room)
                for peer in [peer for peer, (_, at) in room.elsewhere.items() if at < long_ago]:
                    del room.elsewhere[peer]
                    room.recount()

    async def _send(self, notices: list[dict[str, Any]]) -> None:
        with suppress(Unavailable):
            await self._house.journal.read(self._store.notify, notices)

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        import psycopg

        engine = self._store.engine
        _, address = engine.dialect.create_connect_args(engine.url)
        settings = {**POSTGRES_PATIENCE, **address, "autocommit": True}
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**settings) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=0.5):
                            loop.call_soon_threadsafe(self._hear, notice.payload)
            except psycopg.Error as error:
                log.debug("Cannot listen to the database: %s", error)
                self._stopping.wait(1)
            except RuntimeError:  # the loop has closed
                return

    def _hear(self, payload: str) -> None:
        notice = json.loads(payload)
        if notice["from"] == self._store.name or self._stopping.is_set():
            return
        rooms = self._rooms.open
        for table_id in notice.get("changed", ()):
            if (room := rooms.get(table_id)) and (room.feeds or room.changing):
                self._house.spawn(room.refresh())
        for table_id, holders, watchers in notice.get("presence", ()):
            if room := rooms.get(table_id):
                self._hear_presence(room, notice["from"], Presence(frozenset(holders), watchers))
        if "reaction" in notice:
            table_id, seat, name = notice["reaction"]
            if room := rooms.get(table_id):
                room.react(Reaction(seat, name))

    def _hear_presence(self, room: Room, peer: str, presence: Presence) -> None:
        before, _ = room.elsewhere.get(peer, (None, 0))
        room.elsewhere[peer] = presence, time.monotonic()
        if presence != before:
            room.recount()
            if room.feeds:  # the peer may have only just loaded the table
                self._announce(room)
