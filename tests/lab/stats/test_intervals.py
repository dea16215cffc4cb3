import json

import numpy as np
import pytest
from scipy import stats

import fruitbowl
from fruitbowl.lab import simulate
from fruitbowl.lab.play.match import BLOCK
from fruitbowl.lab.stats.intervals import Sums, mean_of
from fruitbowl.lab.stats.report import report_of
from fruitbowl.lab.stats.tally import Tally
from tests.lab.running import bot, match_of

GAME = fruitbowl.load("fifty-fruity")


def wins_of_first_entry(won, learning):
    results = np.zeros((len(won), 4), np.int32)
    results[:, 1] = np.where(won == (np.arange(len(won)) % 2 == 0), 0b01, 0b10)
    tally = Tally.of(results, 0)
    tally.learning = learning
    return report_of(match_of(GAME, ("a", "b"), len(won), 0), tally, 0).entries[0].wins


def coverage(draw, truth, learning=False):
    rng = np.random.default_rng(0)
    found = [wins_of_first_entry(draw(rng), learning) for _ in range(1000)]
    return np.mean([wins.low <= truth <= wins.high for wins in found])


@pytest.mark.parametrize("groups", [2, 3, 4, 5, 12, 300])
def test_equal_groups_give_students_interval(groups):
    totals = np.random.default_rng(1).integers(-50, 200, groups)
    sums = Sums(0, 0, 0, 0, 0, 0)
    for total in totals.tolist():
        sums = sums.plus(1, 4, total)
    found, expected = mean_of(sums, None), stats.ttest_1samp(totals / 4, 0).confidence_interval()
    assert found.high - found.low == pytest.approx(expected.high - expected.low, rel=0.005)
    assert found.value == pytest.approx(totals.mean() / 4)


@pytest.mark.long
@pytest.mark.parametrize(("games", "truth"), [(40, 0.5), (400, 0.6), (400, 0.98)])
def test_intervals_hold_the_truth_95_times_in_100(games, truth):
    assert 0.935 < coverage(lambda rng: rng.random(games) < truth, truth) < 0.99


def test_they_do_when_both_games_of_a_deal_go_the_same_way():
    assert 0.935 < coverage(lambda rng: rng.random(200).repeat(2) < 0.6, 0.6) < 0.97


def test_they_do_when_each_block_learns_something_else():
    def draw(rng):
        return rng.random(10 * BLOCK) < rng.uniform(0.4, 0.8, 10).repeat(BLOCK)

    assert 0.935 < coverage(draw, 0.6, learning=True) < 0.97
    assert coverage(draw, 0.6, learning=False) < 0.6


def test_a_clean_sweep_is_not_certainty():
    wins = wins_of_first_entry(np.ones(20, bool), False)
    assert wins.value == wins.high == 1
    assert 0.6 < wins.low < 0.85


def test_a_bot_that_carries_something_over_counts_as_learning():
    assert simulate(GAME, [bot("Learner"), "random"], 4).learning


@pytest.mark.parametrize("games", [1, 2])
def test_one_deal_gives_no_interval_for_the_score(run, tmp_path, games):
    command = "simulate", "fifty-fruity", "--seats=random,random", f"--games={games}"
    figures = json.loads(run(*command, "--json", "--csv", tmp_path / "a.csv").out)
    assert figures["score_interval"] == figures["seat_score_interval"] == [[None, None]] * 2
    assert all(high - low > 0.6 for low, high in figures["win_interval"])
    assert "inf" not in (tmp_path / "a.csv").read_text()
    assert "too few games" in run(*command, "--html", tmp_path / "a.html").out
    assert "too few games" in (tmp_path / "a.html").read_text()


def test_a_few_deals_that_end_alike_are_not_certainty():
    nothing = Sums(0, 0, 0, 0, 0, 0)
    assert mean_of(nothing.plus(3, 2, 40), None).bounds == [None, None]
    assert mean_of(nothing.plus(500, 2, 40), None).bounds == [20, 20]
