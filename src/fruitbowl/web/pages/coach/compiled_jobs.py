"""Runs jobs that need compiled code, without occupying a thread while the compiler works."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

from starlette.requests import Request

from fruitbowl.engine.compiler import NotCompiled, run_if_compiled
from fruitbowl.tables.workers import Cost
from fruitbowl.web.site import site_of

T = TypeVar("T")


async def run_when_compiled(
    request: Request,
    job: Callable[..., T],
    *args: object,
    key: Hashable,
    cost: Cost = "expensive",
    wait: bool = True,
) -> T:
    """Run a job in a worker pool. Callers that give the same `key` share one run.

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
            # It is shielded because other requests may be waiting for the same kernel.
            await asyncio.shield(asyncio.wrap_future(missing.ready))
