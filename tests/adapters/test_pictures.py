"""The table as a picture, in a notebook and as frames of a video."""

from itertools import islice
from xml.etree import ElementTree

import numpy as np
import pytest

import fruitbowl
from fruitbowl.adapters import gymnasium, pettingzoo
from fruitbowl.adapters.rgb_frames import render_rgb
from tests.adapters.settings import CASES, game_of
from tests.adapters.test_secrets import twins
from tests.games.test_twins import TWINS
from tests.positions import after, finished, walk


def words(drawing):
    return [text.text for text in ElementTree.fromstring(drawing.svg).iterfind(".//{*}text")]


@pytest.mark.parametrize("case", TWINS)
def test_a_secret_shows_to_exactly_those_who_may_know(case):
    one, other = twins(case)
    seats = {seat for seat in (0, 1, 2, None) if one.picture(seat) != other.picture(seat)}
    assert seats == TWINS[case][3]
    assert one._repr_svg_() == other._repr_svg_() == one.picture()._repr_svg_()


def test_covered_cards_show_only_in_one_s_own_open_piles():
    moves = "deal fig-{}; take; deal papaya-1; take; deal fig-2; take; deal papaya-2"
    for open_piles in ([], [0], [1]):
        one, other = (
            after("fruit-passion", moves.format(n), open_piles=open_piles) for n in (1, 2)
        )
        seats = {seat for seat in (0, 1, None) if one.picture(seat) != other.picture(seat)}
        assert seats == {0} & set(open_piles)


@pytest.mark.long
def test_each_toolkit_draws_the_view_that_was_asked_for():
    one, other = twins("a drawn fruit")
    own, watched = render_rgb(one.picture(0)), render_rgb(other.picture())
    assert not np.array_equal(own, render_rgb(other.picture(0)))
    for maker, settings, expected in [
        (gymnasium.env, {}, own),
        (gymnasium.env, {"render_seat": None}, watched),
        (pettingzoo.env, {}, watched),
        (pettingzoo.env, {"render_seat": 0}, own),
    ]:
        table = maker("fruit-passion", 3, render_mode="rgb_array", **settings)
        table.reset(options={"record": one.record()})
        assert np.array_equal(table.render(), expected)
    assert (own.shape, own.dtype) == ((624, 896, 3), np.uint8)


def test_words_are_drawn_without_the_system_s_fonts():
    title = render_rgb(after("fruit-passion").picture())[:48, :200]
    assert (title.max(axis=2) < 100).sum() > 300


@pytest.mark.parametrize("case", CASES)
def test_a_game_keeps_one_size_and_every_symbol_is_in_the_picture(case):
    sizes, state = set(), game_of(case).new(deal=False)
    pictures = [state.picture(0) for _ in islice(walk(state, 0), 0, None, 13)]
    for drawing in (*pictures, state.picture()):
        root = ElementTree.fromstring(drawing.svg)
        sizes.add((root.get("width"), root.get("height")))
        used = {use.get("href") for use in root.iterfind(".//{*}use")}
        assert used <= {f"#{part.get('id')}" for part in root.iter()}
    assert len(sizes) == 1


def test_a_picture_tells_the_speech_the_turn_and_the_end():
    state = after("fifty-fruity", "deal yellow-2; deal coconut; say 2 bananas, 1 mango")
    assert {"Seat 0 to move", "Seat 1 (you)", "2nd: “1 mango”"} <= {*words(state.picture(1))}
    end = finished("fifty-fruity")
    scores = [f"Score: {score}" for score in end.outcome.scores]
    assert {"The game is over", "Wins!", *scores} <= {*words(end.picture())}
    with pytest.raises(fruitbowl.UserError, match="Seats go from"):
        end.picture(2)
