"""All that is built on the engine, on editions at the limits. test_extremes.py runs this file."""

import random

import numba
import pytest

import fruitbowl
from fruitbowl import bots, coach
from tests import extremes
from tests.api import NAMES, Api
from tests.serving import serving

every_extreme = pytest.mark.parametrize("extreme", extremes.EXTREMES)


def test_bounds_are_checked():
    assert numba.config.BOUNDSCHECK


def random_game(game):
    """Each state of one game on which a seat moves, and the state that it ends in."""
    state, rng, states = game.new(seed=2), random.Random(2), []
    while state.actor is not None:
        states.append(state.copy())
        state.play(rng.choice(state.legal_actions()))
    return states, state


@every_extreme
def test_every_bot_and_the_coach_name_a_legal_move_early_midway_and_late(extreme):
    game = extremes.load(extreme)
    states, _ = random_game(game)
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
