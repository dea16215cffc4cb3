"""docs/agents.md works as it is written, from training to a game on a phone."""

import json
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from tests.serving import ServerProcess
from tests.web.pages.visitors import Visitors, connected, finish

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/agents.md").read_text().partition("## With a stock learner")[0]


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def play_on_a_phone(chromium, url):
    visit = Visitors(chromium)
    page = visit(url)
    form = page.get_by_role("form", name="Death by Cantaloupe")
    form.get_by_text("Bots and house rules").click()
    form.locator("[name=level]").select_option("Learner")
    form.locator("[name=turn_limit]").fill("4")
    form.locator("[value=bots]").click()
    page.get_by_role("button", name="Skip").click()
    finish(connected(page))
    visit.close()
    assert visit.problems == []


@pytest.mark.slow
def test_an_agent_is_trained_ranked_played_against_and_learnt_from(
    chromium, run, tmp_path, monkeypatch
):
    commands = map(shlex.split, "".join(blocks("sh")).splitlines())
    install, train, rank, serve, export, simulate = commands
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # its threads spin on a busy machine
    monkeypatch.setenv("FRUITBOWL_DB", str(tmp_path / "tables.db"))
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    assert install[-1].strip(".[]") in extras

    subprocess.run([sys.executable, *train[1:], "--rounds", "1", "--games", "2"], check=True)
    ranking = json.loads(run(*rank[1:], "--games", 2, "--workers", 1, "--json").out)
    assert ranking["ratings"].keys() == {"examples.learn:Learner", "easy", "medium"}
    assert "examples.learn:Learner" in (tmp_path / "ranking.html").read_text()

    on_loopback = [word.replace("0.0.0.0", "127.0.0.1") for word in serve[2:]]
    with ServerProcess(tmp_path, *on_loopback, "--pace", "0", "--bot-timeout", "200") as server:
        play_on_a_phone(chromium, server.url)
        run(*export[1:])
    with closing(sqlite3.connect("tables.db")) as db:
        assert {bot for (bot,) in db.execute("SELECT bot FROM results")} == {None, "Learner"}
    assert "stand-in" not in server.log.read_text()

    played = json.loads(run(*simulate[1:], "--games", 2, "--json").out)
    exec(blocks("python")[0], data := {})
    assert len(data["observations"]) == len(data["actions"]) == played["decisions"]
    assert data["masks"][range(played["decisions"]), data["actions"]].all()
    assert len(list(data["decisions"]("people.jsonl"))) == 2 * 4  # a turn is a draw and a card
