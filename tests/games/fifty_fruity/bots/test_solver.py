"""The solver and `perfect`, against a linear programme and a best response on the real engine."""

import json
import random
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import fruitbowl
from fruitbowl import bots
from fruitbowl.games.fifty_fruity.bots import solver, solver_limits
from fruitbowl.games.fifty_fruity.bots.solver import solve
from tests.games.fifty_fruity.bots.exact import (
    best_listener,
    best_speaker,
    linear_programme,
    solved_value,
    turn_of,
    whole_game,
)
from tests.games.fifty_fruity.bots.tables import after, load, play, seat, turn_starts

SMALL_DECKS = [
    "yellow-1 yellow-1 yellow-5",
    "yellow-3 yellow-3 green-3",  # a pair that shares "3 bananas" holds every stake
    "coconut coconut coconut",
    "yellow-1 yellow-3 yellow-5 coconut coconut",
    "yellow-2 yellow-2 yellow-2 green-2 green-4",
    "yellow-7 yellow-2 yellow-2 green-2 coconut",
]


@pytest.mark.parametrize(
    ("deck", "value"),
    [
        ("yellow-1 yellow-2 yellow-3", 1 / 2),
        ("yellow-1 yellow-1 yellow-5", 5 / 6),
        ("yellow-1 yellow-3 yellow-5 coconut coconut", 11 / 30),
    ],
)
def test_known_values(deck, value):
    assert solve(load(deck)).value == pytest.approx(value, abs=1e-12)


@pytest.mark.parametrize("deck", SMALL_DECKS)
def test_a_small_game_is_worth_what_linear_programmes_say(deck):
    game = load(deck)
    assert solve(game).value == pytest.approx(whole_game(game, linear_programme), abs=1e-9)


@pytest.mark.long
def test_turns_of_the_standard_deck_are_worth_what_a_linear_programme_says():
    above_a_coin_flip = 0
    for seed in range(8):
        for state in list(turn_starts(load(), seed))[(0 if seed == 0 else 5) :]:
            turn = turn_of(state, solved_value)
            value = solve(state.game).value_of(state.view(None))
            assert value == pytest.approx(linear_programme(turn), abs=1e-9)
            above_a_coin_flip += value > sum(p * values.mean() for p, _, values in turn) + 1e-6
    assert above_a_coin_flip >= 3


@pytest.mark.slow
@pytest.mark.parametrize(
    "deck", [*SMALL_DECKS, "yellow-1 yellow-1 yellow-1 yellow-4 yellow-4 green-4 coconut"]
)
def test_an_exact_best_response_gains_nothing_from_perfect(deck):
    game = load(deck)

    def against_perfect_in(seat):
        return whole_game(
            game, lambda turn, drawer: (best_speaker if drawer == seat else best_listener)(turn)
        )

    most, least = against_perfect_in(1), against_perfect_in(0)
    assert most - least < 1e-9
    assert least - 1e-9 < solve(game).value < most + 1e-9


@pytest.mark.long
def test_no_turn_of_a_standard_game_can_be_exploited():
    for state in turn_starts(load(), seed=11):
        turn = turn_of(state, solved_value)
        value = solve(state.game).value_of(state.view(None))
        assert best_listener(turn) == pytest.approx(value, abs=1e-12)
        assert best_speaker(turn) == pytest.approx(value, abs=1e-12)


def test_perfect_plays_its_published_probabilities():
    game = load("yellow-1 yellow-3 yellow-5 coconut coconut")
    state = after(game.new(deal=False), "deal yellow-5", "deal coconut")
    view, moves = state.view(1), state.legal_moves()
    odds = bots.create("perfect", game, 1).probabilities(view)
    played = [bots.create("perfect", game, 1, seed).choose(view, moves) for seed in range(1000)]
    assert set(played) == {move for move, chance in odds.items() if chance}
    assert all(abs(played.count(move) / 1000 - odds[move]) < 0.05 for move in odds)


