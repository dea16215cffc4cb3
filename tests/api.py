"""A program's view of a server, for tests."""

import json
import time
from contextlib import contextmanager, suppress
from typing import NamedTuple

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from fruitbowl.engine.errors import UserError
from fruitbowl.tables import commands
from tests.serving import PATIENCE, wait_for

BLUFF, MEMORY, RACE = "fifty-fruity", "fruit-passion", "death-by-cantaloupe"
GAMES = [BLUFF, MEMORY, RACE]
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


class Seated(NamedTuple):
    id: str
    host: str
    tokens: dict  # by seat


class Live:
    def __init__(self, socket):
        self.socket = socket

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def text(self):
        return self.socket.recv(PATIENCE)

    def next(self):
        return json.loads(self.text())

    def until(self, condition):
        while not condition(message := self.next()):
            pass
        return message


class Api(httpx.Client):
    def __init__(self, url, **options):
        super().__init__(base_url=url, timeout=PATIENCE, verify=False, trust_env=False, **options)
        self.sockets = "ws" + url.removeprefix("http")

    def create(self, game=BLUFF, seats=("human", "human"), **more):
        return self.post("/api/tables", json={"game": game, "seats": seats, **more})

    def join(self, table_id, name, **more):
        return self.post(f"/api/tables/{table_id}/join", content=json.dumps({"name": name, **more}))

    def seated(self, game=BLUFF, seats=("human", "human"), **more):
        created = self.create(game, seats, **more).raise_for_status().json()
        joins = [self.join(created["id"], name).json() for name in NAMES[: seats.count("human")]]
        tokens = {joined["seat"]: joined["token"] for joined in joins}
        return Seated(created["id"], created["host_token"], tokens)

    def look(self, table_id, token=None):
        return self.get(f"/api/tables/{table_id}", headers=bearer(token))

    def move(self, table_id, token, step, move):
        message = {"step": step, "move": move}
        return self.post(f"/api/tables/{table_id}/moves", json=message, headers=bearer(token))

    def record(self, table_id):
        return self.get(f"/api/tables/{table_id}/record")

    def turn(self, table):
        """Wait for a person's move or the end, and give the position as the actor sees it."""

        def ready():
            actor = self.look(table.id).raise_for_status().json()["actor"]
            if actor is None or actor in table.tokens:
                return self.look(table.id, table.tokens.get(actor)).json()
            return None

        return wait_for(ready)

    def play(self, table, moves=10_000):
        """Play the people's first legal moves, to the end or until that many are made."""
        position = self.turn(table)
        while position["legal"] and moves:
            token = table.tokens[position["actor"]]
            self.move(table.id, token, position["step"], position["legal"][0]).raise_for_status()
            position, moves = self.turn(table), moves - 1
        return position

    @contextmanager
    def socket(self, path, **options):
        with connect(self.sockets + path, proxy=None, **{"max_queue": None, **options}) as socket:
            yield Live(socket)

    @contextmanager
    def live(self, table_id, token=None, **options):
        with self.socket(f"/api/tables/{table_id}/live", **options) as live:
            with suppress(ConnectionClosed):  # a refusal can come first, and is still to be read
                live.send(token=token)
            yield live


def bearer(token):
    return {} if token is None else {"Authorization": f"Bearer {token}".strip()}


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


@contextmanager
def refused(code):
    with pytest.raises(UserError) as caught:
        yield
    assert caught.value.code == code


class Direct:
    """A running server's `Tables`, callable without `await`. `set_seat(…)` executes `SetSeat`."""

    def __init__(self, server):
        self.server = server

    def __getattr__(self, name):
        kind = getattr(commands, name.title().replace("_", ""), None)

        def execute(table_id, token, *args, **fields):
            fields.update(zip(kind.__annotations__, args, strict=False))
            return self.server.tables.execute(table_id, token, kind(**fields))

        method = getattr(self.server.tables, name, None) or execute
        return lambda *args, **kwargs: self.server.call(method(*args, **kwargs))

    def players(self, method, *args):
        return self.server.call(getattr(self.server.tables.players, method)(*args))

    def passes(self, method, *args):
        return self.server.call(getattr(self.server.tables.passes, method)(*args))

    def statistics(self, method, *args):
        return self.server.call(getattr(self.server.tables.statistics, method)(*args))

    def react(self, table_id, token, name, seat=None):
        self.server.call(self.server.tables.reactions.send(table_id, token, name, seat))

    def save_game(self, record, token="Uploader"):
        return self.server.call(self.server.tables.saved_games.upload(token, record))

    def saved_game(self, record_id):
        return self.server.call(self.server.tables.saved_games.get(record_id))

    def tick(self, later):
        """Tell every table that this many seconds have passed."""

        async def tick():
            self.server.tables.registry.tick(time.time() + later)

        self.server.call(tick())

    def started(self, game=BLUFF, seats=("human", "human"), **more):
        """A table in play whose tokens are its players' names; the first is the host."""
        table = self.create(game, seats, NAMES[0], autostart=True, **more)
        for name in NAMES[: seats.count("human")]:
            table = self.join(table.id, name, name)
        return table

    def play_again(self, table_id, host=NAMES[0]):
        self.rematch(table_id, host)
        return self.start(table_id, host)

    def decide(self, table_id, decisions=1):
        """Make that many people's moves, and wait for the bots' replies."""
        for _ in range(decisions):
            table = self.settled(table_id)
            self.move(table_id, table.names[table.actor], table.step, table.legal(table.actor)[0])
        return self.settled(table_id)

    def settled(self, table_id):
        """The table once no bot is to move."""
        return wait_for(lambda: not (table := self.get(table_id)).bot_to_move and table)

    def finish(self, table_id):
        def play():
            table = self.get(table_id)
            while table.phase == "playing" and not table.bot_to_move:
                name, move = table.names[table.actor], table.legal(table.actor)[0]
                table = self.move(table_id, name, table.step, move)
            return table if table.phase == "over" else None

        return wait_for(play)

    @contextmanager
    def feed(self, table_id, token):
        subscription = self.server.tables.subscribe(table_id, token)
        feed = self.server.call(subscription.__aenter__())
        try:
            yield lambda: self.server.call(feed.__anext__())
        finally:
            self.server.call(subscription.__aexit__(None, None, None))
