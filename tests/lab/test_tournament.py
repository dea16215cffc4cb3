import json
import math
import os
import re
import shutil
import signal
from collections import Counter
from functools import partial

import choix
import numpy as np
import pytest

import fruitbowl
from fruitbowl import lab
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.lab.stats import bradley_terry, plackett_luce
from fruitbowl.lab.stats.bradley_terry import Pairing, rate
from fruitbowl.lab.stats.intervals import Estimate, Sums, rate_of
from fruitbowl.lab.tournaments import Tournament
from fruitbowl.lab.variants import Rules
from fruitbowl.tables.history.ratings import POINTS_A_LOGIT, ladder_ratings
from tests.lab.running import ROOT, bot, figures, python, until

NAME = "fruit-passion"
SHORT = NAME, "--option", "set_aside=89"
FIRST, LEARNER = bot("First"), bot("Learner")


@pytest.fixture(autouse=True)
def few_draws(monkeypatch):
    monkeypatch.setattr(bradley_terry, "_DRAWS", 60)


@pytest.fixture
def tournament(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return partial(run, "tournament", *SHORT, "--workers", 1)


def pairing(one, other, wins, games):
    sums = Sums(0, 0, 0, 0, 0, 0).plus(wins, 1, 1).plus(games - wins, 1, 0)
    return Pairing(one, other, games, rate_of(sums, None, 1))


def test_a_rating_gives_the_odds_and_the_ladder_does_not_move():
    ladder = {"low": 900, "high": 1100}
    expected = 1 / (1 + math.exp(-100 / POINTS_A_LOGIT))
    wins = round(1000 * expected)
    results = [("new", "low", wins), ("high", "new", wins), ("low", "high", 1000)]
    found = rate([pairing(*result, 1000) for result in results], ladder)
    assert (found["low"], found["high"]) == (Estimate(900, 900, 900), Estimate(1100, 1100, 1100))
    assert found["new"].value == pytest.approx(1000, abs=1)
    assert 10 < found["new"].high - found["new"].low < 35
    alone = rate([pairing("new", "low", wins, 1000)], {})
    assert [alone[name].value for name in ("low", "new")] == pytest.approx([950, 1050], abs=1)


@pytest.mark.long
def test_intervals_hold_the_true_rating_about_as_often_as_they_say():
    rng, ladder, held = np.random.default_rng(0), {"low": 900, "high": 1100}, []
    for _ in range(40):
        results = [
            pairing("new", name, rng.binomial(60, 1 / (1 + math.exp(gap))), 60)
            for name, mark in ladder.items()
            for gap in [(mark - 1050) / POINTS_A_LOGIT]
        ]
        _, low, high = rate(results, ladder)["new"]
        held.append(low <= 1050 <= high)
    assert 0.85 <= np.mean(held) < 1


@pytest.mark.long
@pytest.mark.parametrize("games", [4, 10**4])
def test_clean_sweeps_have_finite_ratings_in_order(games):
    names = ["a", "b", "c", "d", "e"]
    results = [pairing(a, b, games, games) for a in names for b in names if a < b]
    for ladder in ({}, {"c": 1000, "e": 300}):
        found = rate(results, ladder)
        assert np.isfinite(list(found.values())).all()
        assert sorted(names, key=lambda name: -found[name].value) == names


def test_each_pairing_is_the_match_that_simulate_plays(tournament, run):
    flags = "--games", 10, "--seed", 5, "--json"
    report = json.loads(tournament("--bots", f"{FIRST}, medium,random", *flags).out)
    ladder = ladder_ratings(NAME)
    assert list(report["ratings"]) == report["bots"] == list(report["intervals"])
    assert {name: report["ratings"][name] for name in report["fixed"]} == {
        "medium": 1000,
        "random": ladder["random"],
    }
    low, high = report["intervals"][FIRST]
    assert low < report["ratings"][FIRST] < high
    assert (report["games"], len(report["pairings"])) == (30, 3)
    for played in report["pairings"]:
        match = json.loads(
            run("simulate", *SHORT, "--seats", ",".join(played["seats"]), *flags).out
        )
        assert played.items() <= match.items()


def test_text_and_page_hold_the_figures_and_names_stay_text(tournament, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "150")
    box = fruitbowl.load(NAME).listing.standard_text.replace('"standard"', '"<script>[red]"')
    (tmp_path / "box.toml").write_text(box)
    flags = "--bots", f"{FIRST},{LEARNER}", "--games", 8, "--seed", 1, "--edition", "box.toml"
    report = json.loads(tournament(*flags, "--json", "--html", "page.html").out)
    text, page = tournament(*flags).out, (tmp_path / "page.html").read_text()
    assert sum(report["ratings"].values()) == pytest.approx(2000, abs=0.2)
    for shown in (text, page):
        assert f"{report['ratings'][FIRST]:.0f}" in shown
        assert f"{max(report['pairings'][0]['win_rate']):.1%}" in shown
        assert "Add medium to --bots" in shown
    assert "<script>[red]" in text
    assert "<script" not in page


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--bots", "easy"], "two bots or more"),
        (["--bots", "easy,random,easy"], "named twice"),
        (["--bots", "easy,random,"], "There is no bot"),
        (["--bots", "easy,random", "--games", 0], "Play 1 to"),
        (["--bots", "easy,random", "--resume", "no/such"], "Cannot write"),
        (["--bots", f"easy,{bot('Crashes')}"], "Crashes at seat 1 crashed"),
    ],
)
def test_a_mistake_is_one_message(tournament, flags, words):
    out, err = tournament(*flags, status=2)
    assert out == ""
    assert words in err


