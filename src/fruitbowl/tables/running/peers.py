"""Other processes on the same PostgreSQL database, reached by LISTEN and NOTIFY.

A notice is only a hint. A missed change is found by `Registry.resync`, and presence is repeated.
"""

import asyncio
import json
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.running.audience import Audience
from fruitbowl.tables.running.feed import Reaction
from fruitbowl.tables.running.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state.table import Presence
from fruitbowl.tables.store.database import POSTGRES_TIMEOUTS
from fruitbowl.tables.store.queries import CHANNEL

log = logging.getLogger(__name__)
_REPEAT_EVERY = 5.0
# A silent peer is forgotten after this many seconds, since a killed one sends no last notice.
_FORGET_AFTER = 16.0
_NOTICE_BYTES = 7800  # PostgreSQL limits a NOTIFY payload to 8,000 bytes.


class Peers:
    def __init__(self, runtime: Runtime, registry: Registry) -> None:
        self._runtime, self._store, self._registry = runtime, runtime.store, registry
        self._unannounced: set[Audience] = set()
        self._news = asyncio.Event()
        self._stopping = threading.Event()

    def start(self) -> None:
        self._registry.on_presence = self._announce
        self._runtime.spawn(self._send_presence())
        self._runtime.spawn(self._repeat_presence())
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._listen, args=(loop,), name="listen", daemon=True).start()

    def close(self) -> None:
        self._stopping.set()

    async def react(self, table_id: str, reaction: Reaction) -> None:
        await self._send([{"reaction": [table_id, reaction.seat, reaction.name]}])

    def _announce(self, audience: Audience) -> None:
        self._unannounced.add(audience)
        self._news.set()

    async def _send_presence(self) -> None:
        while await self._news.wait():
            self._news.clear()
            changed, self._unannounced = self._unannounced, set()
            counts = [(it.table.id, list(it.local.devices), it.local.watchers) for it in changed]
            await self._send([{"presence": some} for some in _in_notices(counts)])

    async def _repeat_presence(self) -> None:
        while True:
            await asyncio.sleep(_REPEAT_EVERY)
            long_ago = time.monotonic() - _FORGET_AFTER
            for audience in (live.audience for live in self._registry.open.values()):
                if audience.feeds:
                    self._announce(audience)
                for peer, (_, heard) in list(audience.remote.items()):
                    if heard < long_ago:
                        del audience.remote[peer]
                        audience.recount()

    async def _send(self, notices: list[dict[str, Any]]) -> None:
        with suppress(Unavailable):
            await self._runtime.commit_queue.read(self._store.notify, notices)

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        import psycopg

        engine = self._store.engine
        _, address = engine.dialect.create_connect_args(engine.url)
        settings = {**POSTGRES_TIMEOUTS, **address, "autocommit": True}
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
            except RuntimeError:  # The event loop has closed.
                return

    def _hear(self, payload: str) -> None:
        notice = json.loads(payload)
        if notice["from"] == self._store.name or self._stopping.is_set():
            return
        self._registry.drop(notice.get("dropped", ()))
        tables = self._registry.open
        for table_id in notice.get("changed", ()):
            if (live := tables.get(table_id)) and (live.audience.feeds or live.lock.locked()):
                self._runtime.spawn(live.refresh())
        for table_id, devices, watchers in notice.get("presence", ()):
            if live := tables.get(table_id):
                presence = Presence(frozenset(devices), watchers)
                self._hear_presence(live.audience, notice["from"], presence)
        if "reaction" in notice:
            table_id, seat, name = notice["reaction"]
            if live := tables.get(table_id):
                live.audience.react(Reaction(seat, name))

    def _hear_presence(self, audience: Audience, peer: str, presence: Presence) -> None:
        before, _ = audience.remote.get(peer, (None, 0))
        audience.remote[peer] = presence, time.monotonic()
        if presence != before:
            audience.recount()
            # The peer may have only just loaded the table, and not know who is connected here.
            if audience.feeds:
                self._announce(audience)


def _in_notices(counts: list[Any]) -> Iterator[list[Any]]:
    some: list[Any] = []
    size = 0
    for count in counts:
        length = len(json.dumps(count)) + 2
        if some and size + length > _NOTICE_BYTES:
            yield some
            some, size = [], 0
        some.append(count)
        size += length
    yield some
