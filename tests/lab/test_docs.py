"""The code in the lab's pages runs, and what the docs say of an opponent is true."""

import doctest
import re

import pytest

import fruitbowl
from fruitbowl import bots
from tests.lab.running import ROOT

DOCS = ROOT / "docs"


@pytest.mark.long
@pytest.mark.parametrize("page", ["lab.md", "language-models.md"])
def test_the_examples_give_what_they_show(page):
    failed, attempted = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.long
def test_the_page_for_a_paper_ends_with_a_table_and_a_figure(model, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (DOCS / "paper.md").read_text("utf-8").replace("games=200", "games=4")
    [dry_run] = re.findall("^fruitbowl (.*)", page, re.M)
    assert "6,000" in run(*dry_run.split()).out
    exec("\n".join(re.findall("```python\n(.*?)```", page, re.S)), {})
    assert len(model.requests) == 3 * 4 * 10
    assert re.search(r"Local & \d+ & \d+ & \d+ & [01]\.\d\d", (tmp_path / "table.tex").read_text())
    assert (tmp_path / "ratings.pdf").read_bytes().startswith(b"%PDF")


def test_hard_0_attacks_only_the_leader_at_a_full_table_as_the_docs_warn():
    assert "it attacks only the leader" in " ".join((DOCS / "bots.md").read_text("utf-8").split())
    game, chosen = fruitbowl.load("death-by-cantaloupe", 4), []
    for seed in range(3):
        state = game.new(seed)
        driver = bots.Driver([bots.create("hard:0", game, seat, seed) for seat in range(4)])
        while state.actor is not None:
            players = state.view(state.actor).players
            victims = {it: players[int(it.split()[1])].points for it in attacks(state)}
            state.play(move := driver.choose(state))
            if move in victims and len(set(victims.values())) > 1:
                chosen.append(victims[move] == max(victims.values()))
    assert len(chosen) > 5
    assert all(chosen)


def attacks(state):
    return [move for move in state.legal_moves() if move.startswith("attack")]
