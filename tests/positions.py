"""Positions written as text, and reached by legal moves alone."""

import re

import pytest

import fruitbowl
from fruitbowl.games import CATALOGUE
from fruitbowl.sdk.testing import random_move as random_move
from fruitbowl.sdk.testing import snapshot, walk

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


def finished(name, players=2, seed=0, **settings):
    *_, state = walk(fruitbowl.load(name, players, **settings).new(seed), seed)
    return state
