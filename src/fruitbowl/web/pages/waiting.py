"""Work that needs compiled code. While it waits for the compiler, it holds none of our threads."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from starlette.requests import Request

from fruitbowl.engine.compiler import NotCompiled, if_compiled
from fruitbowl.web.site import site_of

T = TypeVar("T")


async def compiled_work(request: Request, job: Callable[..., T], *args: object, wait: bool) -> T:
    """Without `wait` this raises `NotCompiled`, so that the page can say so and ask again."""
    while True:
        try:
            return await site_of(request).tables.work(if_compiled, job, *args)
        except NotCompiled as missing:
            if not wait:
                raise
            await asyncio.shield(asyncio.wrap_future(missing.ready))  # others wait for it too
