import copy
import hashlib
import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import fruitbowl
from fruitbowl.adapters import encoding
from fruitbowl.adapters.batch import env
from tests.adapters.settings import CASES, game_of, make, shares
from tests.positions import GAMES


def random_actions(step, rng):
    return (rng.random(step.masks.shape) * step.masks).argmax(axis=1)


def fingerprint(batch, step, steps=60):
    digest, rng = hashlib.sha256(), np.random.default_rng(0)
    for _ in range(steps):
        step = batch.step(random_actions(step, rng))
        digest.update(b"".join(array.tobytes() for array in step))
    return digest.hexdigest()


def run(name="fifty-fruity", seed=0, threads=2):
    batch = env(name, size=37, threads=threads)
    return fingerprint(batch, batch.reset(seed))


@pytest.mark.parametrize("case", CASES)
def test_each_row_is_the_engine_s_game_and_starts_again_with_the_same_options(case):
    game, batch, rng = game_of(case), make(env, case, size=3), np.random.default_rng(1)
    encoder, ended = encoding(game), 0
    seeds = np.random.SeedSequence(5).generate_state(3, np.uint64)
    states, step = [game.new(seed) for seed in seeds], batch.reset(5)
    while ended < 6:
        for row, state in enumerate(states):
            assert step.actors[row] == state.actor
            assert np.flatnonzero(step.masks[row]).tolist() == state.legal_actions()
            assert np.array_equal(step.observations[row], encoder.observe(state, state.actor))
        actions = random_actions(step, rng)
        step = batch.step(actions)
        for row, state in enumerate(states):
            state.play(actions[row])
            told = step.rewards[row].tolist(), step.terminated[row], step.truncated[row]
            if outcome := state.outcome:
                rewards = pytest.approx(shares(outcome, encoder.top_score))
                assert told == (rewards, bool(outcome.winners), not outcome.winners)
                states[row], ended = game.new(state._referee.dice.state), ended + 1
            else:
                assert told == ([0] * game.players, False, False)


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_the_same_games_with_any_number_of_threads(name):
    assert len({run(name, 0, threads) for threads in (1, 2, 5, 100, None)}) == 1
    assert len({run(name, seed) for seed in (0, 1, -1, None, None)}) == 5


def test_rows_differ_and_a_reset_without_a_seed_goes_on_from_the_last():
    def deals():
        batch = env("death-by-cantaloupe", size=50)
        steps = batch.reset(0), batch.reset()
        return [row.tobytes() for step in steps for row in step.observations]

    assert deals() == deals()
    assert len(set(deals())) == 100


@pytest.mark.parametrize("name", GAMES)
def test_any_action_off_the_mask_is_refused_by_its_row_and_nothing_is_played(name):
    batch, twin = env(name, size=4, threads=2), env(name, size=4)
    step = batch.reset(0)
    actions = step.masks.argmax(axis=1)
    for wrong in (*np.flatnonzero(~step.masks[2]), -1, batch.game.decisions, 2**16 + actions[2]):
        with pytest.raises(fruitbowl.IllegalMove, match=rf"^Game 2, action {wrong}: \S"):
            batch.step(np.where(np.arange(4) == 2, wrong, actions))
    assert fingerprint(batch, step) == fingerprint(twin, twin.reset(0))


@pytest.mark.parametrize(
    "actions", [[0], [[0, 0]], [0.0, 0.0], [True, False], ["take", "take"], None, [0, [0]]]
)
def test_actions_of_the_wrong_shape_or_type_are_refused(actions):
    batch = env("fruit-passion", size=2)
    batch.reset(0)
    with pytest.raises(fruitbowl.UnreadableMove, match="takes 2 whole numbers"):
        batch.step(actions)


def test_other_mistakes_are_named():
    with pytest.raises(fruitbowl.UserError, match="call reset"):
        env("fruit-passion", size=1).step([0])
    with pytest.raises(fruitbowl.UserError, match="A seed is a whole number"):
        env("fruit-passion", size=1).reset("x")
    for setting, value in (("size", 0), ("size", 2.5), ("threads", -1)):
        with pytest.raises(fruitbowl.UserError, match=f"{setting} is a whole number from 1"):
            env("fruit-passion", **{setting: value})


def test_a_step_s_arrays_are_the_caller_s_to_keep_or_spoil():
    batch = env("fruit-passion", size=2)
    step = batch.reset(0)
    kept = step.observations.copy()
    step.masks[:] = True
    with pytest.raises(fruitbowl.ForbiddenMove):
        batch.step([6, 6])
    batch.step([0, 0])
    assert np.array_equal(step.observations, kept)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_goes_on_alike_and_apart(clone):
    batch = env("death-by-cantaloupe", size=5)
    step = batch.step(batch.reset(0).masks.argmax(axis=1))
    twin = clone(batch)
    assert fingerprint(twin, step) == fingerprint(batch, step)


def test_batches_can_run_in_several_threads_at_once():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, GAMES * 2)) == [run(name) for name in GAMES] * 2


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_can_use_threads_of_its_own():
    expected = run()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(run).get(timeout=120) == expected
