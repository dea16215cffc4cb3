"""A tensor tells exactly what the seat's view tells."""

import random
import subprocess
import sys
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl.adapters import encoding
from scripts.game_docs import reference
from tests import extremes
from tests.adapters.decoding import decode
from tests.adapters.settings import CASES, TWO_FRUITS, game_of
from tests.games.settings import SETTINGS
from tests.positions import GAMES, after, walk


def check_a_game(game, seed, share):
    encoder, rng = encoding(game), random.Random(seed)
    decisions = deals = 0
    for state in islice(walk(game.new(deal=False), seed), 1000):
        deals += state.actor == fruitbowl.CHANCE
        decisions += state.actor not in (None, fruitbowl.CHANCE)
        if state.actor is None or rng.random() < share:
            seat = rng.choice([None, *range(game.players)])
            tensor, view = encoder.observe(state, seat), state.view(seat)
            assert np.array_equal(tensor, encoder.encode(view)), "it tells more than the view"
            assert decode(game, tensor) == view.to_dict(), "it tells less than the view"
            assert ((tensor >= 0) & (tensor <= encoder.high)).all()
    most_decisions, most_deals = encoder.longest_game()
    assert decisions <= most_decisions
    assert deals <= most_deals
    assert all(0 <= reward <= 1 for reward in encoder.rewards(state))


@pytest.mark.parametrize("case", CASES)
def test_a_tensor_and_a_view_can_each_be_made_from_the_other(case):
    check_a_game(game_of(case), 1, share=1)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_tensor_and_view_agree_with_any_options_and_edition(name, data, seed):
    check_a_game(data.draw(SETTINGS[name]), seed, share=0.2)


@pytest.mark.parametrize("extreme", extremes.EXTREMES)
def test_tensor_and_view_agree_at_the_limits_of_an_edition(extreme):
    check_a_game(extremes.load(extreme), 2, share=0.03)


def test_a_spoiled_pile_looks_like_a_sound_one_unless_its_owner_has_open_piles():
    moves = "deal fig-{}; take; deal papaya-1; take; deal fig-2; take; deal papaya-2"
    twins = [after("fruit-passion", moves.format(number), open_piles=[0]) for number in (1, 2)]
    encoder = encoding(twins[0].game)
    for seat in (0, 1, None):
        assert np.array_equal(*(encoder.observe(twin, seat) for twin in twins)) == (seat != 0)


def test_split_names_the_segments_of_a_whole_batch_without_copying():
    encoder = encoding(fruitbowl.load("death-by-cantaloupe", 3))
    tensors = np.zeros((5, encoder.size), np.float32)
    assert encoder.split(tensors)["piles"].shape == (5, 3, 18)
    for piece in encoder.split(tensors).values():
        piece += 1
    assert (tensors == 1).all()


@pytest.mark.parametrize(
    ("settings", "top"),
    [({}, 98), ({"genius": False}, 87), ({"edition": TWO_FRUITS}, 4 + 2 + 3)],
)
def test_a_solo_score_is_rated_against_the_best_that_the_box_allows(settings, top):
    assert encoding(fruitbowl.load("fruit-passion", 1, **settings)).top_score == top


@pytest.mark.parametrize("name", GAMES)
def test_the_reference_names_every_segment_and_the_last_action(name):
    game, text = fruitbowl.load(name), reference(name)
    assert all(f"| `{segment}` |" in text for segment in encoding(game).segments)
    assert f"`{game.move_name(max(game.move_names))}` |" in text
    assert f"An observation has {encoding(game).size} entries" in text


WITHOUT_THE_EXTRA = """
import importlib, sys
sys.modules.update(dict.fromkeys(["gymnasium", "pettingzoo", "pyspiel", "open_spiel"]))
import fruitbowl.adapters.batch
for adapter in ("gymnasium", "pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"fruitbowl.adapters.{adapter}")
    except ImportError as error:
        print(error)
"""


def test_without_the_extra_an_adapter_says_what_to_install():
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert said.count("pip install '.[research]'") == 3
