"""Work that needs compiled code. While it waits for the compiler, it holds none of our threads."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

from starlette.requests import Request

from fruitbowl.engine.compiler import NotCompiled, run_if_compiled
from fruitbowl.tables.workers import Cost
from fruitbowl.web.site import site_of

T = TypeVar("T")


async def compiled_work(
    request: Request,
    job: Callable[..., T],
    *args: object,
    key: Hashable,
    cost: Cost = "expensive",
    wait: bool = True,
) -> T:
    """All who give the same `key` share one run of the job.

    Without `wait` this raises `NotCompiled`, so that the page can say so and ask again.
    """
    site = site_of(request)
    start = partial(site.tables.work, run_if_compiled, job, *args, cost=cost)
    while True:
        try:
            result: T = await site.shared.once(job, key, start)
            return result
        except NotCompiled as missing:
            if not wait:
                raise
            await asyncio.shield(asyncio.wrap_future(missing.ready))  # others wait for it too
