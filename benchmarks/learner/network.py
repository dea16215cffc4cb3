"""A small network that values positions, and its training by TD(λ) against `hard`'s heuristic."""

from typing import NamedTuple

import numba
import numpy as np
from features import SIZE, compiled

from fruitbowl.bots.playouts import EXCLUDED, heuristic_move, rate_move
from fruitbowl.engine.encoding import reward
from fruitbowl.engine.mechanics.dice import random_fraction, roll
from fruitbowl.engine.mechanics.position import apply, list_moves, move_at
from fruitbowl.engine.mechanics.random_play import deal_until_a_decision
from fruitbowl.engine.seats import OVER

HIDDEN = 32
LAMBDA = 0.6
MAX_DECISIONS = 2000  # One seat makes no more than this in a game of 1000 turns.


class Network(NamedTuple):
    weights: np.ndarray  # It has a row for each feature, then the biases, then the output layer.
    hidden: np.ndarray
    features: np.ndarray  # It has a row for each of a game's decisions, and a scratch row.
    values: np.ndarray  # These are the values of the best move at each decision.
    explored: np.ndarray


def new_network(rng):
    weights = rng.normal(0, 0.15, (SIZE + 2, HIDDEN)).astype(np.float32)
    features = np.zeros((MAX_DECISIONS + 1, SIZE), np.float32)
    notes = np.zeros(MAX_DECISIONS), np.zeros(MAX_DECISIONS, np.bool_)
    return Network(weights, np.zeros(HIDDEN, np.float32), features, *notes)


@compiled
def log_odds(network, row):
    weights, hidden = network.weights, network.hidden
    for unit in range(HIDDEN):
        hidden[unit] = weights[SIZE, unit]
    for feature in range(SIZE):
        size = network.features[row, feature]
        if size != 0:
            for unit in range(HIDDEN):
                hidden[unit] += size * weights[feature, unit]
    total = np.float32(0)
    for unit in range(HIDDEN):
        total += max(hidden[unit], np.float32(0)) * weights[SIZE + 1, unit]
    return total


@compiled
def _learn(network, decisions, result, pace):
    """Move each value toward its λ-return, which does not reach back past an explored move."""
    weights, hidden, target = network.weights, network.hidden, result
    for row in range(decisions - 1, -1, -1):
        step = np.float32(pace * (target - 1 / (1 + np.exp(-log_odds(network, row)))))
        for unit in range(HIDDEN):
            active = max(hidden[unit], np.float32(0))
            hidden[unit] = step * weights[SIZE + 1, unit] * np.float32(active > 0)
            weights[SIZE, unit] += hidden[unit]
            weights[SIZE + 1, unit] += step * active
        for feature in range(SIZE):
            size = network.features[row, feature]
            if size != 0:
                for unit in range(HIDDEN):
                    weights[feature, unit] += size * hidden[unit]
        trace = 0.0 if network.explored[row] else LAMBDA
        target = trace * target + (1 - trace) * network.values[row]


def compile_choose(describe):
    @compiled
    def choose(network, positions, moves, row, trust, explore):
        """Pick the move of `positions[0]` whose outcome looks best, unless told to `explore` one.

        `trust` is the weight of the heuristic's rating beside the network's log odds.
        """
        seat, best, best_score, chosen = positions[0].actor, 0, -1e30, 0
        for index in range(moves.count):
            action = move_at(moves, index)
            rating = rate_move(positions[0], action)
            if rating == EXCLUDED:
                continue
            positions[1] = positions[0]
            apply(positions[1], action)
            for feature in range(SIZE):
                network.features[MAX_DECISIONS, feature] = 0
            describe(positions[1], seat, network.features[MAX_DECISIONS])
            if positions[1].actor == OVER:
                odds = 20 * (reward(positions[1], seat, 1) - 0.5)
            else:
                odds = log_odds(network, MAX_DECISIONS)
            if odds + trust * rating > best_score:
                best, best_score = action, odds + trust * rating
                network.values[row] = 1 / (1 + np.exp(-odds))
            if index == explore or (best == action and not chosen):
                chosen = action + 1 if index == explore else 0
                for feature in range(SIZE):
                    network.features[row, feature] = network.features[MAX_DECISIONS, feature]
        network.explored[row] = chosen > 0 and chosen - 1 != best
        return chosen - 1 if chosen else best

    return choose


def compile_play(choose):
    @numba.njit(error_model="numpy", _nrt=False)
    def play(network, start, positions, workspaces, games, trust, pace):
        """Give the learner's share of the wins. It learns, and explores, if `pace` is not 0."""
        position, workspace, wins = positions[0], workspaces[0], 0.0
        moves, dice = workspace.moves, workspace.seeder
        for number in range(games):
            positions[0], seat, decisions = start[0], number % 2, 0
            deal_until_a_decision(position, dice)
            while position.actor != OVER:
                list_moves(position, moves)
                if position.actor == seat and moves.count > 1:
                    explore = (
                        roll(dice, moves.count) if pace > 0 and random_fraction(dice) < 0.06 else -1
                    )
                    action = choose(network, positions, moves, decisions, trust, explore)
                    decisions += 1
                else:
                    action = heuristic_move(position, moves, dice)
                apply(position, action)
                deal_until_a_decision(position, dice)
            wins += reward(position, seat, 1)
            if pace:
                _learn(network, decisions, reward(position, seat, 1), pace)
        return wins / games

    return play
