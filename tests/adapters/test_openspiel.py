import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import policy
from open_spiel.python.algorithms import expected_game_score, exploitability, ismcts, mcts

import fruitbowl
from fruitbowl import bots
from fruitbowl.adapters import encoding
from fruitbowl.adapters.openspiel import bot, load
from tests.adapters.settings import CASES, SMALL_BOX, TINY_DECK, game_of, make, shares
from tests.adapters.spiel import engine_state, walk
from tests.positions import GAMES


@pytest.mark.parametrize("case", CASES)
def test_it_passes_openspiel_s_own_test(case):
    pyspiel.random_sim_test(make(load, case), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("case", CASES)
def test_chances_actions_and_returns_are_the_engine_s(case):
    game = make(load, case)
    engine = game_of(case).new(deal=False)
    for state in walk(game, 1):
        for action in state.history()[engine.step :]:
            engine.play(action)
        total = sum(engine.chances().values())
        chances = {state.action_to_string(a): chance for a, chance in state.chance_outcomes()}
        assert chances == {move: copies / total for move, copies in engine.chances().items()}
        assert state.legal_actions() == engine.legal_actions()
        assert state.is_terminal() or state.returns() == [0] * game.num_players()
    assert state.returns() == shares(engine.outcome, encoding(engine.game).top_score)
    assert len(state.history()) <= game.max_history_length()


@pytest.mark.parametrize("case", CASES)
def test_every_setting_survives_a_game_s_string_and_a_pickle(case):
    game = make(load, case)
    assert pyspiel.load_game(str(game)).rules is game_of(case)
    assert str(pickle.loads(pickle.dumps(game))) == str(game) == str(copy.deepcopy(game))


def test_load_game_takes_parameters_and_an_edition_s_path(tmp_path):
    path = tmp_path / "tiny.toml"
    path.write_text('game = "fifty-fruity"\n[deck.2]\nyellow-1 = 2\nyellow-5 = 1\n')
    game = pyspiel.load_game("fruitbowl_fifty_fruity", {"edition": str(path), "players": 3})
    assert game.rules is fruitbowl.load("fifty-fruity", 3, edition=TINY_DECK)
    game = pyspiel.load_game("fruitbowl_fruit_passion(open_piles=[1],genius=false)")
    assert game.rules is fruitbowl.load("fruit-passion", open_piles=1, genius=False)


@pytest.mark.parametrize("case", ["fifty-3", "passion-3", "cantaloupe-3"])
def test_an_information_state_never_repeats_and_forgets_nothing(case):
    pasts = [[], [], []]
    for state in walk(make(load, case), 2):
        for seat, past in enumerate(pasts):
            past.append(state.information_state_string(seat))
    for past in pasts:
        assert len(set(past)) == len(past)
        events = past[-1].partition("\n")[2]
        assert all(events.startswith(earlier.partition("\n")[2]) for earlier in past)


def test_fifty_fruity_s_information_tensor_tells_what_its_string_tells():
    deck = {"game": "fifty-fruity", "deck": {"2": {"yellow-1": 6, "coconut": 1}}}
    game, pairs = load("fifty-fruity", edition=deck), set()
    for seed in range(60):
        state, rng = game.new_initial_state(), random.Random(seed)
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()[:2]))
            tensor = np.array(state.information_state_tensor(seed % 2)).tobytes()
            pairs.add((state.information_state_string(seed % 2), tensor))
    assert len(pairs) == len(dict(pairs)) == len({tensor for _, tensor in pairs}) > 100
    assert not load("fruit-passion").get_type().provides_information_state_tensor


CLONES = [pyspiel.State.clone, copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]


@pytest.mark.parametrize("case", ["fifty-2", "passion-3", "cantaloupe-3"])
def test_a_copy_made_at_any_step_goes_on_alike_and_apart(case):
    def told(state):
        return state.history(), state.information_state_string(0), state.observation_tensor(1)

    for step, state in enumerate(walk(make(load, case), 3)):
        before, twin = told(state), CLONES[step % len(CLONES)](state)
        assert told(twin) == before
        for action in state.legal_actions()[-1:]:
            twin.apply_action(action)
            assert told(twin) == told(state.child(action)) != before == told(state)


@pytest.mark.long
def test_a_pickled_state_opens_in_a_new_process_which_then_exits_cleanly():
    *_, state = walk(load("death-by-cantaloupe", edition=SMALL_BOX, target=20), 0)
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).returns())"
    said = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(state))
    assert said.decode().strip() == str(state.returns())


def test_an_illegal_action_raises_and_changes_nothing():
    state = load("fruit-passion").new_initial_state()
    with pytest.raises(fruitbowl.IllegalMove):
        state.apply_action(0)
    assert state.history() == []
    assert state.is_chance_node()


def test_an_observer_that_we_cannot_give_is_refused():
    kind = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
    )
    with pytest.raises(fruitbowl.UserError, match="one player or all"):
        load("fifty-fruity").make_py_observer(kind)


@pytest.mark.parametrize("case", ["fifty-2", "passion-3", "cantaloupe-2"])
def test_python_ismcts_plays_a_game_against_our_bots(case):
    game, rng = make(load, case), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    searcher = ismcts.ISMCTSBot(game, evaluator, 1.0, 6, random_state=rng)
    seated = [searcher, *(bot("easy", game, seat, 0) for seat in range(1, game.num_players()))]
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        else:
            state.apply_action(seated[state.current_player()].step(state))
    assert sum(state.returns()) == pytest.approx(1)


@pytest.mark.parametrize("name", GAMES)
def test_our_bots_play_one_game_after_another_under_evaluate_bots(name):
    game = load(name)
    seated = [bot("medium", game, 0, 1), pyspiel.make_uniform_random_bot(1, 1)]
    wins = [pyspiel.evaluate_bots(game.new_initial_state(), seated, n)[0] for n in range(12)]
    assert sum(wins) > 6


class Perfect(policy.Policy):
    def action_probabilities(self, state, player_id=None):
        engine = engine_state(state)
        perfect = bots.create("perfect", engine.game, engine.actor)
        chances = perfect.probabilities(engine.view(engine.actor))
        return {engine.game.action(move): chance for move, chance in chances.items()}


@pytest.mark.long
def test_exploitability_confirms_the_perfect_bot():
    game = load("fifty-fruity", edition=TINY_DECK)
    perfect = Perfect(game, [0, 1])
    assert exploitability.exploitability(game, perfect) == pytest.approx(0, abs=1e-9)
    values = expected_game_score.policy_value(game.new_initial_state(), [perfect] * 2)
    assert values[0] == pytest.approx(5 / 6)
    assert exploitability.exploitability(game, policy.UniformRandomPolicy(game)) > 0.05
