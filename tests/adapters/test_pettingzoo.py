import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import fruitbowl
from fruitbowl.adapters import encoding
from fruitbowl.adapters.pettingzoo import env
from tests.adapters.settings import CASES, game_of, make, shares
from tests.positions import GAMES


def step_randomly(table, rng):
    observation, _, terminated, truncated, _ = table.last()
    over = terminated or truncated
    table.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))


def play_out(table, seed=0):
    """Give what each agent is told at the end."""
    rng, told = random.Random(seed), {}
    for agent in table.agent_iter():
        told[agent] = table.last(observe=False)[1:]
        step_randomly(table, rng)
    return [told[agent] for agent in table.possible_agents]


# The kit advises against what its own card games do: a Dict space, and no mask once it is over.
@pytest.mark.filterwarnings("error", "ignore:.*(is not a NumPy|probably should be|all zeros)")
@pytest.mark.parametrize("case", CASES)
def test_it_passes_pettingzoo_s_own_tests(case):
    api_test(make(env, case), num_cycles=100)
    seed_test(lambda: make(env, case), num_cycles=10)


@pytest.mark.parametrize("case", CASES)
def test_every_option_survives_both_kinds_of_reset_and_the_rewards_follow_the_outcome(case):
    table = make(env, case)
    for seed in (3, None):
        table.reset(seed=seed, options={"unknown": 1})
        told = play_out(table)
        state = fruitbowl.replay(table.record())
        assert state.game is game_of(case)
        outcome, stopped = state.outcome, not state.outcome.winners
        assert told == [
            (reward, not stopped, stopped, {"scores": outcome.scores})
            for reward in shares(outcome, encoding(state.game).top_score)
        ]


def test_a_stopped_game_is_a_truncation_shared_by_all():
    table = env("death-by-cantaloupe", 4, turn_limit=3)
    table.reset(seed=0)
    assert [told[:3] for told in play_out(table)] == [(0.25, False, True)] * 4


@pytest.mark.parametrize("name", GAMES)
def test_seed_zero_is_a_seed_and_later_resets_go_on_from_it(name):
    def records(seed):
        table = env(name)
        for again in (seed, None, None):
            table.reset(seed=again)
            random.seed()
            np.random.seed()
            play_out(table)
            yield tuple(table.record()["moves"])

    assert list(records(0)) == list(records(0))
    assert len({*records(0), *records(1), *records(None), *records(None)}) == 12


def test_a_seed_deals_as_in_the_engine():
    table = env("death-by-cantaloupe")
    table.reset(seed=np.int64(7))
    assert table.record() == table.game.new(seed=7).record()


@pytest.mark.parametrize("case", ["fifty-3", "passion-3", "cantaloupe-3"])
def test_an_action_works_exactly_when_the_mask_lists_it(case):
    table, rng = make(env, case), random.Random(1)
    table.reset(seed=1)
    for _ in range(10):
        mask, before = table.last()[0]["action_mask"], table.record()
        assert mask.dtype == np.int8
        for action in rng.sample(range(len(mask)), min(len(mask), 60)):
            if not mask[action]:
                with pytest.raises(fruitbowl.IllegalMove):
                    table.step(action)
        assert table.record() == before
        assert np.flatnonzero(mask).tolist() == fruitbowl.replay(before).legal_actions()
        step_randomly(table, rng)


@pytest.mark.parametrize("action", [None, -1, 10**30, 1.0, True, np.array([1, 2])])
def test_what_is_no_action_is_refused(action):
    table = env("fruit-passion")
    table.reset(seed=0)
    with pytest.raises(fruitbowl.UnreadableMove):
        table.step(action)


def test_an_action_may_be_an_array_of_no_dimensions():
    table = env("fruit-passion")
    table.reset(seed=0)
    table.step(np.array(0))
    assert table.record()["moves"][1] == "take"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("case", ["fifty-2", "passion-3", "cantaloupe-3"])
def test_a_copy_made_at_any_step_goes_on_alike_and_apart(case, clone):
    table, rng = make(env, case), random.Random(2)
    table.reset(seed=2)
    while table.agents:
        before, twin = table.record(), clone(table)
        step_randomly(twin, copy.copy(rng))
        assert table.record() == before
        step_randomly(table, rng)
        assert (table.record(), table.agents) == (twin.record(), twin.agents)


def test_an_observation_is_the_caller_s_to_keep():
    table = env("fifty-fruity")
    table.reset(seed=0)
    first = table.last()[0]
    kept = copy.deepcopy(first)
    play_out(table)
    assert all(np.array_equal(first[part], kept[part]) for part in kept)


def test_rendering_gives_or_prints_the_table(capsys):
    quiet, loud = (
        env("fruit-passion", render_mode="ansi"),
        env("fruit-passion", render_mode="human"),
    )
    quiet.reset(seed=0)
    loud.reset(seed=0)
    assert "decks: [32, 33, 33]" in quiet.render()
    assert capsys.readouterr().out.strip() == quiet.render()


def test_mistakes_are_named():
    table = env("death-by-cantaloupe", turn_limit=1)
    for call in (table.last, lambda: table.step(0), lambda: table.observe("player_0")):
        with pytest.raises(fruitbowl.UserError, match="call reset"):
            call()
    with pytest.raises(fruitbowl.UserError, match="target is set once"):
        table.reset(options={"target": 50})
    table.reset()
    with pytest.raises(fruitbowl.UserError, match="no agent"):
        table.observe("player_2")
    play_out(table)
    with pytest.raises(fruitbowl.UserError, match="over"):
        table.step(None)
    with pytest.raises(fruitbowl.UserError, match="render_mode"):
        env("fifty-fruity", render_mode="video")
    with pytest.raises(fruitbowl.UserError, match="no option"):
        env("fifty-fruity", target=50)
