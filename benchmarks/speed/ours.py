"""Fruitbowl's side of each comparison: two players, standard edition, default options."""

import random
from typing import Any

import numpy as np
from loops import BATCH, STEPS, Work, aec_loop, gymnasium_loop, random_actions

import fruitbowl
from fruitbowl.adapters import batch, gymnasium, pettingzoo
from fruitbowl.lab import simulate


def simulation(name: str, cores: int = 1, level: str = "random") -> Work:
    """What `fruitbowl simulate --seats LEVEL,LEVEL` runs, with its statistics."""
    game, seats = fruitbowl.load(name), [level, level]
    decisions = 10_000_000 if level == "random" else 3_000_000
    games = decisions * 100 // simulate(game, seats, 100, seed=0).decisions
    return lambda: simulate(game, seats, games, seed=0, workers=cores).decisions


def python_loop(name: str) -> Work:
    game, choose = fruitbowl.load(name), random.Random(0).choice

    def work() -> int:
        decisions = 0
        for seed in range(100):
            state = game.new(seed)
            while state.actor is not None:
                state.play(choose(state.legal_actions()))
                decisions += 1
        return decisions

    return work


def batch_steps(name: str, cores: int = 1, size: int = BATCH, **settings: Any) -> Work:
    """Replay actions that were chosen beforehand, so that only the environment is timed."""
    env, rng = batch.env(name, size=size, threads=cores, **settings), np.random.default_rng(0)
    step, script = env.reset(0), []
    for _ in range(STEPS if size > BATCH else 5 * STEPS):  # This lets some games end.
        script.append(random_actions(step.masks, rng))
        step = env.step(script[-1])

    def work() -> int:
        env.reset(0)
        for actions in script:
            env.step(actions)
        return len(script) * size

    return work


def pettingzoo_loop(name: str) -> Work:
    return aec_loop(pettingzoo.env(name))


def gymnasium_steps(name: str) -> Work:
    return gymnasium_loop(gymnasium.env(name, opponents="medium"))