class StopsAfter(Monitor):
    def __init__(self, games):
        super().__init__()
        self.games = games

    def tick(self):
        super().tick()
        if self.played >= self.games:
            self.stop()


@pytest.mark.long
def test_a_stopped_tournament_resumes_to_the_same_result_and_records(tmp_path):
    def planned(name, seed):
        files = {"records": tmp_path / f"{name}.jsonl", "resume": tmp_path / name}
        rules = Rules.of(NAME, 2, None, {"set_aside": 89})
        return Tournament(rules, ["random", LEARNER, FIRST], 210, seed, **files)

    whole = planned("whole", 7).play()
    stopped = planned("parts", 7).play(monitor=StopsAfter(206))
    assert (stopped.games, stopped.interrupted, len(stopped.ratings)) == (206, True, 2)
    assert "too few games" in stopped.to_html()
    with (tmp_path / "parts").open("a") as journal:
        journal.write('{"bots": ["cut sh')
    resumed = planned("parts", None)
    assert sum(len(left.games) for left in resumed.run.games_left()) == 3 * 210 - 200
    assert figures(resumed.play().to_dict()) == figures(whole.to_dict())
    assert (tmp_path / "parts.jsonl").read_bytes() == (tmp_path / "whole.jsonl").read_bytes()
    assert planned("parts", None).run.games_left() == []


def test_a_run_says_so_even_if_no_game_came_from_its_resume_file(tmp_path):
    def report(**files):
        return str(lab.simulate("fifty-fruity", ["random", "random"], 4, 1, **files))

    assert "resume" not in report()
    assert "0 of the 4 games came from the resume file" in report(resume=tmp_path / "new")
    assert "4 of the 4 games came from the resume file" in report(resume=tmp_path / "new")


def test_a_bot_can_be_added_later(tournament, tmp_path):
    flags = "--games", 4, "--resume", "file", "--json"
    before = json.loads(tournament("--bots", "random,easy", *flags).out)
    after = json.loads(tournament("--bots", f"easy,{FIRST},random", *flags).out)
    assert before["pairings"][0] in after["pairings"]
    assert len((tmp_path / "file").read_text().splitlines()) == 1 + 3 + 1  # with its fingerprint


def test_it_resumes_only_the_same_tournament_and_harms_no_other_file(tournament, tmp_path):
    flags = "--bots", "random,easy", "--games", 2, "--resume", "file"
    tournament(*flags, "--seed", 1, "--records", "games")
    (tmp_path / "notes").write_text("my notes\n" * 9999)
    (tmp_path / "damaged").write_text((tmp_path / "file").read_text() + "{}\n")

    def files():
        return {path: path.read_bytes() for path in tmp_path.iterdir()}

    before = files()
    for more, words in [
        (["--records", "games", "--seed", 2], "begun with --seed 1"),
        (["--records", "games", "--games", 4], "begun with --games 2"),
        (["--records", "games", "--option", "genius=false"], "other options"),
        ([], "begun with --records"),
        (["--records", "notes"], "other records"),
        (["--records", "missing"], "other records"),
        (["--records", "games", "--players", 3], "another number of players"),
        (["--records", "games", "--resume", "flie"], "flie is new, but games is not"),
        (["--transcripts", "notes", "--resume", "flie"], "flie is new, but notes is not"),
        (["--resume", "notes"], "something else"),
        (["--resume", "games"], "something else"),
        (["--resume", "damaged"], "damaged at line 3"),
    ]:
        assert words in tournament(*flags, *more, status=2).err
    assert files() == before


def test_a_file_of_the_first_format_still_resumes(tournament):
    shutil.copy(ROOT / "tests/fixtures/tournaments/format-1.jsonl", "file")
    report = json.loads(tournament("--bots", "easy,random", "--resume", "file", "--json").out)
    assert (report["games"], report["seconds"]) == (400, 0)
    assert report["pairings"][0]["decisions"] == 6173


@pytest.mark.slow
def test_killed_on_two_workers_it_resumes_to_the_result_of_one(tournament, tmp_path):
    flags = "--bots", f"{LEARNER},{FIRST},random", "--games", 400, "--seed", 1, "--json"
    files = "--resume", tmp_path / "file", "--records", tmp_path / "parts"
    with python("fruitbowl", "tournament", *SHORT, *flags, *files, "--workers", 2) as process:
        until(lambda: files[1].exists() and files[1].read_text().count("\n") > 2)
        os.kill(process.pid, signal.SIGKILL)
        process.communicate(timeout=100)
    resumed = json.loads(tournament(*flags, *files).out)
    assert figures(resumed) == figures(json.loads(tournament(*flags, "--records", "whole").out))
    assert (tmp_path / "parts").read_bytes() == (tmp_path / "whole").read_bytes()


