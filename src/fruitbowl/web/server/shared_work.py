"""Work that many people ask for at once, such as the review of a game, is done once."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

T = TypeVar("T")
KEPT = 32  # This many results of each kind are kept.


class SharedWork:
    def __init__(self) -> None:
        self._kinds: dict[Hashable, dict[Hashable, asyncio.Task[Any]]] = defaultdict(dict)
        self._callers: Counter[asyncio.Task[Any]] = Counter()

    async def once(
        self, kind: Hashable, key: Hashable, start: Callable[[], Coroutine[Any, Any, T]]
    ) -> T:
        """Wait for the job with that key, starting it if need be. Results are cached; errors not.

        The job is cancelled when the last of its callers is.
        """
        jobs = self._kinds[kind]

        def ended(job: asyncio.Task[T]) -> None:
            if (job.cancelled() or job.exception()) and jobs.get(key) is job:
                del jobs[key]
            for stale in [old for old in jobs if jobs[old].done()][:-KEPT]:
                del jobs[stale]

        job: asyncio.Task[T] | None = jobs.pop(key, None)
        if job is None:
            job = asyncio.create_task(start())
            job.add_done_callback(ended)
        jobs[key] = job  # The dict is ordered from the least to the most recently used.
        self._callers[job] += 1
        try:
            return await asyncio.shield(job)
        finally:
            self._callers[job] -= 1
            if not self._callers[job]:
                del self._callers[job]
                if job.cancel() and jobs.get(key) is job:
                    del jobs[key]
