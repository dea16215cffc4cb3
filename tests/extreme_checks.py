"""All that is built on the engine, on editions at the limits. test_extremes.py runs this file."""

import random

import numba
import numpy as np
import pytest

import fruitbowl
from fruitbowl import bots, coach
from fruitbowl.adapters import batch, openspiel, pettingzoo
from tests import extremes
from tests.api import NAMES, Api
from tests.serving import serving

every_extreme = pytest.mark.parametrize("extreme", extremes.EXTREMES)


def test_bounds_are_checked():
    assert numba.config.BOUNDSCHECK


def random_game(game):
    """Each state of one game in which a seat is to move."""
    state, rng, states = game.new(seed=2), random.Random(2), []
    while state.actor is not None:
        states.append(state.copy())
        state.play(rng.choice(state.legal_actions()))
    return states


@every_extreme
def test_every_bot_and_the_coach_name_a_legal_move_early_midway_and_late(extreme):
    game = extremes.load(extreme)
    states = random_game(game)
    asked = {0, 1, len(states) // 2, len(states) // 2 + 1, len(states) - 2, len(states) - 1}
    seen = [[] for _ in range(game.players)]
    for index, state in enumerate(states):
        for seat, events in enumerate(seen):
            events += state.events(seat)
        if index not in asked:
            continue
        seat, moves = state.actor, state.legal_moves()
        for name in bots.names(game):
            bot = bots.create(name, game, seat, seed=1)
            for event in seen[seat]:
                bot.observe(event)
            assert bot.choose(state.view(seat), moves) in moves, name
        if coach.gives_hints(game, seat):
            assert coach.hint(game, seen[seat], state.view(seat), moves, NAMES).move in moves


def adapted(make, extreme, **more):
    name, players, edition, options = extremes.settings(extreme)
    return make(name, players, edition=edition, **options, **more)


@every_extreme
def test_pettingzoo_plays_the_same_game_inside_its_spaces(extreme):
    env, state = adapted(pettingzoo.env, extreme), extremes.load(extreme).new(seed=2)
    env.reset(seed=2)
    rng = random.Random(2)
    while state.actor is not None:
        seen = env.observe(env.agent_selection)
        assert env.observation_space(env.agent_selection).contains(seen)
        assert np.flatnonzero(seen["action_mask"]).tolist() == state.legal_actions()
        state.play(action := rng.choice(state.legal_actions()))
        env.step(action)
    assert all(env.last()[2:4]) != any(env.last()[2:4])  # terminated or truncated


@every_extreme
def test_openspiel_plays_to_the_end_within_its_declared_length(extreme):
    game, rng = adapted(openspiel.load, extreme), random.Random(2)
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if not state.is_chance_node():
            decisions += 1
            if decisions % 100 == 1:
                player = state.current_player()
                assert len(state.observation_tensor(player)) == game.observation_tensor_size()
                twin = state.resample_from_infostate(player, rng.random)
                assert twin.observation_string(player) == state.observation_string(player)
        state.apply_action(rng.choice(state.legal_actions()))
    assert decisions <= game.max_game_length()


@every_extreme
def test_a_batch_finishes_games(extreme):
    env, rng = adapted(batch.env, extreme, size=4), np.random.default_rng(2)
    step, ended = env.reset(seed=2), np.zeros(4, bool)
    while not ended.all():
        step = env.step((rng.random(step.masks.shape) * step.masks).argmax(axis=1))
        ended |= step.terminated | step.truncated
        assert np.isfinite(step.observations).all()


def test_tables_come_back_from_the_store(tmp_path):
    tables = {}
    with serving(tmp_path, pace=0) as server, Api(server.url) as api:
        for extreme in extremes.EXTREMES:
            name, players, edition, options = extremes.settings(extreme)
            table = api.seated(name, ["human"] * players, edition=edition, options=options)
            tables[extreme] = table, api.play(table, moves=14)
    with serving(tmp_path, pace=0) as server, Api(server.url) as api:
        for extreme, (table, position) in tables.items():
            assert api.turn(table) == position, extreme
            assert api.get(f"/t/{table.id}").status_code == 200, extreme
            if extreme.endswith("smallest"):
                scores = api.play(table)["outcome"]["scores"]
                assert fruitbowl.replay(api.record(table.id).json()).outcome.scores == scores
