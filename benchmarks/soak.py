"""Keep a server lightly loaded for a long time, and check that nothing creeps up. Needs Linux.

python -m benchmarks.soak [--minutes 20] [--tables 8]
"""

import argparse
import asyncio
import json
import os
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

import httpx
from websockets.asyncio.client import connect

from benchmarks.load.__main__ import usage
from fruitbowl.tables import new_token
from tests.kills.crowd import GAMES
from tests.serving import PATIENCE, ServerProcess

SAMPLES = 20
WARM_UP_SAMPLES = 5
SECONDS_BEFORE_A_MOVE = 0.1
# After the warm-up, each measure may grow by this factor from the first third to the last.
MOST_GROWTH = {"MB": 1.05, "threads": 1.1, "files": 1.25, "ms a move": 1.5, "CPU ms a move": 1.25}
# Tables leave memory after a minute, not ten, so that most of the run is in the steady state.
SERVER = """
import sys
from fruitbowl.web.server.run import run
from fruitbowl.web.server.settings import Settings
settings = Settings(port=int(sys.argv[1]), db=sys.argv[2], pace=0.1, idle_seconds=60)
run(settings, any_port=False, browser=False, verbose=False)
"""


class Page:
    """A table's page, which knows the latest frame."""

    def __init__(self, socket):
        self.socket, self.frame = socket, None

    async def send(self, do, **fields):
        await self.socket.send(json.dumps({"do": do, **self.frame["at"], **fields}))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while self.frame is None or not condition(self.frame):
                message = json.loads(await self.socket.recv())
                if "at" not in message:
                    raise RuntimeError(message)
                self.frame = message


class Club:
    """Two people, a bot and a watcher at each table. They play a few games, or walk away."""

    def __init__(self, url, http):
        self.url, self.http = url, http
        self.tally, self.move_times = Counter(), []

    async def keep_playing(self):
        while True:
            async with AsyncExitStack() as pages:
                await self.evening(pages)

    async def evening(self, pages):
        game = random.choice(list(GAMES))
        body = {"game": game, "seats": ["human", "human", "medium"], "options": GAMES[game]}
        table = (await self.http.post(f"{self.url}/api/tables", json=body)).json()
        self.tally["tables"] += 1
        tokens = table["host_token"], new_token(), new_token()
        host, guest, watcher = [await self.open(pages, table["id"], token) for token in tokens]
        await host.send("join", value="Ada")
        await host.until(lambda frame: not frame["watching"])
        if random.random() < 0.1:
            self.tally["lobbies abandoned"] += 1
            return
        await guest.send("join", value="Bo")
        most_moves = random.randrange(150)  # Each person walks away after this many moves.
        while True:
            async with asyncio.TaskGroup() as group:
                seats = [group.create_task(self.play(page, most_moves)) for page in (host, guest)]
                watching = group.create_task(self.play(watcher, 1))
                await asyncio.wait(seats, return_when=asyncio.FIRST_COMPLETED)
                if not all(seat.result() for seat in seats if seat.done()):
                    for task in (*seats, watching):
                        task.cancel()
                    self.tally["games abandoned"] += 1
                    return
            self.tally["games finished"] += 1
            if random.random() < 0.4:
                return
            for page in (host, guest):
                await page.send("next-game")
                await page.until(lambda frame: frame["phase"] == "lobby")
            game = random.choice([other for other in GAMES if other != game])
            await host.send("game", value=game)
            await host.send("start")
            await watcher.until(lambda frame: frame["phase"] == "playing")
            self.tally["changes of game"] += 1

    async def open(self, pages, table_id, token):
        url, cookie = f"{self.url}/t/{table_id}", {"Cookie": f"fruitbowl-token={token}"}
        (await self.http.get(url, headers=cookie)).raise_for_status()
        live = f"ws{url.removeprefix('http')}/live"
        socket = connect(live, proxy=None, additional_headers=cookie, max_queue=None)
        page = Page(await pages.enter_async_context(socket))
        await page.until(bool)
        return page

    async def play(self, page, most_moves):
        """Play up to that many moves, and return whether the game ended."""
        for _ in range(most_moves):
            await page.until(lambda frame: frame["legal"] or frame["phase"] == "over")
            if page.frame["phase"] == "over":
                return True
            await asyncio.sleep(SECONDS_BEFORE_A_MOVE)
            step, began = page.frame["at"]["step"], time.perf_counter()
            await page.send("move", value=random.choice(page.frame["legal"]))
            await page.until(lambda frame, step=step: frame["at"]["step"] > step)
            self.move_times.append(time.perf_counter() - began)
            self.tally["moves"] += 1
        return False


async def watch(pid, club, seconds):
    samples, cpu = [], usage(pid)[0]
    print(*(f"{name:>13}" for name in ("minute", *MOST_GROWTH, "load")))
    for number in range(1, SAMPLES + 1):
        await asyncio.sleep(seconds / SAMPLES)
        times, club.move_times = club.move_times or [float("nan")], []
        before, (cpu, memory) = cpu, usage(pid)
        threads, files = (len(list(Path(f"/proc/{pid}/{it}").iterdir())) for it in ("task", "fd"))
        row = memory / 1e6, threads, files, median(times) * 1e3, (cpu - before) / len(times) * 1e3
        samples.append(dict(zip(MOST_GROWTH, row, strict=True)))
        shown = number * seconds / SAMPLES / 60, *row, os.getloadavg()[0]
        print(*(f"{figure:13.1f}" for figure in shown), flush=True)
    return samples[WARM_UP_SAMPLES:]


async def soak(server, minutes, tables):
    async with httpx.AsyncClient(timeout=PATIENCE, trust_env=False) as http:
        club = Club(server.url, http)
        async with asyncio.TaskGroup() as group:
            parties = [group.create_task(club.keep_playing()) for _ in range(tables)]
            samples = await watch(server.process.pid, club, minutes * 60)
            for party in parties:
                party.cancel()
    return samples, club.tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--tables", type=int, default=8)
    with tempfile.TemporaryDirectory() as folder:
        server = ServerProcess(Path(folder))
        server.command = [sys.executable, "-c", SERVER, str(server.port), f"{folder}/tables.db"]
        with server:
            samples, tally = asyncio.run(soak(server, **vars(parser.parse_args())))
        failures = server.log.read_text().count("Traceback")
    print(", ".join(f"{number:,} {name}" for name, number in tally.items()))
    print(f"{failures} tracebacks in the server's log")
    third, flat = len(samples) // 3, not failures
    for name, most in MOST_GROWTH.items():
        early, late = (
            median(it[name] for it in part) for part in (samples[:third], samples[-third:])
        )
        print(f"{name:13} {early:7.1f} to {late:7.1f}  {late / early:.2f}×, at most {most}×")
        flat &= late / early <= most
    sys.exit(not flat)


if __name__ == "__main__":
    main()
