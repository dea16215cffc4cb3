"""How much one address can add to the database in an hour, by each way of storing things.

python -m benchmarks.storage [--seconds 60] [WAY ...]

Each way gets a server of its own on loopback, with the default limits. The address has already
used up its allowance of bytes, so this measures the rate that it can keep up. Its other limits
are untouched. It fails if a way could store 100 MB in its first hour.
"""

import argparse
import json
import re
import secrets
import sqlite3
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

import fruitbowl
from fruitbowl.box.editor.editing import Editor
from fruitbowl.games import CATALOGUE
from fruitbowl.tables import new_token
from fruitbowl.tables.runtime import NATIVE
from fruitbowl.tables.tokens import new_id
from fruitbowl.web.server.settings import Limits
from tests.api import RACE, Api, Direct
from tests.push_service import PushService, Receiver
from tests.serving import PATIENCE, serving

ADDRESS = "203.0.113.5"  # This is only named in a header. Every connection is on loopback.
TARGET = 100e6
PAUSE = 0.01  # This many seconds between tries stays just under the limit on messages.
STANDARD = CATALOGUE[RACE].standard.to_dict()
ENDLESS = {"game": RACE, "fruits": {"kiwi": [0, 0, 40]}}  # Fifteens never make 100.


def wordy_box():
    return STANDARD | {"assumed": [secrets.token_hex(200) for _ in range(20)]}


class Visitor(Api):
    """The ways of storing things. Each is a generator that yields after every try."""

    def __init__(self, server):
        self.token, self.tables = new_token(), Direct(server)
        self.own = {"X-Forwarded-For": ADDRESS, "Cookie": f"fruitbowl-token={self.token}"}
        super().__init__(server.url, headers=self.own)

    def tables_with_wordy_boxes(self):
        while True:
            yield self.create(RACE, edition=wordy_box())

    def changes_of_a_setting(self):
        table = self.tables.create(RACE, ["human"] * 4, self.token, edition=wordy_box())
        yield from self.commands(table, lambda number: [{"do": "closed", "on": number % 2 == 0}])

    def rematches_of_bots(self):
        setup = {"options": {"turn_limit": 1}, "edition": wordy_box(), "autostart": True}
        table = self.tables.create(RACE, ["random"] * 2, self.token, **setup)

        def rematch(_):
            now = self.tables.get(table.id)
            at = {"number": now.number, "revision": now.revision, "on": True}
            return [{"do": "rematch" if now.phase == "over" else "start", **at}]

        yield from self.commands(table, rematch)

    def endless_games_of_bots(self):
        yield
        setup = {"options": {"turn_limit": 100_000}, "edition": ENDLESS, "pace": 0}
        while not self.create(RACE, ["random"] * 2, **setup).is_success:
            yield
        while True:
            yield

    def moves(self):
        setup = {"options": {"turn_limit": 100_000}, "edition": ENDLESS}
        table = self.tables.started(RACE, **setup)
        while True:
            yield self.move(table.id, table.names[table.actor], table.step, "draw")
            table = self.tables.get(table.id)
            if "draw" not in (legal := table.legal(table.actor)):
                self.move(table.id, table.names[table.actor], table.step, legal[0])
                table = self.tables.get(table.id)

    def uploads(self):
        for seed in count():
            state = fruitbowl.load(RACE, edition=wordy_box(), turn_limit=5).new(seed)
            while state.actor is not None:
                state.play(state.legal_actions()[0])
            yield self.post("/replay", files={"record": ("a.json", json.dumps(state.record()))})

    def saved_boxes(self):
        manifest = CATALOGUE[RACE]
        for number in count():
            box = manifest.read_edition(STANDARD | {"name": f"Box {number}"})
            sheet = {"sheet": Editor.of(manifest, box).packed()}
            yield self.post(f"/box/{RACE}/saved", params=sheet, headers=self.new_device())

    def new_players(self):
        table = self.tables.create(RACE, ["human"] * 4, self.token)
        while True:
            with self.socket(f"/t/{table.id}/live", additional_headers=self.new_device()) as page:
                page.next()
                for command in ({"do": "join", "value": "Eve"}, {"do": "leave", "seat": 0}):
                    page.send(**command)
                    while "refusal" not in (frame := page.next()) and "at" not in frame:
                        pass
            yield

    def keys_and_codes(self):
        while True:
            token = new_token()
            device = self.new_device(token)
            self.post("/who", data={"newcomer": "Eve"}, headers=device)
            for player in self.tables.players("on", token):
                for route in ("key", "pass"):
                    self.post(f"/player/{player.id}/{route}", headers=device)
            yield

    def pad_results(self):
        for number in count():
            names = [f"{secrets.token_hex(8)} {seat}" for seat in range(4)]
            form = {"result_id": new_id(), "names": names, "scores": [number % 100] * 4}
            form["day"] = date.today().isoformat()
            yield self.post(f"/score/{RACE}/result", data=form, headers=self.new_device())

    def subscribed_devices(self):
        """One key brings its player to any number of devices, and each can take notifications."""
        self.post("/who", data={"newcomer": "Eve"})
        [player] = self.tables.players("on", self.token)
        words = re.findall(r"<li>(\w+)</li>", self.post(f"/player/{player.id}/key").text)
        while True:
            device = self.new_device() | {"X-Forwarded-Proto": "https"}
            self.post("/continue", data={"code": " ".join(words)}, headers=device)
            subscription = Receiver(secrets.token_hex(1000)).subscription
            yield self.post("/push/on", json=subscription, headers=device)

    def new_device(self, token=None):
        return self.own | {"Cookie": f"fruitbowl-token={token or new_token()}"}

    def commands(self, table, commands_for):
        with self.socket(f"/t/{table.id}/live", additional_headers=self.own) as page:
            for number in count():
                for command in commands_for(number):
                    page.send(**command)
                page.socket.ping().wait(PATIENCE)  # This keeps the commands from piling up.
                yield


