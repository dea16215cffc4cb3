import copy
import json
import os
import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

import fruitbowl
from tests.positions import GAMES, after, finished, snapshot

DISTURBED = """
import json, random, sys, numpy, fruitbowl
state = fruitbowl.load(sys.argv[1]).new(seed=0)
while state.actor is not None:
    random.seed(), numpy.random.seed(), fruitbowl.load(sys.argv[1]).new()
    state.play(state.legal_moves()[0])
print(json.dumps(state.record()))
"""


def first_moves(state):
    while state.actor is not None:
        state.play(state.legal_moves()[0])
    return state.record()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.long
def test_a_seed_gives_one_game_whatever_other_code_does(name):
    environment = {**os.environ, "PYTHONHASHSEED": "4242"}
    printed = subprocess.check_output([sys.executable, "-c", DISTURBED, name], env=environment)
    assert json.loads(printed) == first_moves(fruitbowl.load(name).new(seed=0))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seeds", [range(100), [None] * 100], ids=["seeded", "unseeded"])
def test_a_hundred_games_have_a_hundred_deals(name, seeds):
    game, records = fruitbowl.load(name), set()
    for seed in seeds:
        random.seed(0)
        np.random.seed(0)
        records.add(tuple(first_moves(game.new(seed))["moves"]))
    assert len(records) == 100


def test_an_unseeded_state_holds_no_future():
    state = fruitbowl.load("fruit-passion").new()
    assert first_moves(state.copy()) != first_moves(state.copy())


def test_deals_follow_the_copies_left():
    game = fruitbowl.load("fifty-fruity")
    games = 6300
    dealt = Counter(game.new(seed).last_moves()[0] for seed in range(games))
    expected = {deal: games * n / 21 for deal, n in game.new(deal=False).chances().items()}
    chi_squared = sum((dealt[deal] - n) ** 2 / n for deal, n in expected.items())
    assert chi_squared < 26.1  # 8 degrees of freedom, p = 0.001


def test_the_copy_module_gives_independent_states():
    state = fruitbowl.load("fruit-passion").new(seed=1)
    before = snapshot(state)
    assert first_moves(copy.copy(state)) == first_moves(copy.deepcopy(state))
    assert snapshot(state) == before


def test_lists_that_a_state_hands_out_are_the_callers():
    state = fruitbowl.load("fifty-fruity").new(seed=1)
    before = snapshot(state.copy())
    for handed in (state.legal_moves(), state.legal_actions(), state.events(0), state.record()):
        handed.clear()
    state.view(0).unseen.clear()
    assert snapshot(state) == before


@pytest.mark.parametrize(
    "move",
    ["", "fly", "take it", None, True, 0.0, np.arange(2), b"take", -1, 10**30, 2**16, "x" * 10**6],
    ids=lambda move: repr(move)[:12],
)
def test_what_is_no_move_is_unreadable(move):
    state = after("fruit-passion", "deal fig-1")
    with pytest.raises(fruitbowl.UnreadableMove) as caught:
        state.play(move)
    assert len(str(caught.value)) < 200
    assert state.step == 1


def test_a_slip_of_the_finger_gets_a_suggestion_and_escapes_stay_text():
    state = after("fruit-passion", "deal fig-1")
    assert 'Did you mean "draw left"?' in str(state.refusal("drwa left"))
    assert "\x1b" not in str(state.refusal("\x1b[2J"))


def test_numpy_numbers_work_as_actions_seats_and_seeds():
    state = fruitbowl.load("fruit-passion", np.int64(2)).new(np.int64(3))
    state.play(np.int32(state.legal_actions()[0]))
    assert json.dumps(state.view(np.int8(1)).to_dict())
    assert state.record()["moves"][1] == "take"


@pytest.mark.parametrize("seat", [-1, 2, "0", True])
def test_a_view_needs_a_real_seat(seat):
    state = fruitbowl.load("death-by-cantaloupe").new(seed=1)
    for ask in (state.view, state.events):
        with pytest.raises(fruitbowl.UserError, match="Seats go from 0 to 1"):
            ask(seat)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"name": "snap"}, 'no game "snap"'),
        ({"players": 0}, "2 to 6 players, not 0"),
        ({"players": 99}, "2 to 6 players, not 99"),
        ({"players": "3"}, "2 to 6 players"),
        ({"module": "draft"}, 'no option "module"'),
        ({"modules": "all"}, "modules.*off.*draft.*random"),
        ({"edition": {"game": "fruit-passion"}}, 'is for "fruit-passion"'),
        ({"name": "fruit-passion", "set_aside": True}, "whole number"),
        ({"name": "fruit-passion", "open_piles": [2]}, "no seat 2"),
    ],
)
def test_bad_settings_name_their_cause(settings, cause):
    with pytest.raises(fruitbowl.UserError, match=cause):
        fruitbowl.load(**{"name": "fifty-fruity", **settings})


def test_errors_survive_the_trip_from_a_worker_process():
    error = finished("fifty-fruity").refusal("keep first")
    again = pickle.loads(pickle.dumps(error))
    assert (type(again), again.code, str(again)) == (type(error), error.code, str(error))


@pytest.mark.parametrize("names", [["A"], ["A", "B", "C"], "AB", [1, 2], 7, ["A", "B" * 500]])
def test_a_record_that_could_not_be_read_is_not_written(names):
    with pytest.raises(fruitbowl.UserError, match="names"):
        fruitbowl.load("fifty-fruity").new().record(names)


def test_numpy_values_work_as_names_options_and_in_editions():
    edition = fruitbowl.load("fruit-passion").edition.to_dict()
    for suit in edition["fruits"].values():
        suit["copies"] = np.array(suit["copies"])
    options = {"open_piles": np.array([0, 1]), "set_aside": np.int8(3), "genius": np.False_}
    game = fruitbowl.load("fruit-passion", np.int64(2), edition=edition, **options)
    assert game is fruitbowl.load("fruit-passion", open_piles=[0, 1], set_aside=3, genius=False)
    assert game.new().record(np.array(["A", "B"]))["names"] == ["A", "B"]
    with pytest.raises(fruitbowl.UserError, match="whole number"):
        fruitbowl.load("fruit-passion", open_piles=np.eye(2))
