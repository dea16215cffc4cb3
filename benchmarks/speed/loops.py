"""What both sides of a comparison share."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np

Work = Callable[[], int]
"""Plays for a moment, and counts the players' decisions. Deals are timed, not counted."""

Meter = Callable[[float], float]
"""Works for some seconds, and gives the decisions a second."""

BATCH = 1024
STEPS = 100


def meter(work: Work, clock: Callable[[], float]) -> Meter:
    def measure(seconds: float) -> float:
        start, decisions = clock(), 0
        while (spent := clock() - start) < seconds:
            decisions += work()
        return decisions / spent

    work()
    return measure


def aec_loop(env: Any) -> Work:
    choose = random.Random(0).choice
    env.reset(seed=0)

    def work() -> int:
        decisions = 0
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(choose(observation["action_mask"].nonzero()[0]))
                decisions += 1
        return decisions

    return lambda: sum(work() for _ in range(10))


def gymnasium_loop(env: Any) -> Work:
    """Count the learner's steps."""
    choose = random.Random(0).choice
    env.reset(seed=0)

    def work() -> int:
        steps = 0
        for _ in range(10):
            observation, _ = env.reset()
            ended = False
            while not ended:
                action = choose(observation["action_mask"].nonzero()[0])
                observation, _, terminated, truncated, _ = env.step(action)
                ended = terminated or truncated
                steps += 1
        return steps

    return work


def random_actions(masks: Any, rng: np.random.Generator) -> Any:
    return (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)
