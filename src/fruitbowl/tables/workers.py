"""Threads for slow work. Each kind has its own pool, so that it cannot hold up the others.

Their priority is not lowered: a thread descheduled while it holds the GIL would stop the server.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, TypeVar

from fruitbowl.engine.machine import cores
from fruitbowl.tables.errors import busy

T = TypeVar("T")
Cost = Literal["cheap", "search", "expensive"]
"""A step of a replay; the search behind one decision; a whole review."""
LONG_GAME = 5000  # moves. Merely replaying that many is expensive.


def cost_for(moves: int, usual: Cost) -> Cost:
    return usual if moves < LONG_GAME else "expensive"


class WorkerPool:
    """A few threads and their queue. A job beyond the `capacity` is refused."""

    def __init__(self, name: str, threads: int, capacity: int | None = None) -> None:
        self._pool = ThreadPoolExecutor(threads, name)
        self._slots = None if capacity is None else threading.Semaphore(capacity)

    async def run(self, work: Callable[..., T], *args: object) -> T:
        slots = self._slots
        if slots is not None and not slots.acquire(blocking=False):
            raise busy()
        job = self._pool.submit(work, *args)
        if slots is not None:  # a job keeps its place until it ends, even if its caller has left
            job.add_done_callback(lambda _: slots.release())
        return await asyncio.wrap_future(job)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def spare_cores() -> int:
    return max(1, cores() // 2)
