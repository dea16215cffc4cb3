import copy
import hashlib
import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import fruitbowl
from fruitbowl import bots
from fruitbowl.adapters import encoding
from fruitbowl.adapters.batch import env
from fruitbowl.engine import internals
from fruitbowl.engine.mechanics.dice import Dice, random_bits, roll
from tests.adapters.settings import CASES, TINY_DECK, game_of, make, shares
from tests.bots.seating import tell
from tests.positions import GAMES


def random_actions(step, rng):
    return (rng.random(step.masks.shape) * step.masks).argmax(axis=1)


def fingerprint(batch, step, steps=60):
    digest, rng = hashlib.sha256(), np.random.default_rng(0)
    for _ in range(steps):
        step = batch.step(random_actions(step, rng))
        digest.update(b"".join(array.tobytes() for array in step))
    return digest.hexdigest()


def run(name="fifty-fruity", seed=0, threads=2, **settings):
    batch = env(name, size=37, threads=threads, **settings)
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
                states[row], ended = game.new(internals.referee(state).dice.state), ended + 1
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
@pytest.mark.parametrize("settings", [{}, {"opponents": "medium", "reuse": True}])
def test_a_copy_goes_on_alike_and_apart(clone, settings):
    batch = env("fruit-passion", size=5, **settings)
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


class AtATable:
    """One row of a batch with opponents, played through views and events."""

    def __init__(self, game, opponents, seed):
        with np.errstate(over="ignore"):
            dice = Dice(seed)
            self.seat = int(roll(dice, game.players))
            others = [seat for seat in range(game.players) if seat != self.seat]
            self.bots = {
                seat: bots.create(level, game, seat, random_bits(dice))
                for seat, level in zip(others, opponents, strict=True)
            }
        self.state = game.new(dice.state)
        self.play(None)

    def play(self, action):
        state = self.state
        if action is not None:
            state.play(action)
        tell(self.bots.values(), state)
        if bot := self.bots.get(state.actor):
            self.play(bot.choose(state.view(bot.seat), state.legal_moves()))


@pytest.mark.parametrize(
    ("name", "opponents", "options"),
    [
        ("fifty-fruity", ["medium", "honest"], {"modules": "draft"}),
        ("fruit-passion", ["hard:0", "easy"], {"set_aside": 60}),
        ("death-by-cantaloupe", ["medium", "hard:0"], {"target": 40, "turn_limit": 14}),
    ],
)
def test_with_opponents_each_row_is_one_seat_s_game_against_those_bots(name, opponents, options):
    batch, rng = env(name, 3, size=3, opponents=opponents, **options), np.random.default_rng(1)
    game, encoder, seats = batch.game, encoding(batch.game), []
    seeds = np.random.SeedSequence(5).generate_state(3, np.uint64).tolist()
    tables, step = [AtATable(game, opponents, seed) for seed in seeds], batch.reset(5)
    while len(seats) < 9:
        for row, table in enumerate(tables):
            assert step.actors[row] == table.seat == table.state.actor
            assert np.flatnonzero(step.masks[row]).tolist() == table.state.legal_actions()
            assert np.array_equal(step.observations[row], encoder.observe(table.state, table.seat))
        step = batch.step(actions := random_actions(step, rng))
        for row, table in enumerate(tables):
            table.play(actions[row])
            told = step.rewards[row], step.terminated[row], step.truncated[row]
            if outcome := table.state.outcome:
                reward = pytest.approx(shares(outcome, encoder.top_score)[table.seat])
                assert told == (reward, bool(outcome.winners), not outcome.winners)
                seats.append(table.seat)
                tables[row] = AtATable(game, opponents, internals.referee(table.state).dice.state)
            else:
                assert told == (0, False, False)
    assert len(set(seats)) > 1


def test_opponents_play_alike_with_any_number_of_threads():
    assert len({run(threads=threads, opponents="medium") for threads in (1, 2, 5)}) == 1
    assert len({run(opponents=level) for level in ("random", "level:1", "easy", "medium")}) == 4


def test_a_game_that_ends_before_the_learner_s_turn_is_paid_by_any_action():
    batch = env("fifty-fruity", 3, size=2, opponents="easy", seat=2, edition=TINY_DECK)
    step = batch.reset(0)
    assert (step.masks.any(), step.actors.tolist()) == (False, [2, 2])
    assert batch.step([0, 10**6]).terminated.all()


@pytest.mark.long
def test_reused_arrays_and_small_numbers_hold_the_same_steps():
    plain, lean = (
        env("fruit-passion", size=4, **s) for s in ({}, {"reuse": True, "dtype": "uint8"})
    )
    rng, step, first = np.random.default_rng(0), plain.reset(0), lean.reset(0)
    for _ in range(300):
        actions = random_actions(step, rng)
        step, same = plain.step(actions), lean.step(actions)
        assert all(map(np.array_equal, step, same))
    assert first.observations.dtype == np.uint8
    assert np.array_equal(first.observations, step.observations)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"opponents": "hard"}, "play compiled. Choose from: random, easy, medium, hard:0"),
        ({"opponents": "genius"}, "no bot"),
        ({"opponents": ["easy", "easy"]}, "each other seat: 1, not 2"),
        ({"opponents": "easy", "seat": 2}, "Seats go from 0 to 1"),
        ({"seat": 0}, "name the opponents too"),
        ({"dtype": "uint8"}, "up to 1000, which uint8 cannot hold"),
        ({"dtype": "fruit"}, "float32, int16 or uint8"),
    ],
)
def test_bad_settings_are_named(settings, cause):
    with pytest.raises(fruitbowl.UserError, match=cause):
        env("death-by-cantaloupe", **settings)
