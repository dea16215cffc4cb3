import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import fruitbowl
from fruitbowl.adapters import encoding
from fruitbowl.adapters.gymnasium import env
from tests.adapters.settings import CASES, TINY_DECK, game_of, make, shares
from tests.positions import GAMES


def play_out(table, seed=0):
    """Give the last step's reward, terminated, truncated and info."""
    rng = random.Random(seed)
    while True:
        _, *told = table.step(rng.choice(np.flatnonzero(table.action_masks()).tolist() or [0]))
        if told[1] or told[2]:
            return told
        assert told == [0, False, False, {}]


@pytest.mark.long
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", CASES)
def test_it_passes_gymnasium_s_own_check(case):
    check_env(make(env, case))


@pytest.mark.parametrize("case", CASES)
def test_every_option_survives_both_kinds_of_reset_and_the_reward_follows_the_outcome(case):
    table = make(env, case)
    for seed in (3, None):
        table.reset(seed=seed)
        told = play_out(table)
        state = fruitbowl.replay(table.record())
        assert state.game is game_of(case)
        outcome, stopped = state.outcome, not state.outcome.winners
        reward = shares(outcome, encoding(state.game).top_score)[table.seat]
        assert told == [reward, not stopped, stopped, {"scores": outcome.scores}]


@pytest.mark.parametrize("name", GAMES)
def test_seed_zero_fixes_the_seat_the_deal_and_the_bots(name):
    def records(seed):
        table = env(name, 3, opponents=["level:2", "medium"])
        for again in (seed, None):
            table.reset(seed=again)
            play_out(table)
            yield table.seat, *table.record()["moves"]

    first = list(records(0))
    assert first == list(records(0))
    assert len({*first, *records(1), *records(None)}) == 6


def test_the_agent_gets_the_seat_it_asks_for_or_any():
    def seats(seat):
        table = env("fifty-fruity", 3, seat=seat, opponents="random")
        split = encoding(table.game).split
        return {split(table.reset(seed=n)[0]["observation"])["seat"].argmax() for n in range(20)}

    assert (seats(None), seats(0), seats(2)) == ({0, 1, 2}, {0}, {2})


def test_the_opponents_are_the_bots_that_were_named():
    def wins(opponent):
        table = env("death-by-cantaloupe", opponents=opponent, target=50)
        return sum(table.reset(seed=n) and play_out(table, n)[0] for n in range(40))

    assert wins("medium") < 6 < 12 < wins("random")


def test_a_masked_action_changes_nothing_and_says_why():
    table = env("fruit-passion", seat=0)
    observation, _ = table.reset(seed=0)
    before = table.record()
    again, *told = table.step(table.game.action("keep"))
    assert told == [0, False, False, {"refusal": str(fruitbowl.replay(before).refusal("keep"))}]
    assert table.record() == before
    assert np.array_equal(again["observation"], observation["observation"])


@pytest.mark.parametrize("action", [-1, 7, 10**30, 0.5, None, True, "take"])
def test_an_action_outside_the_space_raises(action):
    table = env("fruit-passion")
    table.reset(seed=0)
    with pytest.raises(fruitbowl.UnreadableMove, match="0 to 6"):
        table.step(action)


def test_a_game_that_ends_before_the_agent_s_turn_is_paid_by_the_first_step():
    table = env("fifty-fruity", 3, seat=2, edition=TINY_DECK)
    observation, _ = table.reset(seed=0)
    assert not observation["action_mask"].any()
    assert table.step(0)[1:4] == (0, True, False)
    with pytest.raises(fruitbowl.UserError, match="call reset"):
        table.step(0)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("case", ["fifty-2", "passion-2", "cantaloupe-2"])
def test_a_copy_goes_on_alike_and_apart(case, clone):
    table = make(env, case)
    table.reset(seed=1)
    table.step(table.action_masks().argmax())
    before, twin = table.record(), clone(table)
    told = play_out(twin)
    assert table.record() == before
    assert (play_out(table), table.record()) == (told, twin.record())


def test_gymnasium_makes_it_by_name_and_as_a_vector():
    name = "fruitbowl.adapters.gymnasium:fruitbowl/fruit-passion-v0"
    tables = gymnasium.make_vec(name.partition(":")[2], 2, players=3, set_aside=89)
    observations, _ = tables.reset(seed=0)
    rewards = 0
    for _ in range(30):
        observations, reward, *_ = tables.step(observations["action_mask"].argmax(axis=1))
        rewards += reward.sum()
    assert rewards > 0
    assert gymnasium.make(name, players=4).unwrapped.game.players == 4


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"opponents": "genius"}, "no bot"),
        ({"opponents": "os:getcwd"}, "no bot"),
        ({"opponents": ["easy", "easy"]}, "each other seat: 1, not 2"),
        ({"seat": 2}, "Seats go from 0 to 1"),
        ({"colour": "red"}, "no option"),
    ],
)
def test_bad_settings_are_named(settings, cause):
    with pytest.raises(fruitbowl.UserError, match=cause):
        env("fifty-fruity", **settings)