def test_a_file_of_the_second_format_still_resumes(tournament):
    shutil.copy(ROOT / "tests/fixtures/tournaments/format-2.jsonl", "file")
    flags = "--bots", "easy,random,medium", "--players", 3, "--resume", "file", "--json"
    report = json.loads(tournament(*flags).out)
    assert (report["games"], report["resumed"], len(report["ratings"])) == (12, 12, 3)


class Trained(fruitbowl.Bot):
    weights = 0

    def choose(self, view, moves):
        return moves[self.weights]


def test_a_bot_that_was_trained_again_does_not_get_its_old_games(tmp_path, monkeypatch):
    def play():
        return lab.tournament("fifty-fruity", [Trained, "random"], 2, resume=tmp_path / "file")

    assert (play().resumed, play().resumed) == (0, 2)
    monkeypatch.setattr(Trained, "weights", -1)
    with pytest.raises(fruitbowl.UserError, match='"Trained", whose play has changed'):
        play()


def test_a_simulation_resumes_with_its_variants(run, tmp_path):
    flags = *SHORT, "--seats", f"{LEARNER},random", "--compare", "genius=false", "--workers", 1
    flags += (
        "--games",
        210,
        "--resume",
        tmp_path / "file",
        "--records",
        tmp_path / "games",
        "--json",
    )
    whole, records = json.loads(run("simulate", *flags).out), (tmp_path / "games").read_text()
    lines = (tmp_path / "file").read_text().splitlines(keepends=True)
    (tmp_path / "file").write_text("".join(lines[:-1]))
    resumed = json.loads(run("simulate", *flags).out)
    assert [it["resumed"] for it in (resumed, *resumed["compared"])] == [210, 200]
    assert figures(resumed["compared"][0]) == figures(whole["compared"][0])
    assert (tmp_path / "games").read_text() == records
    assert "other --seats" in run("simulate", *flags, "--seats", "easy,random", status=2).err


def test_plackett_luce_agrees_with_choix_and_holds_the_true_ratings():
    rng, names, true = np.random.default_rng(0), list("abcd"), np.array([0, 0.5, -0.5, 1])
    orders = np.argsort(-(true + rng.gumbel(size=(2000, 4))))
    table = plackett_luce.TableRankings(
        names, Counter(map(tuple, np.argsort(orders).tolist())), 2000
    )
    found = plackett_luce.rate([table], "a")
    theirs = choix.ilsr_rankings(4, orders.tolist())
    for name, other, real in zip(names, theirs - theirs[0], true, strict=True):
        value, low, high = ((bound - 1000) / POINTS_A_LOGIT for bound in found[name])
        assert value == pytest.approx(other, abs=0.003)
        assert low <= real <= high < low + 0.2


def test_plackett_luce_rates_tied_bots_alike_and_a_clean_sweep_finitely():
    found = plackett_luce.rate([plackett_luce.TableRankings("abc", {(0, 1, 1): 50}, 50)], None)
    assert found["a"].value > found["b"].value == pytest.approx(found["c"].value)
    assert np.isfinite(list(found.values())).all()


@pytest.mark.parametrize(("bots", "tables"), [("random,easy,medium", 2), ("random,medium", 2)])
def test_larger_tables_are_rated_in_the_order_of_strength(run, tmp_path, bots, tables):
    flags = "--bots", bots, "--players", 3, "--seed", 1, "--html", tmp_path / "page"
    report = json.loads(run("tournament", "fifty-fruity", *flags, "--json").out)
    assert report["bots"] == bots.split(",")[::-1]
    assert (report["fixed"], report["games"]) == (["medium"], 402 * tables)
    assert report["intervals"]["random"][1] < 1000
    assert "Plackett-Luce" in (tmp_path / "page").read_text()


@pytest.mark.parametrize(("players", "fixed"), [(2, ["level:6", "level:1"]), (3, ["level:6"])])
def test_rungs_are_rated_on_the_fixed_scale_and_name_their_versions(players, fixed):
    """In Fruit Passion, level:6 is another name for medium."""
    rules = {"players": players, "options": {"set_aside": 80}}
    result = lab.tournament("fruit-passion", ["level:1", "level:6"], 6, 1, **rules)
    assert (result.fixed, result.ratings["level:6"]) == (fixed, 1000)
    assert re.search(r"level:1 v\d+, level:6 v\d+", str(result))


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "strong", "options"),
    [
        ("fifty-fruity", "perfect", {}),
        ("fruit-passion", "hard:0", {"set_aside": 25}),
        ("death-by-cantaloupe", "hard:0", {}),
    ],
)
def test_strong_bots_seldom_tie_on_the_benchmark_settings(game, strong, options):
    result = lab.simulate(game, [strong, strong], 100, 1, options=options)
    assert result.shared + result.stopped <= 10
