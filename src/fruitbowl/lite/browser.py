"""The `Platform` of a browser, which has no threads, no Numba, no disk and no network."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeVar

import sqlalchemy as sa

from fruitbowl.engine.compiler import without_numba
from fruitbowl.tables.runtime import Platform
from fruitbowl.tables.store import database

T = TypeVar("T")

# The file is in memory. What makes a commit last is `Browser.save`, which is all or nothing.
_SQLITE_SETTINGS = (
    "journal_mode = MEMORY",
    "synchronous = OFF",
    "foreign_keys = ON",
    "secure_delete = ON",
)


class Browser(Protocol):
    """What static/worker.js does for Python."""

    database: str
    """The path of a file that holds what was last saved."""
    cookies: str

    def save(self) -> Awaitable[bool]:
        """Store any change to the file for good, or else undo that change and give False."""

    def save_cookies(self, cookies: str) -> Awaitable[bool]: ...

    def replace_database(self, path: str) -> Awaitable[bool]:
        """Store another file as the database, and refuse every later save."""

    def is_persistent(self) -> Awaitable[bool]:
        """Whether the browser has promised to keep what is stored when space runs short."""

    def load_language(self, language: str) -> Awaitable[bool]:
        """Unpack a language's files. It fails if they were never downloaded, and cannot be now."""

    def restart(self, address: str) -> None:
        """Start Python again, and open that route."""


class SavingExecutor(Executor):
    """Runs one job at a time on the event loop, and saves the database before a job is done.

    The next job waits for that too, so nothing can read a change that may yet be undone.
    """

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    def submit(self, work: Callable[..., T], /, *args: Any, **keywords: Any) -> Future[T]:
        job: Future[T] = Future()
        task = asyncio.create_task(self._run(job, lambda: work(*args, **keywords)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return job

    async def _run(self, job: Future[T], work: Callable[[], T]) -> None:
        async with self._turn:
            if not job.set_running_or_notify_cancel():
                return
            try:
                try:
                    result = work()
                finally:
                    saved = await self._browser.save()
                if not saved:
                    raise sa.exc.DisconnectionError("the browser did not store the change")
            except Exception as error:
                job.set_exception(error)
            else:
                job.set_result(result)


@contextmanager
def open_database(location: str) -> Iterator[sa.Engine]:
    engine = database.sqlite_engine(database.parse_database_url(location), _SQLITE_SETTINGS)
    try:
        # Merely importing Alembic would slow every start.
        if database.revision_of(engine) != database.known_revisions()[0]:
            database.migrate(engine, Path(location).name)
        yield engine
    finally:
        engine.dispose()


def platform_of(browser: Browser) -> Platform:
    executor = SavingExecutor(browser)
    return Platform(open_database, lambda threads, name: executor, without_numba, networked=False)
