import random
import tracemalloc
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import fruitbowl
from fruitbowl.lab import simulate
from fruitbowl.lab.play.batches import play_batch
from fruitbowl.lab.play.bot_games import play_block
from fruitbowl.lab.play.match import BLOCK
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.lab.simulations import Simulation
from fruitbowl.lab.stats.report import report_of
from fruitbowl.lab.stats.tally import Tally
from fruitbowl.lab.variants import Rules
from tests.lab.players import Spy
from tests.lab.running import bot, figures, match_of


def fifty(players=2):
    return fruitbowl.load("fifty-fruity", players)


def result(*arguments, **settings):
    return figures(simulate(*arguments, **settings).to_dict())


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("fifty-fruity", 2, {}),
        ("fifty-fruity", 6, {"modules": "draft"}),
        ("fruit-passion", 1, {}),
        ("fruit-passion", 3, {"set_aside": 40}),
        ("death-by-cantaloupe", 4, {"turn_limit": 120}),
    ],
)
@pytest.mark.parametrize("levels", [("random",), ("medium", "random", "easy")])
def test_compiled_play_gives_the_games_that_python_does(name, players, options, levels):
    match = match_of(fruitbowl.load(name, players, **options), (levels * 6)[:players], 100, seed=5)
    games = range(BLOCK, BLOCK + 100)
    compiled, stepped = play_batch(match, games).tally, play_block(match, games, None)
    assert report_of(match, compiled, 0) == report_of(match, stepped, 0)
    assert compiled.games == 100
    recorded, lines = replace(match, recorded=True), []
    play_block(recorded, games, None, lines.append)
    assert recorded.is_compiled
    assert play_batch(recorded, games).records == "".join(lines)


@pytest.mark.parametrize(
    ("seats", "games"), [(["random"] * 3, 30_001), ([bot("Learner"), "easy", "random"], 230)]
)
@pytest.mark.long
def test_the_number_of_workers_changes_nothing(seats, games):
    alone = result(fifty(3), seats, games, seed=1)
    assert alone["games"] == games
    assert sum(alone["win_rate"]) == pytest.approx(1)
    assert result(fifty(3), seats, games, seed=1, workers=2) == alone


def test_only_the_seed_decides():
    seats = [bot("Whimsical"), "random"]
    first = result(fifty(), seats, 40, seed=0)
    random.seed(9)
    np.random.seed(9)
    assert result(fifty(), seats, 40, seed=0) == first
    assert result(fifty(), seats, 40, seed=1)["score"] != first["score"]


def test_an_unseeded_match_names_a_seed_that_repeats_it():
    first, second = (result(fifty(), ["random"] * 2, 400) for _ in range(2))
    assert first["seed"] != second["seed"]
    assert result(fifty(), ["random"] * 2, 400, first["seed"]) == first


def test_each_deal_is_played_from_every_seat_and_a_bot_lasts_one_block():
    Spy.games.clear()
    simulate(fifty(3), ["random", bot("Spy"), "random"], 210, seed=2)
    games = Spy.games
    assert [game["seat"] for game in games] == [1, 2, 0] * 70
    assert list(Counter(game["bot"] for game in games).values()) == [200, 10]
    assert len({game["seed"] for game in games}) == 210
    deals = [tuple(e.cards for e in game["events"] if e.kind == "revealed") for game in games]
    assert deals[0::3] == deals[1::3] == deals[2::3]
    assert len(set(deals)) == 70
    for game in games:
        assert game["events"][-1].kind == "last-card"
        drawn = [event for event in game["events"] if event.kind == "drew"]
        assert all((e.card is not None) == (e.neighbour == game["seat"]) for e in drawn)


def test_pairing_takes_the_luck_out_of_a_match_between_equals():
    report = simulate(fifty(), [bot("First")] * 2, 400, seed=3)
    assert [entry.wins.value for entry in report.entries] == [0.5, 0.5]
    by_entry, by_seat = (side[0].wins for side in (report.entries, report.by_seat))
    assert by_entry.high - by_entry.low < 0.03
    assert by_seat.high - by_seat.low > 0.12  # 200 deals, not 400 games
    assert not report.learning


def test_a_win_goes_to_the_entry_that_sat_there():
    # decisions, winners, and the scores by seat; the entries move on by a seat each game
    results = [[7, 0b001, 9, 1, 2], [8, 0b110, 0, 5, 5], [9, 0b000, -1, 3, 4]]
    match = match_of(fifty(3), ("a", "b", "c"), 3, seed=0)
    report = report_of(match, Tally.of(np.array(results, np.int32), 0), 0).to_dict()
    assert report["win_rate"] == pytest.approx([11 / 18, 5 / 18, 2 / 18])
    assert report["seat_win_rate"] == pytest.approx([8 / 18, 5 / 18, 5 / 18])
    assert report["score"] == pytest.approx([18 / 3, 5 / 3, 5 / 3])
    assert (report["decisions"], report["stopped"], report["shared"]) == (24, 1, 1)
    assert report["length"] == {"mean": 8, "min": 7, "p5": 7, "median": 8, "p95": 9, "max": 9}


def test_stopped_games_are_counted_and_split():
    game = fruitbowl.load("death-by-cantaloupe", 4, turn_limit=10)
    report = result(game, ["random"] * 4, 8, seed=0)
    assert (report["stopped"], report["win_rate"]) == (8, [0.25] * 4)


def test_memory_does_not_grow_with_the_match():
    def peak(games):
        tracemalloc.start()
        simulate(fifty(), ["random"] * 2, games, seed=0)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(500_000) < 4_000_000  # these games' results alone would take 8 MB


def test_a_stop_ends_play_after_a_whole_deal():
    class Impatient(Monitor):
        def tick(self):
            super().tick()
            if self.played == 7:
                self.stop()

    report = Simulation(Rules.of(fifty(3), 3, None, None), [bot("First")] * 3, 10**9, 0).play(
        monitor=Impatient()
    )
    assert (report.games, report.interrupted) == (9, True)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Crashes", r"In game 1 with --seed 4, .*Crashes at seat 1 crashed. KeyError.*players.py"),
        ("Deaf", "Deaf at seat 1 crashed. RuntimeError: cannot hear"),
        ("Stillborn", "Stillborn at seat 1 crashed. OSError: no weights"),
        ("Quits", "Quits at seat 1 crashed. SystemExit: 3"),
        ("Cheats", 'Cheats at seat 1 chose "keep first". .* Its moves were: say '),
        ("Silent", 'Silent at seat 1 chose "None".'),
    ],
)
def test_a_users_bot_is_named_with_its_fault(name, words):
    with pytest.raises(fruitbowl.UserError, match=words):
        simulate(fifty(), [bot("Whimsical"), bot(name)], 10, seed=4)


@pytest.mark.long
def test_a_worker_process_that_dies_comes_back_as_a_message():
    with pytest.raises(fruitbowl.UserError, match="process died"):
        simulate(fifty(), ["random", bot("Dies")], 10**6, workers=2)
