"""The bots that are written as rules: one choice on every path, and no sight of a secret."""

import copy

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl import bots
from fruitbowl.adapters import gymnasium
from fruitbowl.bots import compiled
from fruitbowl.bots.compiled import compiled_bots, take_turn
from fruitbowl.engine import internals
from fruitbowl.engine.compiler import plain
from fruitbowl.games import replay_steps
from fruitbowl.lab import simulate
from fruitbowl.lab.play.batches import play_batch
from fruitbowl.lab.play.match import DEALER, FIRST_SEAT
from fruitbowl.lab.stats.tally import Tally
from tests import extremes
from tests.bots.seating import caught_up, decisions, seat_all
from tests.games.settings import SETTINGS
from tests.lab.running import bot, match_of
from tests.positions import GAMES, after


def extreme_levels(game):
    """The bots that reach the most code come first, as a table may have only two seats."""
    return [it for it in ("hard:0", "medium", "level:1", "easy") if it in compiled_bots(game)]


def check_both_paths(game, levels, seed, most=300):
    """Play through views and events, beside bots that get neither."""
    state, others = game.new(seed), seat_all(game, levels, seed)
    for _, (_, move) in zip(
        range(most), decisions(state, seat_all(game, levels, seed)), strict=False
    ):
        take_turn(others[state.actor], twin := state.copy())
        assert twin.last_moves()[0] == move


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=12, deadline=None, derandomize=True)
@given(data=st.data())
def test_compiled_code_chooses_what_a_table_does(name, data):
    game = data.draw(SETTINGS[name])
    levels = data.draw(st.permutations(list(compiled_bots(game))))
    check_both_paths(game, levels, data.draw(st.integers(0, 2**64)))


@pytest.mark.parametrize("extreme", extremes.EXTREMES)
def test_both_paths_agree_at_the_limits_of_an_edition(extreme):
    game = extremes.load(extreme)
    check_both_paths(game, extreme_levels(game), 1, most=120)


@pytest.mark.parametrize("extreme", extremes.EXTREMES)
def test_no_index_leaves_its_array_at_the_limits_of_an_edition(extreme):
    """As plain Python, every index is checked."""
    game = extremes.load(extreme)
    state, seated = game.new(2), seat_all(game, extreme_levels(game), 2)
    while state.actor is not None and state.step < 200:
        ours = seated[state.actor]
        arrays = internals.position_array(state), ours.memories, ours.observations, ours.lists
        state.play(plain.run(compiled._pick.function, *arrays))


def test_both_paths_agree_in_a_stalemate():
    game = fruitbowl.load("death-by-cantaloupe", 4, target=200)
    check_both_paths(game, ["medium", "easy", "hard:0", "level:1"], 0, most=900)


@pytest.mark.parametrize("name", GAMES)
def test_both_paths_agree_on_every_rung(name):
    game = fruitbowl.load(name)
    for rung in game.listing.ladder[:-1]:
        check_both_paths(game, [rung.numbered], rung.number)


@pytest.mark.parametrize("name", GAMES)
def test_the_lab_plays_the_games_that_a_table_does(name):
    game = fruitbowl.load(name, 3)
    match, rows = match_of(game, ("level:1", "easy", "medium"), 3, seed=7), []
    for number, dice in enumerate(match.dice(range(3))["state"].tolist()):
        levels = np.roll(match.levels, number).tolist()
        seated = [bots.create(levels[s], game, s, dice[FIRST_SEAT + s]) for s in range(3)]
        state = game.new(dice[DEALER])
        length = len(list(decisions(state, seated)))
        rows.append([length, sum(1 << s for s in state.outcome.winners), *state.outcome.scores])
    expected, tally = Tally.of(np.array(rows, np.int32), 0), play_batch(match, range(3)).tally
    assert match.is_compiled
    assert (tally.lengths, tally.scores) == (expected.lengths, expected.scores)


@pytest.mark.parametrize("name", GAMES)
def test_gymnasium_s_opponents_choose_what_a_table_s_do(name):
    made = []

    def seat_medium(game, seat, seed):
        made.append(copy.deepcopy(ours := bots.create("medium", game, seat, seed)))
        return ours

    env = gymnasium.env(name, opponents=seat_medium)
    env.reset(seed=1)
    while not env.step(env.action_masks().argmax())[2]:
        pass
    (rebuilt,), record = made, env.record()
    for state, move in zip(replay_steps(record), record["moves"], strict=False):
        for event in state.events(rebuilt.seat):
            rebuilt.observe(event)
        if state.actor == rebuilt.seat:
            assert rebuilt.choose(state.view(state.actor), state.legal_moves()) == move


def test_beside_a_python_bot_ours_need_no_view_and_no_event(monkeypatch):
    game, asked = fruitbowl.load("fifty-fruity", 3), []
    monkeypatch.setattr(compiled.CompiledBot, "choose", lambda *_: asked.append("view"))
    monkeypatch.setattr(compiled_bots(game)["honest"], "observe", lambda *_: asked.append("event"))
    assert simulate(game, ["medium", bot("First"), "honest"], 6, seed=0).games == 6
    assert asked == []


SIX = "deal pear-5; deal pear-10; deal pear-15; deal grape-5; deal grape-10; deal grape-15;"
FIVE = "deal apple-5; deal apple-10; deal apple-15; deal cherry-5; deal cherry-10;"
CARDS = "deal crazy-coconut", "deal cantaloupe-apple-banana"
FIGS = "deal fig-1; draw left; deal fig-2", "deal fig-3; draw left; deal fig-2"

# A game, its moves with a gap, two fillings, and the levels at seat 0 that may tell them apart.
TWINS = {
    "the two cards": (
        "fifty-fruity",
        "{}; say 2 bananas, 1 coconut",
        ("deal yellow-2; deal yellow-5", "deal green-3; deal coconut"),
        (),
    ),
    "what was said": (
        "fifty-fruity",
        "deal yellow-2; deal yellow-5; say 2 bananas, {}",
        ("1 coconut", "1 banana"),
        ("easy", "medium", "honest"),
    ),
    "another hand": (
        "death-by-cantaloupe",
        SIX + FIVE + "{}; draw; deal banana-5",
        CARDS,
        (),
    ),
    "one's own hand": (
        "death-by-cantaloupe",
        FIVE + "{};" + SIX + "draw; deal banana-5",
        CARDS,
        ("easy", "medium", "hard:0"),
    ),
    "a covered discard": (
        "fruit-passion",
        "{}; discard; draw left; deal papaya-1; discard",
        FIGS,
        ("hard:0",),
    ),
    "another's covered card": (
        "fruit-passion",
        "deal papaya-1; take; deal fig-{}; take; deal papaya-2; take; deal fig-2; take; deal fig-5",
        (1, 2),
        ("hard:0",),
    ),
}


@pytest.mark.parametrize("case", TWINS)
def test_compiled_code_hands_a_secret_only_to_a_bot_that_may_know_it(case):
    name, moves, fillings, knowers = TWINS[case]

    def handed(level, filling):
        state = after(name, moves.format(filling))
        ours = caught_up(bots.create(level, state.game, 0, seed=1), state)
        assert state.actor == 0
        take_turn(ours, state)
        return ours.observations.tobytes(), state.last_moves()[0]

    for level in compiled_bots(fruitbowl.load(name)):
        one, other = (handed(level, filling) for filling in fillings)
        assert (one != other) == (("easy" if level.startswith("level:") else level) in knowers)
