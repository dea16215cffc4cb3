"""What all the tables of a process share."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from fruitbowl.engine.errors import UserError
from fruitbowl.tables.games import Kernels
from fruitbowl.tables.revisions import Dealer
from fruitbowl.tables.store import CommitQueue, Store
from fruitbowl.tables.workers import Cost, WorkerPool, spare_cores

log = logging.getLogger(__name__)


class Runtime:
    def __init__(self, store: Store, pace: float, deal: Dealer) -> None:
        self.store, self.commit_queue = store, CommitQueue(store)
        self.pace, self.deal = pace, deal
        self.kernels = Kernels()
        self.jobs: dict[Cost, WorkerPool] = {
            "cheap": WorkerPool("cheap-job", threads=2, capacity=1024),
            "search": WorkerPool("search", spare_cores(), capacity=64),
            "expensive": WorkerPool("expensive-job", spare_cores(), capacity=16),
        }
        self.loaders = WorkerPool("load", threads=2)
        self.long_loaders = WorkerPool("long-load", threads=1)
        self.quick_bots = WorkerPool("quick-bot", threads=2)
        self.slow_bots = WorkerPool("slow-bot", spare_cores())
        self.custom_bots = WorkerPool(
            "custom-bot", threads=256
        )  # these only wait for other processes
        # Caps the bots' moves in one commit, so that they cannot delay a person's move.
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
        for pool in self.jobs.values():
            pool.close()
        for it in (self.kernels, self.loaders, self.long_loaders, self.quick_bots, self.slow_bots):
            it.close()
        self.custom_bots.close()

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, UserError):
            log.error("A background task failed", exc_info=error)
