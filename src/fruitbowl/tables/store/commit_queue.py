"""The store as the event loop sees it. Changes that arrive during one commit share the next.

Everything that is stored passes through here, so this is where it counts against the limits of
the address that asked for it.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import sqlalchemy as sa

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.clients import Client, current_client
from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.store import database
from fruitbowl.tables.store.queries import Store
from fruitbowl.tables.store.rows import ChangeWithRows
from fruitbowl.tables.tokens import digest
from fruitbowl.tables.workers import WorkerPool

T = TypeVar("T")
log = logging.getLogger(__name__)
# A statement gets this many seconds. TCP cannot detect a frozen server, whose connections stay
# open.
POSTGRES_PATIENCE = 5.0
_MAX_BATCH = 500
_BATCH_DELAY = 0.002  # A commit costs as much as a move, so a busy server waits for more changes.
_REWRITE_SHARE = 0.01  # Rewriting the file holds up moves, so it gets this share of the time.
_LONG_TEXT, _PAGE = 700, 4096  # SQLite gives the end of a long row a page of its own.
_UNSEEN_ROWS = 512  # This many bytes are charged for what a statement stores besides its arguments.


class CommitQueue:
    def __init__(self, store: Store, writer: WorkerPool, readers: WorkerPool) -> None:
        self.store = store
        self.failing = False
        # Each open table's latest client is charged for automatic changes, such as a move on
        # timeout.
        self.last_clients: dict[str, Client] = {}
        self._files = database.DeletedFileDetector(store.engine)
        self._writer, self._readers = writer, readers
        self._waiting: list[tuple[ChangeWithRows, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._rewrite_wanted, self._next_rewrite = False, 0.0

    def append(self, entry: ChangeWithRows) -> asyncio.Future[bool]:
        """Resolves once the entry is on disk, or to False if its revision was already taken."""
        self._charge_for(entry)
        if entry.listed and (client := current_client.get()) and client.address:
            entry = entry._replace(listed_by=digest(client.address)[:4])
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return stored

    async def read(self, query: Callable[..., T], *args: object) -> T:
        try:
            return await self._run(self._readers, query, *args)
        except sa.exc.SQLAlchemyError as error:
            self._report(error)
            message = phrase("The server cannot reach its tables just now. Try again in a moment.")
            raise Unavailable("no-database", message) from error

    async def write(self, statement: Callable[..., T], *args: object) -> T:
        """Pass what is to be stored as arguments, because they are what the client is charged."""
        if client := current_client.get():
            client.spend("stored", _UNSEEN_ROWS + _disk_space(args))
        return await self.write_unmetered(statement, *args)

    async def erase(self, statement: Callable[..., T], *args: object) -> T:
        """Delete for good. No limit refuses it, and SQLite's files do not keep the old rows."""
        result = await self.write_unmetered(statement, *args)
        self._rewrite_wanted = not self.store.shared
        await self.empty_log()
        await self.rewrite_if_due()
        return result

    async def rewrite_if_due(self) -> None:
        began = time.monotonic()
        if self._rewrite_wanted and began >= self._next_rewrite:
            self._rewrite_wanted, self._next_rewrite = False, math.inf
            try:
                await self.write_unmetered(database.rewrite_if_small, self.store.engine)
            finally:
                self._next_rewrite = began + (time.monotonic() - began) / _REWRITE_SHARE

    async def empty_log(self) -> None:
        await self.write_unmetered(database.empty_log, self.store.engine)

    async def check(self) -> None:
        """Raise `Unavailable` unless a move could be stored now."""
        await self.write_unmetered(database.try_writing, self.store.engine)

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._next_rewrite = 0
        with suppress(Unavailable):
            await self.rewrite_if_due()
        try:
            self._files.check()
        except sa.exc.DisconnectionError as error:
            self._report(error)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._writer.run(self.store.close), self._patience)

    def _charge_for(self, entry: ChangeWithRows) -> None:
        change, asking = entry.change, current_client.get()
        client = asking or self.last_clients.get(change.table_id)
        if client is None or client.address is None:
            return
        if asking and change.setup is not None and not change.moves:
            client.spend("settings")
        client.spend("stored", _disk_space(entry))

    async def write_unmetered(self, statement: Callable[..., T], *args: object) -> T:
        try:
            result = await self._run(self._writer, statement, *args)
            self._files.check()  # The database's files may have been deleted during the commit.
        except sa.exc.SQLAlchemyError as error:
            self._report(error)
            raise _not_saved() from error
        if self.failing:
            self.failing = False
            log.warning("The database works again")
        return result

    async def _run(self, pool: WorkerPool, work: Callable[..., T], *args: object) -> T:
        self._files.check()
        try:
            async with asyncio.timeout(self._patience):
                return await pool.run(work, *args)
        except TimeoutError:
            raise sa.exc.TimeoutError(f"it gave no answer in {self._patience} s") from None

    @property
    def _patience(self) -> float | None:
        return POSTGRES_PATIENCE if self.store.shared else None

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
            try:
                results = await self.write_unmetered(
                    self.store.write, [entry for entry, _ in batch]
                )
            except Exception as error:
                if not isinstance(error, Unavailable):
                    log.exception("A commit failed")
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(_not_saved())
            else:
                for (_, stored), result in zip(batch, results, strict=True):
                    if not stored.done():
                        stored.set_result(result)
            if 2 < len(batch) < _MAX_BATCH:
                await asyncio.sleep(_BATCH_DELAY)
        self._flushing = None

    def _report(self, error: sa.exc.SQLAlchemyError) -> None:
        """Log an outage once, not once for every refused move."""
        if not self.failing:
            self.failing = True
            log.error("The database failed: %s", getattr(error, "orig", error))


def _disk_space(value: object) -> int:
    """Overestimate the bytes that these values take in rows, indexes and half-empty pages."""
    if isinstance(value, str):
        size = len(value.encode(errors="replace"))
        return 2 * size if size < _LONG_TEXT else size + _PAGE
    if isinstance(value, dict):
        return _disk_space(tuple(value.values()))
    if isinstance(value, tuple | list):
        return sum(map(_disk_space, value))
    return 8 if value else 1


def _not_saved() -> Unavailable:
    message = phrase("The server could not save that. Try again in a moment.")
    return Unavailable("not-saved", message)
