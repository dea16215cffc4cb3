"""Threads for slow work. Each kind has its own pool, so that it cannot hold up the others.

Their priority is not lowered: a thread descheduled while it holds the GIL would stop the server.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from typing import Literal, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from fruitbowl.engine.cpu import usable_cores
from fruitbowl.tables.clients import current_client
from fruitbowl.tables.errors import busy

T = TypeVar("T")
Cost = Literal["cheap", "search", "expensive"]
"""A step of a replay; the search behind one decision; a whole review."""
LONG_GAME = 5000  # Merely replaying this many moves is expensive.
_HALF_THE_CORES = max(1, usable_cores() // 2)


class PoolSize(NamedTuple):
    threads: int
    capacity: int | None = None  # A job beyond this many is refused.
    takes_turns: bool = True  # Each address gets a turn before any gets another.


POOLS = {
    "write": PoolSize(1, takes_turns=False),
    "read": PoolSize(3, takes_turns=False),
    "import": PoolSize(1, takes_turns=False),
    "backup": PoolSize(1, takes_turns=False),
    "load": PoolSize(2),
    "long-load": PoolSize(1),
    "cheap": PoolSize(2, capacity=1024),
    "search": PoolSize(_HALF_THE_CORES, capacity=64),
    "expensive": PoolSize(_HALF_THE_CORES, capacity=16),
    "quick-bot": PoolSize(2),
    "slow-bot": PoolSize(_HALF_THE_CORES),
    "custom-bot": PoolSize(256),  # These threads only wait for other processes.
}


def cost_for(moves: int, usual: Cost) -> Cost:
    return usual if moves < LONG_GAME else "expensive"


class _AddressQueue:
    """The jobs of one address that are waiting to enter the pool's own queue."""

    def __init__(self, places: int) -> None:
        self.places = asyncio.Semaphore(places)
        self.length = 0


class WorkerPool:
    """A few threads and their queue, in which an address has one place for each thread."""

    def __init__(self, size: PoolSize, executor: Executor) -> None:
        self._size, self._executor = size, executor
        self._slots = None if size.capacity is None else threading.Semaphore(size.capacity)
        self._queues: WeakValueDictionary[str, _AddressQueue] = WeakValueDictionary()

    async def run(self, work: Callable[..., T], *args: object) -> T:
        """If the caller is cancelled, a job that has not begun is dropped."""
        client = current_client.get()
        if client is None or client.address is None or not self._size.takes_turns:
            return await asyncio.wrap_future(self._submit(work, args))
        queue, loop = await self._take_place(client.address), asyncio.get_running_loop()
        try:
            job = self._submit(work, args)
        except BaseException:
            queue.places.release()
            raise

        def give_place_back(_: object) -> None:
            with suppress(RuntimeError):  # The event loop is closed if the server has stopped.
                loop.call_soon_threadsafe(queue.places.release)

        job.add_done_callback(give_place_back)
        return await asyncio.wrap_future(job)

    async def _take_place(self, address: str) -> _AddressQueue:
        queue = self._queues.setdefault(address, _AddressQueue(self._size.threads))
        if queue.length == self._size.capacity:
            raise busy()
        queue.length += 1
        try:
            await queue.places.acquire()
        finally:
            queue.length -= 1
        return queue

    def _submit(self, work: Callable[..., T], args: tuple[object, ...]) -> Future[T]:
        slots = self._slots
        if slots is not None and not slots.acquire(blocking=False):
            raise busy()
        job = self._executor.submit(work, *args)
        if slots is not None:  # A job keeps its slot until it ends, even if its caller has left.
            job.add_done_callback(lambda _: slots.release())
        return job

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
