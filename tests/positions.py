"""Positions written as text, and reached by legal moves alone."""

import random
import re

import pytest

import fruitbowl
from fruitbowl.games import CATALOGUE

GAMES = list(CATALOGUE)
TABLES = [(name, players) for name, listing in CATALOGUE.items() for players in listing.players]


def play(state, moves):
    """Make moves that are separated by semicolons or line breaks."""
    for move in filter(str.strip, re.split("[;\n]", moves)):
        state.play(move.strip())
    return state


def after(name, moves="", players=2, **settings):
    return play(fruitbowl.load(name, players, **settings).new(deal=False), moves)


def refused(state, move):
    """Give the error for a forbidden move, having checked that it changed nothing."""
    before = snapshot(state)
    with pytest.raises(fruitbowl.ForbiddenMove) as caught:
        state.play(move)
    assert snapshot(state) == before
    return caught.value


def snapshot(state):
    """All that can be asked of a state."""
    seats = [None, *range(state.game.players)]
    told = [(state.view(seat), state.events(seat)) for seat in seats]
    return state.record(), state.legal_moves(), state.open_view(), state.outcome, told


def random_move(state, rng):
    if chances := state.chances():
        return rng.choices(list(chances), list(chances.values()))[0]
    return rng.choice(state.legal_moves())


def walk(state, seed):
    """Yield the state before each random move, and at the end."""
    rng = random.Random(seed)
    yield state
    while state.actor is not None:
        state.play(random_move(state, rng))
        yield state


def finished(name, players=2, seed=0, **settings):
    *_, state = walk(fruitbowl.load(name, players, **settings).new(seed), seed)
    return state
