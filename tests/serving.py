"""Real servers for tests: one in a thread, which a test can reach into, and one to be killed."""

import asyncio
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import httpx

from fruitbowl.tables.runtime import NATIVE
from fruitbowl.tables.state.next_revision import fair_deal
from fruitbowl.web.server.app import create_app
from fruitbowl.web.server.listening import Server, listen
from fruitbowl.web.server.settings import Settings

PATIENCE = 240  # a cold compile on a busy machine


class Running:
    def __init__(self, site):
        self.site = site
        self.tables = site.tables
        self.port = site.settings.port
        self.url = f"http://127.0.0.1:{self.port}"
        self.loop = None

    def call(self, coroutine):
        """Run a coroutine on the server's loop, and give its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)


@contextmanager
def serving(folder, *, deal=fair_deal, platform=NATIVE, port=0, **settings):
    with listen("127.0.0.1", port) as listener:
        settings = {"db": str(folder / "tables.db"), "port": listener.getsockname()[1], **settings}
        app = create_app(Settings(**settings), deal, platform)
        running, started = Running(app.state.site), threading.Event()

        def on_start():
            running.loop = asyncio.get_running_loop()
            started.set()

        server = Server(app, on_start)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            assert started.wait(PATIENCE)
            yield running
        finally:
            server.should_exit = True
            thread.join(PATIENCE)


class ServerProcess:
    """`fruitbowl serve`. It comes back on the same port and database after `kill` and `start`."""

    def __init__(self, folder, *arguments, db=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self.command = [sys.executable, "-m", "fruitbowl", "serve", "--no-browser", *arguments]
        self.command += ["--port", str(self.port), "--db", str(db or folder / "tables.db")]
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log)
        wait_for(self._answers)

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        return answers(f"{self.url}/healthz")

    def kill(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def answers(url):
    try:
        return httpx.get(url, verify=False, trust_env=False).is_success
    except httpx.TransportError:
        return False


def wait_for(condition, patience=PATIENCE):
    """Poll until the condition gives something true, and give that."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result
