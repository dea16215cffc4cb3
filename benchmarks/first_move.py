"""The wait for the first move with an empty kernel cache, in Chromium and in a terminal.

    uv run --group test python benchmarks/first_move.py

The clock runs from the first page or prompt until the first move is answered. In the browser that
takes in opening a table against a bot, drawing it and closing the welcome, but not the cues that
then show the move. The target is a second. The move's own wait runs from its last tap or key.
"""

import os
import statistics
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.api import GAMES
from tests.serving import ServerProcess
from tests.terminal.keyboard import Terminal
from tests.web.pages.visitors import launch, take_turn

ROUNDS = 5
TARGET = 1.0
PHONE = {"width": 360, "height": 600}


@contextmanager
def empty_cache():
    with TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        yield Path(folder)


def in_a_terminal(name):
    with empty_cache() as folder:
        launched = time.perf_counter()
        with Terminal(folder, "play", name, "--seats=you,medium") as terminal:
            terminal.wait()
            began = time.perf_counter()
            (save := folder / f"{name}-1.json").unlink(missing_ok=True)
            while not save.exists():  # Some moves take several menus.
                sent = time.perf_counter()
                terminal.type("1")
            answered = time.perf_counter()
            return began - launched, answered - began, answered - sent


def in_a_browser(name, browser):
    sent, received = [], []

    def listen(socket):
        socket.on("framesent", lambda _: sent.append(time.perf_counter()))
        socket.on("framereceived", lambda _: received.append(time.perf_counter()))

    with empty_cache() as folder, browser.new_page(viewport=PHONE) as page:
        launched = time.perf_counter()
        with ServerProcess(folder, "--pace=0") as server:
            page.on("websocket", listen)
            page.goto(server.url)
            began = time.perf_counter()
            page.click(f'form:has([name="game"][value="{name}"]) [value="bots"]')
            page.click("#skip")
            page.click("dialog[open] #just-play")
            take_turn(page)
            answered = next(moment for moment in received if moment > sent[0])
            return began - launched, answered - began, answered - sent[0]


def main():
    print("| Where | Game | Launch to first page or prompt | To the answer | The move alone |")
    print("| --- | --- | --- | --- | --- |")
    worst = 0.0
    with sync_playwright() as playwright:
        browser = launch(playwright)
        ways = {"terminal": in_a_terminal, "browser": lambda name: in_a_browser(name, browser)}
        for where, measure in ways.items():
            for name in GAMES:
                rounds = [measure(name) for _ in range(ROUNDS)]
                times = [statistics.median(column) for column in zip(*rounds, strict=True)]
                print(f"| {where} | {name} |", *(f"{it:.2f} s |" for it in times), flush=True)
                worst = max(worst, times[1])
    sys.exit(worst > TARGET)


if __name__ == "__main__":
    main()