def test_direction_and_bomb_change_nothing():
    assert solve(load(direction="right", bomb="harsh")) is solve(load())


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (lambda: load(players=3), "2 players, not 3"),
        (lambda: load(modules="draft"), "not for modules=draft"),
        (lambda: load("yellow-1 chili mango"), "holds chili, mango"),
        (lambda: load({"yellow-1": 99, "yellow-5": 99, "coconut": 99}), "297 cards is too large"),
        (lambda: load({f"green-{n}": 59 for n in range(1, 6)}), "295 cards is too large"),
    ],
)
def test_refusals_name_their_cause(game, cause):
    with pytest.raises(fruitbowl.UserError, match=cause):
        solve(game())
    with pytest.raises(fruitbowl.UserError, match=cause):
        bots.create("perfect", game(), 0)
    assert "perfect" not in bots.names(game())


def test_the_estimate_of_size_is_close():
    rng = random.Random(1)
    for _ in range(20):
        deck = {card: rng.randint(1, 6) for card in rng.sample(solver_limits.PLAIN_CARDS, 5)}
        deck["yellow-1"] = deck.get("yellow-1", 0) + 1 - sum(deck.values()) % 2
        assert solver.Solution(deck).bytes == pytest.approx(
            solver_limits.table_bytes(deck), rel=0.03
        )


def test_threads_share_one_solution():
    game = load({"yellow-1": 5, "yellow-2": 5, "yellow-4": 5, "green-2": 3, "coconut": 5})
    with ThreadPoolExecutor(8) as pool:
        solutions = list(pool.map(solve, [game] * 8))
    assert all(solution is solutions[0] for solution in solutions)


def test_memory_stays_bounded_over_many_editions_while_their_bots_live(monkeypatch):
    monkeypatch.setattr(solver, "MAX_BYTES", 100_000)
    monkeypatch.setattr(solver, "_MAX_BYTES_ON_DISK", 150_000)
    tables, solutions = [], []
    for copies in range(1, 40, 2):
        game = load({"yellow-1": copies, "yellow-2": 2, "coconut": 2})
        tables.append((game, seat(game, ["perfect", "perfect"])))
        play(*tables[-1], seed=copies)
        solutions.append((weakref.ref(solve(game)), solve(game).bytes))
    assert sum(size for _, size in solutions) > 300_000
    kept = [(alive().on_disk, size) for alive, size in solutions if alive()]
    assert 0 < sum(size for on_disk, size in kept if not on_disk) <= 100_000
    assert 0 < sum(size for on_disk, size in kept if on_disk) <= 150_000
    game, seated = tables[0]
    assert play(game, seated, seed=0)[0].outcome


def test_decks_that_do_not_fit_in_memory_together_are_each_solved_once(monkeypatch):
    monkeypatch.setattr(solver, "MAX_BYTES", 1)
    games = [load({"yellow-1": 5, "yellow-3": copies, "coconut": 2}) for copies in (2, 4, 6)]
    views = [game.new(0).view(0) for game in games]
    first = [(solve(game), solve(game).gains(game.new(0).view(0)).tolist()) for game in games]
    for game, view, (solution, gains) in zip(games, views, first, strict=True):
        assert solve(game) is solution
        assert solution.gains(view).tolist() == gains
    assert first[0][0].on_disk


def run(*arguments):
    command = [sys.executable, "-m", "fruitbowl", "solve", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.long
def test_the_command_solves_an_edition(tmp_path):
    file = tmp_path / "tiny.toml"
    file.write_text('game = "fifty-fruity"\n[deck.2]\nyellow-1 = 2\nyellow-5 = 1\n')
    done = run("--edition", file, "--option", "direction=right", "--json")
    assert json.loads(done.stdout)["value"] == pytest.approx(5 / 6)
    assert f"{solve(load()).value:.12f}" in run().stdout


def test_the_command_refuses_in_one_line(tmp_path):
    file = tmp_path / "huge.toml"
    file.write_text('game = "fifty-fruity"\n[deck.2]\nyellow-1 = 99\nyellow-5 = 99\ncoconut = 99\n')
    for flags, cause in [
        (("--edition", file), "too large"),
        (("--option", "modules=random"), "base cards"),
    ]:
        done = run(*flags, "--json")
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
        assert cause in done.stderr
