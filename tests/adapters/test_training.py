"""The settings for stock learners, self-play and central critics."""

import pickle
from functools import partial

import numpy as np
import pytest
from gymnasium.spaces import Box
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import fruitbowl
from fruitbowl import adapters, bots
from fruitbowl.adapters import gymnasium, pettingzoo
from fruitbowl.engine.encoding import split
from fruitbowl.games import replay_steps
from tests.adapters.settings import CASES, game_of, make
from tests.adapters.test_gymnasium import play_out
from tests.adapters.test_secrets import twins
from tests.games.test_twins import TWINS
from tests.lab.players import Cheats, Crashes, First, Spy, Whimsical
from tests.positions import GAMES, after, finished, walk

ONE_A_GAME = ["fifty-3", "passion-3", "cantaloupe-3"]
SETTINGS = [
    {"observation": "flat"},
    {"memory": True},
    {"illegal": "lose"},
    {"observation": "flat", "memory": True, "illegal": "lose"},
]


def half_played(case, seed=0):
    record = list(walk(game_of(case).new(seed), seed))[-1].record()
    return {**record, "moves": record["moves"][: len(record["moves"]) * 4 // 5]}


@pytest.mark.filterwarnings("error", "ignore:.*(is not a NumPy|probably should be|all zeros)")
@pytest.mark.parametrize("settings", SETTINGS, ids=str)
@pytest.mark.parametrize("case", [*ONE_A_GAME, "passion-1"])
def test_the_toolkits_own_suites_pass(case, settings):
    check_env(make(gymnasium.env, case, opponents=Whimsical, **settings), skip_render_check=True)
    api_test(make(pettingzoo.env, case, **settings), num_cycles=40)
    seed_test(lambda: make(pettingzoo.env, case, **settings), num_cycles=5)


@pytest.mark.long
@pytest.mark.filterwarnings("error")
def test_the_toolkits_own_suites_pass_with_pictures(capsys):
    check_env(make(gymnasium.env, "fifty-2", render_mode="rgb_array", render_seat=None))
    render_test(partial(pettingzoo.env, "fruit-passion", 1, render_seat=0))


@pytest.mark.parametrize("maker", [gymnasium.env, pettingzoo.env])
@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"observation": "box"}, "'dict' or 'flat'"),
        ({"illegal": "win"}, "'refuse' or 'lose'"),
        ({"memory": "no"}, "False or True"),
        ({"render_seat": 7}, '"7"'),
    ],
)
def test_a_bad_setting_is_named(maker, settings, cause):
    with pytest.raises(fruitbowl.UserError, match=cause):
        maker("fifty-fruity", **settings)


# Opponents


def test_names_classes_and_functions_mix_and_each_gets_its_seat_s_events():
    Spy.games.clear()
    table = gymnasium.env("fifty-fruity", 4, seat=1, opponents=["easy", Spy, lambda *a: Spy(*a)])
    table.reset(seed=0)
    play_out(table)
    assert [spy["seat"] for spy in Spy.games] == [2, 3]
    for spy in Spy.games:
        past = replay_steps(table.record())
        assert spy["events"] == [event for state in past for event in state.events(spy["seat"])]


def test_opponents_change_between_episodes_and_not_within_one():
    def moves(table, **reset):
        table.reset(seed=0, **reset)
        table.set_wrapper_attr("opponents", First)
        play_out(table)
        return table.record()["moves"]

    table = gymnasium.env("fifty-fruity")
    easy, first = moves(table), moves(table)
    assert easy != first == moves(gymnasium.env("fifty-fruity", opponents=First))
    assert easy == moves(table, options={"opponents": partial(bots.create, "easy")})


@pytest.mark.parametrize(
    ("opponents", "cause"),
    [
        (7, "a subclass of fruitbowl.Bot"),
        (lambda: None, r"must take \(game, seat, seed\)"),
        (First(None, 0), "Pass First itself"),
        ([First, First], "1, not 2"),
    ],
)
def test_a_bad_opponent_is_refused_and_the_old_one_stays(opponents, cause):
    table = gymnasium.env("fifty-fruity")
    with pytest.raises(fruitbowl.UserError, match=cause):
        table.opponents = opponents
    assert table.opponents == ("easy",)


@pytest.mark.parametrize(
    ("opponent", "error", "cause"),
    [
        (lambda *_: "easy", fruitbowl.UserError, "not a fruitbowl.Bot"),
        (Cheats, fruitbowl.UserError, '"Cheats" at seat 1 chose "keep first"'),
        (Crashes, KeyError, "plan"),
    ],
)
def test_an_opponent_that_fails_does_not_hand_its_seat_to_the_agent(opponent, error, cause):
    table = gymnasium.env("fifty-fruity", seat=0, opponents=opponent)
    with pytest.raises(error, match=cause):
        table.reset(seed=0)
    with pytest.raises(fruitbowl.UserError, match="call reset"):
        table.step(0)


