"""A server whose time stands still until a test moves it, with no threads and no chance.

The tables, the database and the pages are the real ones, so a seed replays a whole evening.
"""

import asyncio
import json
import random
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

import sqlalchemy as sa
from starlette.websockets import WebSocket

from fruitbowl.tables import Tables
from fruitbowl.tables.commands import Join
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.store import Store
from fruitbowl.tables.store.database import open_database
from fruitbowl.tables.workers import WorkerPool
from fruitbowl.web.pages.table.routes import live
from fruitbowl.web.server.limits import Limiter
from fruitbowl.web.server.settings import Settings
from fruitbowl.web.site import Site

PACE = 1
_LONGEST_STEP = 2
_TURNS_OF_THE_LOOP = 40  # more than the longest chain of awaits


def token(name):
    return name.replace(" ", "_").ljust(32, "_")


class StillLoop(asyncio.SelectorEventLoop):
    now = 0.0

    def time(self):
        return self.now


class FlakyStore(Store):
    fault = None  # "refused", or "unanswered" for a commit that is stored all the same

    def write(self, entries):
        stored = None if self.fault == "refused" else super().write(entries)
        if self.fault:
            raise sa.exc.OperationalError("COMMIT", None, OSError(self.fault))
        return stored


async def _in_this_thread(pool, work, *args):
    await asyncio.sleep(0)
    return work(*args)


class Simulation(ExitStack):
    def __init__(self, seed=0):
        super().__init__()
        folder = self.enter_context(TemporaryDirectory())
        self.engine = self.enter_context(open_database(f"{folder}/tables.db"))
        self.rng, self.pages = random.Random(seed), []
        self.loop, self.epoch = StillLoop(), 1.8e9
        self.callback(self.loop.close)
        for target, replacement in {
            "time.time": lambda: self.epoch + self.loop.now,
            "secrets.choice": self.rng.choice,
            "secrets.randbits": self.rng.getrandbits,
        }.items():
            self.enter_context(patch(target, replacement))
        self.enter_context(patch.object(WorkerPool, "run", _in_this_thread))
        self._start()
        self.callback(self._stop)

    def run(self, coroutine):
        """Give its result, once all that it set off has been done too."""
        try:
            return self.loop.run_until_complete(coroutine)
        finally:
            self.loop.run_until_complete(self._settle())

    def wait(self, seconds):
        """Let time pass in steps that are short enough for a server that is awake."""
        while seconds > _LONGEST_STEP:
            self.suspend(_LONGEST_STEP)
            seconds -= _LONGEST_STEP
        self.suspend(seconds)

    def suspend(self, seconds):
        self.loop.now += seconds
        self.run(asyncio.sleep(0))

    def started(self, game, seats, host=None, **more):
        """A table in play. A seat is a bot's level, a name, or "Kit@Ada" on Ada's device."""
        people = [seat for seat in seats if seat[0].isupper()]
        kinds = ["human" if seat in people else seat for seat in seats]
        hosting = token(host or people[0])
        table = self.run(self.tables.create(game, kinds, hosting, autostart=True, **more))
        for person in people:
            table = self.send(table.id, person.split("@")[-1], Join(name=person.split("@")[0]))
        return table

    def send(self, table_id, name, command):
        return self.run(self.tables.execute(table_id, token(name), command))

    def table(self, table_id):
        return self.run(self.tables.get(table_id))

    def restart(self):
        self._stop()
        self._start()

    def open_page(self, table_id, token):
        self.pages.append(page := Page(self, table_id, token))
        self.wait(0)
        return page

    def close_pages(self, pages):
        for page in list(pages):
            self.pages.remove(page)
            page.inbox.put_nowait({"type": "websocket.disconnect", "code": 1001})
            self.run(page.serving)

    async def _settle(self):
        for _ in range(_TURNS_OF_THE_LOOP):
            await asyncio.sleep(0)

    def _deal(self, chances):
        return self.rng.choices(list(chances), list(chances.values()))[0]

    def _start(self):
        self.store, settings = FlakyStore(self.engine), Settings()
        self.tables = Tables(Runtime(self.store, PACE, self._deal), idle_seconds=600, keep_days=0)
        self.site = Site(settings, self.tables, Limiter(settings.limits))
        self.run(self.tables.__aenter__())

    def _stop(self):
        try:
            self.close_pages(self.pages)
        finally:
            self.run(self.tables.__aexit__())


class Page:
    """A browser's socket. `frames` are all that it has been sent."""

    def __init__(self, simulation, table_id, token):
        self.token, self.frames, self.inbox = token, [], asyncio.Queue()
        self._simulation = simulation
        scope = {
            "type": "websocket",
            "app": SimpleNamespace(state=SimpleNamespace(site=simulation.site)),
            "path": f"/t/{table_id}/live",
            "query_string": b"",
            "headers": [(b"host", b"club"), (b"cookie", f"fruitbowl-token={token}".encode())],
        }
        self.inbox.put_nowait({"type": "websocket.connect"})
        socket = WebSocket(scope, self.inbox.get, self._hear)
        self.serving = simulation.loop.create_task(live(socket, table_id))

    @property
    def text(self):
        return json.dumps(self.frames, ensure_ascii=False)

    def send(self, do, **fields):
        shown = next((frame["at"] for frame in reversed(self.frames) if "at" in frame), {})
        text = json.dumps({"do": do, **shown, **fields})
        self.inbox.put_nowait({"type": "websocket.receive", "text": text})
        self._simulation.wait(0)

    async def _hear(self, message):
        if "text" in message:
            self.frames.append(json.loads(message["text"]))
