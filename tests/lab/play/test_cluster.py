import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

import fruitbowl
from fruitbowl.lab import simulate, tournament
from tests.lab.running import bot, figures, python, until

GAME = fruitbowl.load("fifty-fruity")


@pytest.mark.slow
@pytest.mark.service
def test_a_worker_killed_in_the_middle_of_a_block_changes_nothing(tmp_path, monkeypatch):
    folder, contact = tmp_path / "reports", tmp_path / "scheduler.json"
    folder.mkdir()
    monkeypatch.setenv("LAB_FOLDER", str(folder))
    match = GAME, [bot("Hangs"), "random"], 800, 7
    expected = figures(simulate(*match).to_dict())
    with ThreadPoolExecutor(1) as background, ExitStack() as running:

        def start(role, *flags, **environment):
            loopback = "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"
            command = "dask", role, *loopback, "--scheduler-file", contact, *flags
            return running.enter_context(python(*command, output=subprocess.DEVNULL, **environment))

        start("scheduler", "--port", 0)
        until(lambda: contact.exists() and contact.read_text().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        flags = "--no-nanny", "--nthreads", 1, "--local-directory", tmp_path
        doomed = start("worker", *flags, LAB_HANG="1")
        playing = background.submit(simulate, *match, cluster=address)
        until(lambda: (folder / str(doomed.pid)).exists() or playing.done())
        survivor = start("worker", *flags)
        until(lambda: (folder / str(survivor.pid)).exists() or playing.done())
        assert not playing.done(), playing.result()
        doomed.kill()
        assert figures(playing.result(timeout=150).to_dict()) == expected

        bots, results = [bot("First"), bot("Learner"), "random"], []
        for where in (None, address):
            standings = tournament(GAME, bots, 4, 7, records=tmp_path / "games", cluster=where)
            results.append((figures(standings.to_dict()), (tmp_path / "games").read_text()))
        assert results[0] == results[1]


def test_an_address_that_is_none_is_refused():
    with pytest.raises(fruitbowl.UserError, match='Cannot reach the Dask scheduler at "what://"'):
        simulate(GAME, ["random"] * 2, cluster="what://")


def test_without_dask_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(fruitbowl.UserError, match=r"pip install '.\[cluster\]"):
        simulate(GAME, ["random"] * 2, cluster="what://")
