"""The front page and a player's page, with 50 and with 50,000 finished games.

python -m benchmarks.history

Every game is in the visitor's history, and has a table of its own. They still have a seat at 50
of those tables. The target is at most twice as slow.
"""

import sqlite3
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from tests.api import MEMORY, Api, Direct
from tests.serving import serving
from tests.web.pages.visitors import started, token

SIZES, REQUESTS, TARGET = (50, 50_000), 200, 2
COPY = "printf('%024x', n)"
CHANGED = {"id": COPY, "table_id": COPY, "record_id": COPY, "code": "code || n", "at": "at - n"}


def fill(folder, games):
    """Play one game, store it that many times, and give its first player's id."""
    with serving(folder, pace=0) as server:
        table = started(server, MEMORY, "Ada", "easy", options={"set_aside": 85})
        Direct(server).stand_in(table.id, token("Ada"), 0)
        Direct(server).finish(table.id)
    numbers = "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy LIMIT ?)"
    with closing(sqlite3.connect(folder / "tables.db")) as connection, connection:
        for name in ("tables", "changes", "holders", "records", "results"):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({name})")]
            values = ", ".join(CHANGED.get(column, column) for column in columns)
            rows = f"SELECT {values} FROM copy CROSS JOIN {name}"
            copies = SIZES[0] if name == "holders" else games
            connection.execute(f"{numbers} INSERT INTO {name} {rows}", [copies - 1])
    return table.seats[0].player


def seconds(browser, path):
    began = time.perf_counter()
    browser.get(path).raise_for_status()
    return time.perf_counter() - began


def main():
    with ExitStack() as stack:
        visits = []
        for size in SIZES:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            player, server = fill(folder, size), stack.enter_context(serving(folder))
            browser = Api(server.url, cookies={"fruitbowl-token": token("Ada")})
            visits.append((stack.enter_context(browser), player))
        worst = 0
        for name, path in (("The front page", "/"), ("A player's page", "/player/{}")):
            rounds = [
                [seconds(browser, path.format(player)) for browser, player in visits]
                for _ in range(REQUESTS)
            ]
            few, many = map(median, zip(*rounds, strict=True))
            print(f"{name}: {few * 1e3:.1f} ms and {many * 1e3:.1f} ms, {many / few:.2f}×")
            worst = max(worst, many / few)
    sys.exit(worst > TARGET)


if __name__ == "__main__":
    main()
