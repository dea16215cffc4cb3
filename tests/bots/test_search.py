"""Samplers and evaluations, which `hard` and the coach share."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl import bots
from fruitbowl.bots import search_bot
from fruitbowl.bots.search import evaluate, winning_chances
from fruitbowl.engine.compiler.structs import struct_view
from fruitbowl.games.manifest import manifest_of
from tests import extremes
from tests.bots.seating import SEARCHED, caught_up, decisions, played, seat_all, tell
from tests.games.settings import SETTINGS
from tests.positions import after, walk


def knowledge_of(game, seat):
    return manifest_of(game).bots()["hard"].knowledge_class(game, seat)


def evaluated(state, moves=None, **budget):
    knowledge = caught_up(knowledge_of(state.game, state.actor), state)
    return evaluate(knowledge, state.view(state.actor), moves or state.legal_moves(), **budget)


def midgame(name):
    game = fruitbowl.load(name)
    for state, _ in decisions(game.new(3), seat_all(game, ["medium"], 3)):
        if state.step > 40 and len(state.legal_moves()) > 3:
            return state
    raise AssertionError


@pytest.mark.long
@pytest.mark.parametrize("name", SEARCHED)
@settings(max_examples=15, deadline=None, derandomize=True)
@given(data=st.data())
def test_a_sample_keeps_the_seats_view_at_every_step(name, data):
    game = data.draw(SETTINGS[name])
    knowledge = knowledge_of(game, data.draw(st.integers(0, game.players - 1)))
    for state in walk(game.new(deal=False), data.draw(st.integers(0, 99))):
        tell([knowledge], state)
        view = state.view(knowledge.seat)
        sample = struct_view(game.position_type, knowledge.sample(view, 2, state.step)[1:])
        assert game.view(sample, knowledge.seat, False) == view
        assert min(sample.deck if name == "death-by-cantaloupe" else sample.unseen) >= 0


@pytest.mark.parametrize("name", SEARCHED)
def test_a_bot_that_missed_events_says_so(name):
    state = midgame(name)
    bot = bots.create("hard", state.game, state.actor)
    with pytest.raises(fruitbowl.UserError, match="observe"):
        bot.choose(state.view(state.actor), state.legal_moves())


def test_an_illegal_move_never_reaches_a_playout():
    with pytest.raises(ValueError, match="legal"):
        evaluated(midgame("death-by-cantaloupe"), ["pass"])


@pytest.mark.parametrize("name", SEARCHED)
def test_standard_errors_match_the_spread_between_seeds(name):
    state = midgame(name)
    knowledge = caught_up(knowledge_of(state.game, state.actor), state)
    one, *_, other = state.legal_moves()
    runs = [evaluate(knowledge, state.view(state.actor), [one, other], 200, n) for n in range(60)]
    gaps, errors = np.transpose([run.gap(one, other) for run in runs])
    assert gaps.std() == pytest.approx(errors.mean(), rel=0.3)
    assert np.std([run.value(one) for run in runs]) == pytest.approx(runs[0].error(one), rel=0.3)


def test_moves_meet_the_same_deals():
    evaluation = evaluated(midgame("fruit-passion"))
    assert evaluation.gap("draw left", "draw right") == (0, 0)
    assert evaluation.error("draw left") > 0


def test_a_solo_game_is_judged_by_its_score():
    suit = {"copies": [1] * 10, "points": [*range(1, 11)]}
    edition = {"game": "fruit-passion", "fruits": {"fig": suit}}
    state = after("fruit-passion", "deal fig-1", players=1, edition=edition)
    assert evaluated(state).value("take") == 10


@pytest.mark.parametrize("name", SEARCHED)
def test_winning_chances_add_up_and_end_with_the_winner(name):
    assert sum(winning_chances(midgame(name))) == pytest.approx(1)
    state = played(fruitbowl.load(name), ["medium"])
    (winner,) = state.outcome.winners
    assert winning_chances(state)[winner] == 1


def test_work_bounds_the_search_of_an_endless_game():
    edition = extremes.settings("cantaloupe-smallest")[2]
    state = fruitbowl.load("death-by-cantaloupe", 4, edition=edition, turn_limit=100_000).new(0)
    evaluation = evaluated(state, max_decisions=10_000)
    assert evaluation.results.shape[1] < 10
    assert evaluation.value(evaluation.best) == 0.25


@pytest.mark.parametrize("name", SEARCHED)
def test_effort_multiplies_the_games_played_out(name, monkeypatch):
    counts, play_out = [], search_bot.play_out

    def counted(*arguments):
        endings = play_out(*arguments)
        counts.append(endings.winners.size)
        return endings

    monkeypatch.setattr(search_bot, "play_out", counted)
    state, totals = midgame(name), []
    for level in ("hard", "hard:10"):
        bot = caught_up(bots.create(level, state.game, state.actor, 0), state)
        bot.shortlist_margin, bot.rounds = 1000, 1
        bot.choose(state.view(state.actor), state.legal_moves())
        totals.append(sum(counts))
        counts.clear()
    assert totals[1] / totals[0] == pytest.approx(10, rel=0.15)


def test_only_moves_that_may_still_be_best_stay_in_the_race():
    luck = np.random.default_rng(0).normal(0, 0.3, 400)
    luck -= luck.mean()
    close, far, leader = 0.49 + luck, 0.4 + luck, np.full(400, 0.5)
    results = np.array([close, far, leader, leader])
    assert search_bot._contenders(results).tolist() == [True, False, True, False]
