"""Helpers for tests that run the lab in other processes."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from fruitbowl.lab.play.entries import Entry
from fruitbowl.lab.play.match import Match

ROOT = Path(__file__).parents[2]


def bot(name):
    return f"tests.lab.players:{name}"


def match_of(game, levels, games, seed, **more):
    return Match(game, tuple(map(Entry.builtin, levels)), games, seed, **more)


def figures(report):
    """All that a seed decides."""
    return {name: value for name, value in report.items() if name not in ("seconds", "resumed")}


def until(condition, seconds=150):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@contextmanager
def python(*arguments, output=subprocess.PIPE, **environment):
    """A process in a group of its own, as a shell would start it."""
    with subprocess.Popen(
        [sys.executable, "-m", *map(str, arguments)],
        cwd=ROOT,
        env={**os.environ, **environment},
        stdout=output,
        stderr=output,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()
