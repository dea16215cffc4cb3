"""What both sides of a comparison share."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np

Work = Callable[[], int]
"""Plays at random for a moment, and counts the players' decisions. Deals are timed, not counted."""

BATCH = 1024
STEPS = 100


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


def random_actions(masks: Any, rng: np.random.Generator) -> Any:
    return (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)
