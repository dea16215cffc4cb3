"""Players who go on while their server is killed again and again, and then audit its records."""

import asyncio
import json
import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from fruitbowl.games import replay_steps
from fruitbowl.tables import new_token
from tests.serving import PATIENCE, ServerProcess

GAMES = {
    "fifty-fruity": {"modules": "random"},
    "fruit-passion": {"set_aside": 45},
    "death-by-cantaloupe": {"turn_limit": 20},
}
FAULTS = (
    "lost tables", "lost joins", "lost moves", "lost changes",
    "changed views", "changed deadlines", "stalled tables", "tracebacks",
)  # fmt: skip
DOZING = 0.1  # the share of moves that are left to the clock, where there is one


class Lost(Exception):
    """The server has forgotten something; the argument is one of `FAULTS`."""


async def persist(attempt, *args):
    """Try until the server has stayed up for long enough."""
    while True:
        with suppress(OSError, WebSocketException, httpx.TransportError):
            if result := await attempt(*args):
                return result
        await asyncio.sleep(0.25)


class Crowd:
    """Opens table after table, and audits each game's record."""

    def __init__(self, url, http):
        self.url = url
        self.http = http
        self.tally = Counter(dict.fromkeys(FAULTS, 0))
        self.going_home = False

    async def keep_playing(self):
        while not self.going_home:
            try:
                await Evening(self).play()
            except* Lost as losses:
                self.tally[losses.exceptions[0].args[0]] += 1

    async def ask(self, method, path, token=None, **body):
        """The answer, which is a refusal only for a move that came too late."""

        async def attempt():
            url, bearer = f"{self.url}/api/tables{path}", {"Authorization": f"Bearer {token}"}
            response = await self.http.request(method, url, json=body, headers=token and bearer)
            if response.status_code not in (200, 409, 503):
                raise Lost("lost tables" if response.status_code == 404 else "lost moves")
            return response.status_code != 503 and response.json()

        return await persist(attempt)

    def audit(self, record, joins, moves, views):
        """The final record must hold every acknowledged move, and give every view that was sent."""
        tally, played = self.tally, dict(enumerate(record["moves"]))
        tally["games"] += 1
        tally["views"] += sum(map(len, views.values()))
        tally["lost joins"] += sum(record["names"][it["seat"]] != who for who, it in joins.items())
        tally["lost moves"] += sum(played.get(it["step"]) != it["move"] for it in moves)
        for state in replay_steps(record):
            seen = views.pop(state.step, [])
            tally["changed views"] += sum(state.view(seat).to_dict() != view for seat, view in seen)
        tally["changed views"] += sum(map(len, views.values()))


