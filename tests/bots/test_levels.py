"""What holds for the bots of every game."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl import bots
from fruitbowl.lab import simulate
from tests import extremes
from tests.bots.seating import LEVELS, SEARCHED, caught_up, decisions, played, seat_all
from tests.games.settings import SETTINGS
from tests.positions import GAMES, TABLES

pytestmark = pytest.mark.usefixtures("hasty")


@pytest.mark.parametrize(("name", "players"), TABLES)
@pytest.mark.long
def test_every_bot_finishes_every_table(name, players):
    game = fruitbowl.load(name, players)
    rungs = [rung.bot for rung in game.listing.ladder if not rung.same_as]
    for level in [*bots.names(game)[1:], *rungs]:
        assert played(game, [level]).outcome.winners


@pytest.mark.parametrize("name", SEARCHED)
@settings(max_examples=20, deadline=None, derandomize=True)
@given(data=st.data())
def test_moves_are_legal_with_any_options_and_edition(name, data):
    game, levels = data.draw(SETTINGS[name]), data.draw(st.permutations(LEVELS))
    assert played(game, levels, data.draw(st.integers(0, 99))).outcome


@pytest.mark.long
@pytest.mark.parametrize("extreme", extremes.EXTREMES)
def test_moves_are_legal_at_the_limits_of_an_edition(extreme):
    for levels in (["hard", "medium", "easy"], ["medium", "easy"]):
        assert played(extremes.load(extreme), levels).outcome


@pytest.mark.long
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_a_seed_repeats_whatever_the_global_generators_do(name, level):
    game = fruitbowl.load(name, 3)
    first = played(game, [level], 4).record()
    random.seed(1)
    np.random.seed(1)
    assert played(game, [level], 4).record() == first
    assert played(game, [level], 4, bot_seed=5).record() != first


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_a_bot_rebuilt_from_its_events_alone_chooses_the_same(name, level):
    game = fruitbowl.load(name)
    for number, (state, move) in enumerate(decisions(game.new(2), seat_all(game, [level], 2))):
        if number % 9 == 0:
            rebuilt = caught_up(bots.create(level, game, state.actor, 2), state)
            assert rebuilt.choose(state.view(state.actor), state.legal_moves()) == move


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", SEARCHED)
def test_a_bot_keeps_nothing_of_the_last_games_cards(name, level):
    game = fruitbowl.load(name)
    seated = seat_all(game, [level], 0)
    list(decisions(game.new(0), seated))
    for bot in seated:
        bot.new_game(game, [1, 0])
    fresh = [bots.create(level, game, bot.seat, bot.seed) for bot in seated[::-1]]
    one, other = ([move for _, move in decisions(game.new(1), t)] for t in (seated[::-1], fresh))
    assert one == other


@pytest.mark.parametrize(
    ("name", "seats", "games"),
    [
        ("fruit-passion", ["easy", "random"], 40),
        ("fruit-passion", ["medium", "easy"], 40),
        ("fruit-passion", ["hard", "medium"], 40),
        ("death-by-cantaloupe", ["easy", "random"], 40),
        ("death-by-cantaloupe", ["medium", "easy"], 100),
        ("death-by-cantaloupe", ["hard", "easy"], 100),
    ],
)
@pytest.mark.slow
def test_the_higher_level_wins(name, seats, games):
    assert simulate(fruitbowl.load(name), seats, games, seed=1).entries[0].wins.low > 0.5