# Stock learners


def test_a_flat_observation_is_the_plain_tensor_with_the_mask_apart():
    flat, plain = (gymnasium.env("fruit-passion", observation=kind) for kind in ("flat", "dict"))
    tensor, both = flat.reset(seed=0)[0], plain.reset(seed=0)[0]
    assert isinstance(flat.observation_space, Box)
    assert np.array_equal(tensor, both["observation"])
    assert np.array_equal(flat.action_masks(), both["action_mask"])
    table = pettingzoo.env("fruit-passion", observation="flat")
    table.reset(seed=0)
    assert table.last()[-1]["action_mask"].tolist() == [1, 1, 1, 1, 0, 0, 0]
    assert table.action_masks().tolist() == [1, 1, 1, 1, 0, 0, 0]
    assert not table.infos["player_1"]["action_mask"].any()


def test_an_illegal_action_can_lose():
    table = gymnasium.env("fruit-passion", illegal="lose")
    table.reset(seed=0)
    _, *told, info = table.step(table.game.action("keep"))
    assert (told, list(info)) == ([0, True, False], ["refusal"])
    with pytest.raises(fruitbowl.UserError, match="call reset"):
        table.step(0)


def test_in_pettingzoo_the_others_then_share_the_win():
    table = pettingzoo.env("fruit-passion", 3, illegal="lose")
    table.reset(seed=0)
    with pytest.raises(fruitbowl.IllegalMove):
        table.step(10**6)
    table.step(np.int64(table.game.action("keep")))
    told = []
    for _ in table.agent_iter():
        _, reward, terminated, _, info = table.last()
        told.append((reward, terminated, list(info)))
        table.step(None)
    assert told == [(0, True, ["refusal"]), (0.5, True, []), (0.5, True, [])]


# Memory


def remembering(game, seat, seed):
    """Yield each state of a random game, with the named parts of a seat's memory."""
    memory = adapters.memory(game, seat)
    for state in walk(game.new(deal=False), seed):
        for event in state.events(seat):
            memory.observe(event)
        tensor = memory.encode()
        assert ((tensor >= 0) & (tensor <= memory.high)).all()
        yield state, memory.split(tensor)


def whole(state):
    code = adapters.encoding(state.game)
    tensor = code.whole_state(state)
    assert (tensor <= pettingzoo.Env(state.game, None).state_space.high).all()
    return split(code.state_segments, tensor)


@pytest.mark.parametrize("case", ["passion-3", "passion-4"])
def test_memory_knows_where_fruit_passion_s_covered_cards_are(case):
    for state, seen in remembering(game_of(case), 1, seed=1):
        truth = whole(state)
        assert np.array_equal(seen["collected"], np.roll(truth["collected"], -1, axis=0))
        assert np.array_equal(seen["discards"], truth["discards"])
        hidden = truth["undealt"] + truth["held"] * (state.view(1).drawn is None)
        assert np.array_equal(seen["unseen"], hidden)
        assert (np.flatnonzero(seen["next_discard"]) + 1).sum() == truth["discard_order"][1]
    assert seen["collected"].sum() > 5


def test_memory_knows_what_was_reshuffled():
    reshuffles = 0
    for state, seen in remembering(game_of("cantaloupe-4"), 2, seed=3):
        if any(event.kind == "reshuffled" for event in state.events(2)):
            reshuffles += 1
            assert np.array_equal(seen["reshuffled"], whole(state)["deck"])
        if not reshuffles:
            assert np.array_equal(seen["dealt"] - seen["played"][0], whole(state)["hands"][2])
    assert reshuffles > 1
    assert seen["attacks"].sum() == sum("attack" in move for move in state.record()["moves"]) > 0


def test_memory_keeps_every_speech():
    *_, (state, seen) = remembering(game_of("fifty-2"), 0, seed=0)
    keeps = [move for move in state.record()["moves"] if move.startswith("keep")]
    assert seen["past_kept"].argmax(axis=1).tolist() == [move == "keep second" for move in keeps]


def test_memory_alone_tells_a_spoiled_pile_from_a_sound_one():
    moves = "deal fig-{}; take; deal papaya-1; take; deal fig-2; take; deal papaya-2"
    for memory in (False, True):
        table, told = pettingzoo.env("fruit-passion", memory=memory, observation="flat"), []
        for number in (1, 2):
            table.reset(options={"record": after("fruit-passion", moves.format(number)).record()})
            told.append(table.observe("player_0").tolist())
        assert (told[0] != told[1]) == memory


