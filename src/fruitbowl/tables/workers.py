"""Threads for slow work, arranged so that no kind of it can hold up the others, or play.

They keep the usual priority: one that the system set aside while it held the GIL would stop all.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from fruitbowl.engine.machine import cores
from fruitbowl.tables.errors import busy

T = TypeVar("T")


class Lane:
    """A few threads and their queue. With `room`, a job that would wait too long is refused."""

    def __init__(self, name: str, threads: int, room: int | None = None) -> None:
        self._pool = ThreadPoolExecutor(threads, name)
        self._room = None if room is None else threading.Semaphore(room)

    async def run(self, work: Callable[..., T], *args: object) -> T:
        room = self._room
        if room is not None and not room.acquire(blocking=False):
            raise busy()
        job = self._pool.submit(work, *args)
        if room is not None:  # a job keeps its place until it ends, even if its caller has left
            job.add_done_callback(lambda _: room.release())
        return await asyncio.wrap_future(job)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def spare_cores() -> int:
    return max(1, cores() // 2)
