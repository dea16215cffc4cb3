"""Fruitbowl beside boardgame.io, on loopback.

python -m benchmarks.load [--quick] [PART ...]

Needs Linux, Node 20 and npm.

Targets: saturated, over twice its file store; a paced p99 below its file store's; flat CPU a move
and under 200 kB a table from 500 to 5,000 tables; a start-up that does not depend on how many
games are stored.
"""

import argparse
import json
import os
import resource
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from types import SimpleNamespace

from tests.api import RACE, Api
from tests.serving import ServerProcess, answers, free_port, wait_for

HERE = Path(__file__).parent
ROUNDS = 5
CONTENDERS = {
    "json": "Fruitbowl, JSON",
    "pages": "Fruitbowl, pages",
    "file": "boardgame.io, files",
    "memory": "boardgame.io, memory",
}


@contextmanager
def contender(kind):
    """Start a fresh server, and yield its process id, its URL and the name of its driver."""
    with tempfile.TemporaryDirectory() as folder:
        if kind in ("json", "pages"):
            server = ServerProcess(Path(folder), "--verbose")
            with server:
                wait_for(lambda: "Every game and bot is ready" in server.log.read_text())
                yield server.process.pid, server.url, kind
            return
        port = free_port()
        command = ["node", HERE / "boardgame.js", str(port), *([folder] if kind == "file" else [])]
        environment = os.environ | {"NODE_ENV": "production"}
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                wait_for(lambda: answers(f"http://127.0.0.1:{port}/games"))
                yield process.pid, f"http://127.0.0.1:{port}", "boardgame"
            finally:
                process.kill()


def usage(pid):
    """Return a process's CPU seconds and resident bytes."""
    stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    cpu = (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")
    return cpu, int(stat[21]) * resource.getpagesize()


def measure(kind, tables, seconds, interval, bot_tables=0):
    with contender(kind) as (pid, url, driver), Api(url) as api:
        for _ in range(bot_tables):
            api.create(RACE, ["hard:10"] * 4, pace=0).raise_for_status()
        command = ["node", HERE / "crowd.js", driver, url, *map(str, (tables, seconds, interval))]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as crowd:
            crowd.stdout.readline()
            before, _ = usage(pid)
            result = SimpleNamespace(**json.loads(crowd.stdout.readline()))
            after, result.memory = usage(pid)
    result.cpu = (after - before) / result.moves
    print(
        f"  {CONTENDERS[kind]:21} {tables:5} tables {result.rate:6,.0f} moves/s"
        f"  p50 {result.p50:6.1f} ms  p99 {result.p99:6.1f} ms"
        f"  {result.cpu * 1e6:5.0f} µs CPU and {result.bytes:6,.0f} bytes a move"
        f"  {result.memory / 1e6:4.0f} MB",
        flush=True,
    )
    return result


def saturated(tables, seconds):
    """Every table moves as fast as it can."""
    rates = {kind: measure(kind, tables, seconds, 0).rate for kind in ("json", "file", "memory")}
    for peer in ("file", "memory"):
        print(f"  JSON / {CONTENDERS[peer]}: {rates['json'] / rates[peer]:.2f}×")


def paced(tables, seconds):
    """One move a second at every table, in several rounds, since one stall can decide a p99."""
    rounds = in_turns(("json", "file", "memory"), tables, seconds)
    ours, theirs = (median(it[kind].p99 for it in rounds) for kind in ("json", "file"))
    lower = sum(it["json"].p99 < it["file"].p99 for it in rounds)
    print(
        f"  p99 of {CONTENDERS['json']} / {CONTENDERS['file']}: {ours / theirs:.2f}×,"
        f" lower in {lower} of {len(rounds)} rounds"
    )


def pages(tables, seconds):
    """The same pace as rendered pages and as JSON, at half the tables."""
    rounds = in_turns(("pages", "json"), tables // 2, seconds)
    for figure, name in (("bytes", "Bytes"), ("cpu", "CPU")):
        ratios = [vars(it["pages"])[figure] / vars(it["json"])[figure] for it in rounds]
        print(
            f"  {name} a move, pages / JSON: {median(ratios):.2f}×"
            f" ({min(ratios):.2f} to {max(ratios):.2f})"
        )


def in_turns(kinds, tables, seconds):
    """Rounds in which each contender plays one move a second at every table."""
    rounds = [
        {kind: measure(kind, tables, seconds, 1) for kind in kinds}
        for _ in range(min(seconds, ROUNDS))  # A quick run has only one round.
    ]
    for kind in kinds:
        p50, p99 = (median(vars(it[kind])[share] for it in rounds) for share in ("p50", "p99"))
        print(f"  {CONTENDERS[kind]:21} medians  p50 {p50:6.1f} ms  p99 {p99:6.1f} ms")
    return rounds


def thinking(tables, seconds):
    """One move a second at every table, beside tables of `hard:10` bots that never pause."""
    measure("json", tables, seconds, 1, bot_tables=tables // 5)


def scale(tables, seconds):
    """The same moves a second, spread over ten times the tables."""
    few, many = measure("json", tables, seconds, 1), measure("json", 10 * tables, seconds, 10)
    growth = (many.memory - few.memory) / (9 * tables)
    print(f"  CPU a move: {many.cpu / few.cpu:.2f}×; memory: {growth / 1e3:.0f} kB a table")


def startup(tables, _):
    """Seconds to the first answer and to a stored table, with one stored game and with many."""
    with tempfile.TemporaryDirectory() as folder:
        server = ServerProcess(Path(folder))
        with server, Api(server.url) as api:
            api.play(table := api.seated())
        for copies in (0, 100 * tables):
            multiply(Path(folder) / "tables.db", copies)
            began = time.perf_counter()
            with server, Api(server.url) as api:
                answered = time.perf_counter() - began
                api.look(table.id).raise_for_status()
                loaded = time.perf_counter() - began
            print(f"  {copies + 1:7,} games: answers in {answered:.2f} s, plays in {loaded:.2f} s")


def multiply(database, copies):
    """Store the database's one game that many more times."""
    rest = {
        "tables": "code || n, salt, game, edition, custom_edition",
        "changes": "revision, at, setup, moves, actor, edition",
        "records": "at, record, uploaded, owner",
    }
    numbers = "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy LIMIT ?)"
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, columns in rest.items():
            rows = f"SELECT printf('%024x', n), {columns} FROM copy CROSS JOIN {table}"
            connection.execute(f"{numbers} INSERT INTO {table} {rows}", [copies])
        connection.commit()


def main():
    parts = {part.__name__: part for part in (saturated, paced, pages, thinking, scale, startup)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--quick", action="store_true", help="only check that it runs")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    if not (HERE / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=HERE, check=True)
    for name in arguments.parts or parts:
        print(f"{name}: {parts[name].__doc__}", flush=True)
        parts[name](*((20, 1) if arguments.quick else (500, 15)))


if __name__ == "__main__":
    main()
