"""Kill a loaded server again and again, and check that nothing it acknowledged is lost.

python -m benchmarks.kills [--kills 100] [--tables 24] [--db URL]
"""

import argparse
import asyncio
import json
import random
import secrets
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from fruitbowl.games import retrace
from tests.serving import PATIENCE, ServerProcess

GAMES = {
    "fifty-fruity": {"modules": "random"},
    "fruit-passion": {"set_aside": 45},
    "death-by-cantaloupe": {"turn_limit": 20},
}
FAULTS = ("lost tables", "lost joins", "lost moves", "changed views", "stalled tables")


class Lost(Exception):
    """The server has forgotten something; the argument is one of `FAULTS`."""


class Crowd:
    """Plays game after game, two people and a bot at a table, and audits each record."""

    def __init__(self, url, http):
        self.url = url
        self.http = http
        self.tally = Counter(dict.fromkeys(FAULTS, 0))
        self.going_home = False

    async def keep_playing(self):
        while not self.going_home:
            try:
                await self.play_a_game()
            except* Lost as losses:
                self.tally[losses.exceptions[0].args[0]] += 1

    async def play_a_game(self):
        game = random.choice(list(GAMES))
        seats = random.sample(["human", "human", "random"], 3)
        table = await self.ask("POST", "", game=game, seats=seats, options=GAMES[game], pace=0)
        path = f"/{table['id']}"
        joins = {}
        for name in ("Ada", "Bo"):
            joins[name] = await self.ask("POST", f"{path}/join", name=name, key=secrets.token_hex())
            self.tally["joins"] += 1
        moves, views = [], defaultdict(list)
        async with asyncio.TaskGroup() as players:
            for joined in joins.values():
                players.create_task(self.play_a_seat(path, joined["token"], moves, views))
        self.audit(await self.ask("GET", f"{path}/record"), joins, moves, views)

    async def ask(self, method, path, **body):
        while True:
            with suppress(httpx.TransportError):
                response = await self.http.request(
                    method, f"{self.url}/api/tables{path}", json=body
                )
                if response.is_success:
                    return response.json()
                if response.status_code != 503:
                    raise Lost("lost tables" if response.status_code == 404 else "lost moves")
            await asyncio.sleep(0.25)

    async def play_a_seat(self, path, token, moves, views):
        url = f"ws{self.url.removeprefix('http')}/api/tables{path}/live"
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(url, proxy=None) as socket:
                    await socket.send(json.dumps({"token": token}))
                    if await self.converse(socket, moves, views):
                        return
            await asyncio.sleep(0.25)

    async def converse(self, socket, moves, views):
        sent = None
        async for text in socket:
            now = json.loads(text)
            if "view" not in now:
                raise Lost("lost joins")
            views[now["step"]].append((now["seat"], now["view"]))
            if sent and "error" not in now and now["step"] > sent["step"]:
                moves.append(sent)
                self.tally["moves"] += 1
            sent = None
            if now["outcome"]:
                return True
            if now["legal"]:
                sent = {"step": now["step"], "move": random.choice(now["legal"])}
                await socket.send(json.dumps(sent))
        return False

    def audit(self, record, joins, moves, views):
        """The final record must hold every acknowledged move, and give every view that was sent."""
        tally, played = self.tally, dict(enumerate(record["moves"]))
        tally["games"] += 1
        tally["views"] += sum(map(len, views.values()))
        tally["lost joins"] += sum(record["names"][it["seat"]] != who for who, it in joins.items())
        tally["lost moves"] += sum(played.get(it["step"]) != it["move"] for it in moves)
        for state in retrace(record):
            seen = views.pop(state.step, [])
            tally["changed views"] += sum(state.view(seat).to_dict() != view for seat, view in seen)
        tally["changed views"] += sum(map(len, views.values()))


async def kill_repeatedly(server, kills, tables):
    async with httpx.AsyncClient(timeout=PATIENCE, trust_env=False) as http:
        crowd = Crowd(server.url, http)
        parties = [asyncio.create_task(crowd.keep_playing()) for _ in range(tables)]
        for _ in range(kills):
            under_way = crowd.tally["moves"] + random.randrange(5 * tables, 15 * tables)
            async with asyncio.timeout(PATIENCE):
                while crowd.tally["moves"] < under_way:
                    await asyncio.sleep(0.01)
            await asyncio.to_thread(server.kill)
            crowd.tally["kills"] += 1
            if crowd.tally["kills"] % 10 == 0:
                print(f"{crowd.tally['kills']} kills so far", file=sys.stderr)
            await asyncio.to_thread(server.start)
        crowd.going_home = True
        done, stalled = await asyncio.wait(parties, timeout=PATIENCE / 2)
        for party in done:
            party.result()
        crowd.tally["stalled tables"] = len(stalled)
    return crowd.tally


def run(folder, kills, tables, db=None):
    with ServerProcess(folder, db=db) as server:
        return asyncio.run(kill_repeatedly(server, kills, tables))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=24)
    parser.add_argument("--db", help="a database to use in place of a new SQLite file")
    with tempfile.TemporaryDirectory() as folder:
        tally = run(Path(folder), **vars(parser.parse_args()))
    for name, number in tally.items():
        print(f"{name:15} {number:9,}")
    sys.exit(any(tally[fault] for fault in FAULTS))
