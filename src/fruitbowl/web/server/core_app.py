"""The part of the app that a game needs. Fruitbowl Lite starts with this alone."""

import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from fruitbowl import __version__
from fruitbowl.tables import Tables
from fruitbowl.tables.runtime import Platform, Runtime
from fruitbowl.tables.state.next_revision import Dealer
from fruitbowl.tables.store import Store, default_url
from fruitbowl.web import pages
from fruitbowl.web.server.errors import handle_errors
from fruitbowl.web.server.guard import Guard
from fruitbowl.web.server.limits import Limiter
from fruitbowl.web.server.settings import Settings
from fruitbowl.web.site import Site


def create_core(settings: Settings, deal: Dealer, platform: Platform) -> FastAPI:
    """Open the database now, so that a bad one is a `UserError` before anything is served."""
    database = ExitStack()
    store = Store(database.enter_context(platform.open_database(settings.db or default_url())))
    runtime = Runtime(store, settings.pace, deal, platform)
    tables = Tables(runtime, idle_seconds=settings.idle_seconds, keep_days=settings.keep_days)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with database:
            async with tables:
                yield

    app = FastAPI(
        title="Fruitbowl",
        version=__version__,
        description=(
            "Play at a table over HTTP. The WebSocket at `/api/tables/{id}/live` takes "
            '`{"token"}` first, then moves, and sends a position with `events` on every change.'
        ),
        lifespan=lifespan,
        docs_url=None,  # FastAPI's two documentation pages would load scripts from another host.
        redoc_url=None,
        # Behind a proxy, these redirects would lead to the server's internal address.
        redirect_slashes=False,
    )
    site = Site(settings, tables, Limiter(settings.limits), networked=platform.networked)
    app.state.site = site
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, site=site)
    handle_errors(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Answers as long as the server runs, even while games compile."""
        return {"status": "ok"}

    @app.get("/readyz", responses={503: {"description": "Moves cannot be stored"}})
    async def readiness() -> dict[str, str]:
        """Answers 200 only while moves can be stored."""
        # The check writes at most once a second, however many clients ask.
        this_second = int(time.monotonic())
        await site.shared.once("readiness", this_second, runtime.commit_queue.check)
        return {"status": "ok"}

    pages.install(app)
    return app