WAYS = (
    "tables_with_wordy_boxes", "changes_of_a_setting", "rematches_of_bots",
    "endless_games_of_bots", "moves", "uploads", "saved_boxes", "new_players", "keys_and_codes",
    "pad_results", "subscribed_devices",
)  # fmt: skip


def size_of(database):
    """Return the database's bytes. The write-ahead log is left out, because it is reused."""
    with closing(sqlite3.connect(database)) as connection:
        pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return connection.execute(pages).fetchone()[0]


def bytes_an_hour(way, seconds):
    """Return what the database grew by in an hour, and what the address was charged for it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        PushService() as push,
        serving(
            Path(folder), pace=0, platform=NATIVE._replace(push_transport=push.transport)
        ) as server,
        Visitor(server) as visitor,
    ):
        tries, database = getattr(visitor, way)(), Path(folder) / "tables.db"
        next(tries)  # The first try also sets the way up.
        use_up_allowance(server)
        before, began = size_of(database), time.monotonic()
        with closing(tries):
            while time.monotonic() - began < seconds:
                next(tries)
                time.sleep(PAUSE)
        hours = (time.monotonic() - began) / 3600
        grown, unused = size_of(database) - before, use_up_allowance(server)
        return grown / hours, Limits.stored - unused / hours


def use_up_allowance(server):
    """Spend the rest of the address's allowance of bytes, and return how much that was."""
    amount, spent = Limits.stored, 0
    while amount > 1000:
        try:
            server.site.limiter.spend(ADDRESS, "stored", amount)
            spent += amount
        except fruitbowl.UserError:
            amount //= 2
    return spent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="WAY", help=", ".join(WAYS))
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    if unknown := set(arguments.ways) - set(WAYS):
        parser.error(f"there is no way {unknown.pop()}")
    ways = arguments.ways or WAYS
    with ProcessPoolExecutor(len(ways)) as pool:
        rates = list(pool.map(bytes_an_hour, ways, [arguments.seconds] * len(ways)))
    print(f"{'MB an hour':26}{'stored':>8}{'charged':>9}")
    for way, (stored, charged) in zip(ways, rates, strict=True):
        print(f"{way.replace('_', ' '):26}{stored / 1e6:8.1f}{charged / 1e6:9.1f}")
    # In its first hour an address can also spend one hour's allowance at once.
    worst = max(2 * Limits.stored * stored / max(charged, 1) for stored, charged in rates)
    print(f"At most {worst / 1e6:.0f} MB in the first hour; the target is under {TARGET / 1e6:.0f}")
    sys.exit(worst >= TARGET or not all(stored for stored, _ in rates))


if __name__ == "__main__":
    main()
