"""The ladder of each game: its names, its characters and the order of its rungs."""

import json
import os
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

import fruitbowl
from fruitbowl import bots
from fruitbowl.bots.compiled import compiled_bots
from fruitbowl.bots.level import MoveCost
from fruitbowl.bots.name import BotName
from fruitbowl.games import CATALOGUE, replay_steps
from fruitbowl.lab import simulate, tournament
from fruitbowl.tables import CHARACTERS
from tests.bots.seating import played
from tests.positions import GAMES

RUNGS = [rung for name in GAMES for rung in CATALOGUE[name].ladder]


@pytest.mark.parametrize("name", GAMES)
def test_the_named_levels_are_rungs_and_all_below_hard_play_compiled(name):
    game, ladder = fruitbowl.load(name), CATALOGUE[name].ladder
    assert [rung.number for rung in ladder] == list(range(1, len(ladder) + 1))
    assert 4 <= len(ladder) <= 8
    assert [rung.same_as for rung in ladder if rung.same_as] == ["easy", "medium", "hard"]
    for rung in ladder:
        bot = pickle.loads(pickle.dumps(bots.create(rung.numbered, game, 0)))
        assert type(bot) is type(bots.create(rung.bot, game, 0))
        is_quick = BotName(rung.numbered).cost(game.listing) is MoveCost.QUICK
        assert is_quick == (rung.numbered in compiled_bots(game)) == (rung.bot != "hard")


@pytest.mark.parametrize("name", ["level", "level:0", "level:9", "level:01", "level:x"])
def test_a_rung_that_does_not_exist_is_refused_with_those_that_do(name):
    with pytest.raises(fruitbowl.UserError, match="level:1 to level:8"):
        bots.create(name, fruitbowl.load("fruit-passion"), 0)


def test_every_opponent_has_a_name_and_a_face_of_its_own():
    faces = [*CHARACTERS, *(rung.character for rung in RUNGS)]
    assert len(set(faces)) == len(faces)
    assert len({rung.name for rung in RUNGS}) == len(RUNGS)
    for name in GAMES:
        drawn = (CATALOGUE[name].board_folder / "characters.svg").read_text()
        assert set(re.findall('id="character-(.*?)"', drawn)) == {
            rung.character for rung in CATALOGUE[name].ladder
        }


def test_the_manifests_odds_are_the_documented_ones():
    page = (Path(__file__).parents[2] / "docs/benchmarks.md").read_text("utf-8")
    for rung in RUNGS:
        row = re.search(rf"^\| `{rung.numbered}` {rung.name}\b.*", page, re.M)[0]
        assert f"| {rung.wins:.1%} (" in row


@pytest.mark.parametrize("name", GAMES)
def test_each_quick_rung_beats_the_one_below_as_often_as_its_manifest_says(name):
    listing = CATALOGUE[name]
    for lower, rung in pairwise(listing.ladder[:-1]):
        edition, options = listing.deck_against(rung)
        game = fruitbowl.load(name, edition=edition, **options)
        wins = simulate(game, [rung.numbered, lower.numbered], 4000, seed=1).entries[0].wins.value
        assert 0.55 < wins < 0.8
        assert wins == pytest.approx(rung.wins, abs=0.03)


def test_a_beginner_at_cantaloupe_chooses_the_same_whoever_is_ahead():
    game = fruitbowl.load("death-by-cantaloupe")
    for level in ("level:1", "level:2", "level:3"):
        bot = bots.create(level, game, 0, seed=1)
        for state in replay_steps(played(game, [level]).record()):
            if state.actor == 0:
                view = state.view(0)
                me, other = view.players
                twins = (replace(view, players=(me, replace(other, points=it))) for it in (0, 95))
                assert len({bot.choose(twin, state.legal_moves()) for twin in twins}) == 1


@pytest.mark.long
def test_the_quick_rungs_play_as_plain_python():
    script = """
import fruitbowl
from fruitbowl import bots, games
for name, listing in games.CATALOGUE.items():
    game = fruitbowl.load(name)
    for rung in listing.ladder[:-1]:
        seated = [bots.create(rung.numbered, game, seat, 1) for seat in range(2)]
        print(bots.Driver(seated).play(game.new(1)).scores)
"""
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.splitlines() == [
        str(played(fruitbowl.load(name), [rung.numbered], 1).outcome.scores)
        for name in GAMES
        for rung in CATALOGUE[name].ladder[:-1]
    ]


def test_a_rung_is_reported_recorded_and_rated_by_the_lab(tmp_path):
    game, records = fruitbowl.load("fifty-fruity"), tmp_path / "games.jsonl"
    by_number, by_name = (
        simulate(game, ["level:1", it], 20, seed=1) for it in ("level:5", "medium")
    )
    assert by_number.score == by_name.score
    assert "level:1 v1, level:5 v1" in str(by_number)
    simulate(game, ["level:1", "level:5"], 2, seed=1, records=records)
    for line in records.read_text().splitlines():
        assert sorted(json.loads(line)["names"]) == ["level:1", "level:5"]
    ratings = tournament(game, ["level:1", "level:5", "honest"], games=20, seed=1).ratings
    assert ratings["level:1"] < ratings["level:5"] == 1000