@pytest.mark.parametrize("case", ONE_A_GAME)
def test_a_bot_and_both_toolkits_build_the_same_observation(case):
    settings = {"memory": True, "observation": "flat"}
    alone, all_seats = (make(kit.env, case, **settings) for kit in (gymnasium, pettingzoo))
    alone.reset(seed=0)
    all_seats.reset(seed=0)
    alone.reset(seed=1)
    alone = pickle.loads(pickle.dumps(alone))
    for _ in range(4):
        observation = alone.step(alone.action_masks().argmax())[0]
    all_seats.reset(options={"record": alone.record()})
    memory = adapters.memory(alone.game, alone.seat)
    for state in replay_steps(alone.record()):
        for event in state.events(alone.seat):
            memory.observe(event)
    view = adapters.encoding(alone.game).encode(state.view(alone.seat))
    assert memory.encode().any()
    assert np.array_equal(observation, np.concatenate([view, memory.encode()]))
    assert np.array_equal(observation, all_seats.observe(f"player_{alone.seat}"))


@pytest.mark.parametrize("case", TWINS)
def test_a_secret_reaches_only_the_observations_of_those_who_may_know_and_the_state(case):
    name, _, _, knowers = TWINS[case]
    table, told, states = pettingzoo.env(name, 3, memory=True, observation="flat"), [], []
    for state in twins(case):
        table.reset(seed=0, options={"record": state.record()})
        told.append([(table.observe(it).tolist(), repr(table.infos[it])) for it in table.agents])
        states.append(table.state().tolist())
    assert {seat for seat in range(3) if told[0][seat] != told[1][seat]} == knowers
    assert states[0] != states[1]


# The whole state


@pytest.mark.parametrize("case", CASES)
def test_the_state_stays_in_its_space(case):
    table = make(pettingzoo.env, case)
    table.reset(seed=0)
    for _ in table.agent_iter(60):
        assert table.state_space.contains(table.state())
        table.step(table.action_masks().argmax() if table.action_masks().any() else None)


def test_the_state_holds_what_no_seat_sees():
    moves = "deal fig-{}; draw left; deal fig-{}; discard; draw left; deal papaya-1; discard"
    one, other = (after("fruit-passion", moves.format(*order)) for order in ((1, 2), (2, 1)))
    assert one.open_view() == other.open_view()
    assert not np.array_equal(whole(one)["discard_order"], whole(other)["discard_order"])


# Recorded positions


@pytest.mark.parametrize("case", ONE_A_GAME)
def test_an_episode_goes_on_from_a_record_and_its_bots_know_the_past(case):
    record, table = half_played(case), make(gymnasium.env, case, opponents=["medium", Spy])
    Spy.games.clear()
    ends = []
    for _ in range(2):
        table.reset(seed=4, options={"record": record})
        assert all(
            move.startswith("deal") for move in table.record()["moves"][len(record["moves"]) :]
        )
        play_out(table)
        ends.append(table.record())
    assert ends[0] == ends[1]
    assert ends[0]["moves"][: len(record["moves"])] == record["moves"]
    spy = Spy.games[-1]
    assert spy["events"] == [
        it for state in replay_steps(ends[0]) for it in state.events(spy["seat"])
    ]


def test_a_record_may_be_a_file_and_the_seed_deals_what_follows(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(
        '{"format": 1, "game": "fifty-fruity", "players": 2, "moves": ["deal coconut"]}'
    )
    table, seconds = pettingzoo.env("fifty-fruity"), set()
    for seed in range(5):
        table.reset(seed=seed, options={"record": file})
        first, second = table.record()["moves"]
        assert first == "deal coconut"
        seconds.add(second)
    assert len(seconds) > 1


@pytest.mark.parametrize("maker", [gymnasium.env, pettingzoo.env])
def test_an_unfit_record_is_refused_and_the_episode_goes_on(maker):
    table = maker(GAMES[0])
    table.reset(seed=0)
    before = table.record()
    for record, cause in [
        (after(GAMES[1]).record(), "differ in their name"),
        (after(GAMES[0], players=3).record(), "differ in their players"),
        (after(GAMES[0], bomb="harsh").record(), "differ in their options"),
        (finished(GAMES[0]).record(), "is over"),
        (before | {"moves": ["keep first"]}, "goes wrong at move 1"),
        (7, "record"),
    ]:
        with pytest.raises(fruitbowl.UserError, match=cause):
            table.reset(seed=1, options={"record": record})
    assert table.record() == before