class Evening:
    """Two people and a bot play a few different games at one table, some against the clock."""

    def __init__(self, crowd):
        self.crowd, self.tally = crowd, crowd.tally
        self.sockets = f"ws{crowd.url.removeprefix('http')}"
        self.revision = 0  # the latest that anybody has heard of
        self.clocked = False

    async def play(self):
        game, seats = random.choice(list(GAMES)), random.sample(["human", "human", "random"], 3)
        table = await self.crowd.ask(
            "POST", "", game=game, seats=seats, options=GAMES[game], pace=0
        )
        self.id, self.tokens = table["id"], {"Ada": table["host_token"], "Bo": new_token()}
        for name in self.tokens:
            await self.command(name, "join", value=name)
            self.tally["joins"] += 1
        await self.play_a_game(game)
        while not self.crowd.going_home and random.random() < 0.8:
            game = random.choice([other for other in GAMES if other != game])
            self.clocked = random.random() < 0.5
            form = {name: str(value) for name, value in GAMES[game].items()}
            await self.command("Bo", "next-game")
            await self.command("Ada", "game", value=game)
            await self.command("Ada", "rules", form=form)
            await self.command("Ada", "clock", value="2" if self.clocked else "")
            await self.command("Ada", "start")
            self.tally["changes of game"] += 1
            await self.play_a_game(game)

    async def play_a_game(self, game):
        self.joins, self.moves, self.views = {}, [], defaultdict(list)
        async with asyncio.TaskGroup() as players:
            for name in self.tokens:
                players.create_task(persist(self.play_a_seat, name))
        record = await self.crowd.ask("GET", f"/{self.id}/record")
        self.tally["lost changes"] += record["game"] != game
        self.crowd.audit(record, self.joins, self.moves, self.views)

    async def command(self, name, do, **fields):
        await persist(self.send, name, {"do": do, **fields})

    async def send(self, name, command):
        """A page's commands are carried out in turn, so a reaction shows that this one is done."""
        async with self.page(name) as (socket, shown):
            await socket.send(json.dumps(command | shown["at"]))
            await socket.send(json.dumps({"do": "react", "value": "clap"}))
            while "reaction" not in (frame := json.loads(await socket.recv())):
                if "at" not in frame:
                    return False
                self.heard(frame["at"]["revision"])
        return True

    async def play_a_seat(self, name):
        known = self.revision
        async with connect(f"{self.sockets}/api/tables/{self.id}/live", proxy=None) as socket:
            await socket.send(json.dumps({"token": self.tokens[name]}))
            async for text in socket:
                now = json.loads(text)
                if now.get("seat") is None:
                    raise Lost("lost joins")
                self.heard(now["revision"], at_least=known)
                self.joins.setdefault(name, now)
                self.views[now["step"]].append((now["seat"], now["view"]))
                if now["outcome"]:
                    return True
                if now["legal"] and self.clocked and random.random() < DOZING:
                    await self.doze(name, now["step"])
                elif now["legal"]:
                    await self.move(
                        name, {"step": now["step"], "move": random.choice(now["legal"])}
                    )
        return False

    async def move(self, name, move):
        answer = await self.crowd.ask("POST", f"/{self.id}/moves", self.tokens[name], **move)
        if "error" not in answer:
            self.heard(answer["revision"])
            self.moves.append(move)
            self.tally["moves"] += 1

    async def doze(self, name, step):
        """Wait for the clock to move, and check that each server names the same deadline."""
        earliest, latest = [], []

        async def has_moved():
            asked = time.time()
            async with self.page(name) as (socket, frame):
                while frame.get("at", {"step": step})["step"] == step:
                    if "clock" in frame:
                        earliest.append(asked + frame["clock"] - 0.05)  # it is rounded
                        latest.append(time.time() + frame["clock"] + 0.05)
                    frame = json.loads(await socket.recv())
            return True

        await persist(has_moved)
        self.tally["deadlines"] += 1
        self.tally["changed deadlines"] += bool(earliest) and max(earliest) > min(latest)

    @asynccontextmanager
    async def page(self, name):
        """Give a page's socket and its first frame."""
        url, known = f"{self.sockets}/t/{self.id}/live", self.revision
        cookie = {"Cookie": f"fruitbowl-token={self.tokens[name]}"}
        async with connect(url, proxy=None, additional_headers=cookie) as socket:
            frame = json.loads(await socket.recv())
            if "at" not in frame:
                raise Lost("lost tables") if frame.get("gone") else ConnectionError(frame)
            self.heard(frame["at"]["revision"], at_least=known)
            yield socket, frame

    def heard(self, revision, at_least=0):
        if revision < at_least:
            raise Lost("lost changes")
        self.revision = max(self.revision, revision)


@contextmanager
def running(launcher):
    """A server, which is killed at the end of the block."""
    print(file=launcher.stdin, flush=True)
    server = int(launcher.stdout.readline())
    try:
        yield
    finally:
        os.kill(server, signal.SIGKILL)


async def kill_repeatedly(launcher, url, kills, tables):
    async with httpx.AsyncClient(timeout=PATIENCE, trust_env=False) as http:
        crowd = Crowd(url, http)
        parties = [asyncio.create_task(crowd.keep_playing()) for _ in range(tables)]
        for _ in range(kills):
            under_way = crowd.tally["moves"] + random.randrange(tables, 10 * tables)
            with running(launcher):
                async with asyncio.timeout(PATIENCE):
                    while crowd.tally["moves"] < under_way:
                        await asyncio.sleep(0.01)
            crowd.tally["kills"] += 1
            if crowd.tally["kills"] % 10 == 0:
                print(dict(+crowd.tally), file=sys.stderr)
        crowd.going_home = True
        with running(launcher):
            done, stalled = await asyncio.wait(parties, timeout=PATIENCE)
        for party in done:
            party.result()
        crowd.tally["stalled tables"] = len(stalled)
    return crowd.tally


def run(folder, kills, tables, db=None):
    server = ServerProcess(folder, db=db)
    command = [sys.executable, Path(__file__).with_name("launcher.py"), *server.command[3:]]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with server.log.open("w") as log, subprocess.Popen(command, stderr=log, **pipes) as launcher:
        tally = asyncio.run(kill_repeatedly(launcher, server.url, kills, tables))
    tally["tracebacks"] = server.log.read_text().count("Traceback")
    return tally
