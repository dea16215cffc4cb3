"""The store as the event loop sees it. Changes that arrive during one commit share the next."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

import sqlalchemy as sa

from fruitbowl.engine.phrases import phrase
from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.store.database import OpenFiles
from fruitbowl.tables.store.queries import Store
from fruitbowl.tables.store.rows import Entry
from fruitbowl.tables.workers import WorkerPool

T = TypeVar("T")
log = logging.getLogger(__name__)
_MAX_BATCH = 500
_BATCH_DELAY = 0.002  # a commit costs as much as a move, so a busy server waits for more changes


class CommitQueue:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.failing = False
        self._files = OpenFiles(store.engine)
        self._writer = WorkerPool("write", threads=1)
        self._readers = WorkerPool("read", threads=3)
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def append(self, entry: Entry) -> asyncio.Future[bool]:
        """Resolves once the entry is on disk, or to False if its revision was already taken."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return stored

    async def read(self, query: Callable[..., T], *args: object) -> T:
        try:
            self._files.check()
            return await self._readers.run(query, *args)
        except sa.exc.SQLAlchemyError as error:
            self._report(error)
            message = phrase("The server cannot reach its tables just now. Try again in a moment.")
            raise Unavailable("no-database", message) from error

    async def write(self, statement: Callable[..., T], *args: object) -> T:
        try:
            self._files.check()
            result = await self._writer.run(statement, *args)
            self._files.check()  # they may have gone during the commit
        except sa.exc.SQLAlchemyError as error:
            self._report(error)
            raise _not_saved() from error
        if self.failing:
            self.failing = False
            log.warning("The database works again")
        return result

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        try:
            self._files.check()
        except sa.exc.DisconnectionError as error:
            self._report(error)
        await self._writer.run(self.store.close)
        self._writer.close()
        self._readers.close()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
            try:
                results = await self.write(self.store.write, [entry for entry, _ in batch])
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


def _not_saved() -> Unavailable:
    message = phrase("The server could not save that. Try again in a moment.")
    return Unavailable("not-saved", message)
