"""Random games in OpenSpiel."""

import random


def walk(game, seed):
    """Yield the state before each random move, and at the end."""
    state, rng = game.new_initial_state(), random.Random(seed)
    yield state
    while not state.is_terminal():
        outcomes = state.chance_outcomes() or [(action, 1) for action in state.legal_actions()]
        state.apply_action(rng.choices(*zip(*outcomes, strict=True))[0])
        yield state


def replayed(game, actions):
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(game.rules.action(action))
    return state


def engine_state(state):
    return state.event_log.state
