"""What all the tables of a process share."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import sqlalchemy as sa

from fruitbowl.engine.compiler import in_background
from fruitbowl.engine.compiler.background import CompilerProcess
from fruitbowl.engine.errors import UserError
from fruitbowl.tables.games import Kernels
from fruitbowl.tables.state.next_revision import Dealer
from fruitbowl.tables.store import CommitQueue, Store
from fruitbowl.tables.store.database import open_database
from fruitbowl.tables.workers import POOLS, WorkerPool

log = logging.getLogger(__name__)


class Platform(NamedTuple):
    """All that differs between a server and Fruitbowl Lite, which runs inside a browser."""

    open_database: Callable[[str], AbstractContextManager[sa.Engine]] = open_database
    executor: Callable[[int, str], Executor] = ThreadPoolExecutor
    """Makes a pool from its number of threads and its name."""
    compiling: Callable[[], AbstractContextManager[CompilerProcess | None]] = in_background
    networked: bool = True
    """Whether another device can ever reach these tables."""
    push_transport: Callable[[], Any] | None = None
    """Makes the httpx transport that leads to push services. None is httpx's own."""


NATIVE = Platform()


class Runtime:
    def __init__(
        self, store: Store, pace: float, deal: Dealer, platform: Platform = NATIVE
    ) -> None:
        self.store, self.pace, self.deal = store, pace, deal
        self.platform = platform
        self.notifications_stored = asyncio.Event()
        self.pools = {
            name: WorkerPool(size, platform.executor(size.threads, name))
            for name, size in POOLS.items()
        }
        self.commit_queue = CommitQueue(store, self.pools["write"], self.pools["read"])
        self.kernels = Kernels(self.pools["import"], platform.compiling())
        # This caps the bots' moves in one commit, so that they cannot delay a person's move.
        self.bot_moves = asyncio.Semaphore(32)
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run something in the background, until it ends or the server stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.commit_queue.close()
        self.kernels.close()
        for pool in self.pools.values():
            pool.close()

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, UserError):
            log.error("A background task failed", exc_info=error)
