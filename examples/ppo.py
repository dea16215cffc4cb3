"""Train stock MaskablePPO on Fruit Passion with 19 cards, and seat the result as a bot.

pip install sb3-contrib
python examples/ppo.py
fruitbowl tournament fruit-passion --option set_aside=80 --bots examples.ppo:Agent,random,easy
"""

import argparse
from functools import cache

import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import fruitbowl
from fruitbowl import adapters
from fruitbowl.adapters import gymnasium

FILE = "ppo.zip"


def train(steps, memory, seed):
    def make():
        return gymnasium.env(
            "fruit-passion", set_aside=80, opponents="random", observation="flat", memory=memory
        )

    settings = {"n_steps": 128, "batch_size": 256, "learning_rate": 1e-3, "gamma": 1}
    model = MaskablePPO("MlpPolicy", make_vec_env(make, 16), **settings, seed=seed, verbose=1)
    model.learn(steps).save(FILE)


@cache
def trained():
    return MaskablePPO.load(FILE, device="cpu")


class Agent(fruitbowl.Bot):
    """Builds the observations that it was trained on from its view and its events."""

    def __init__(self, game, seat, seed=None):
        super().__init__(game, seat, seed)
        self.memory = adapters.memory(game, seat)

    def observe(self, event):
        self.memory.observe(event)

    def choose(self, view, moves):
        model, tensor = trained(), adapters.encoding(self.game).encode(view)
        if model.observation_space.shape != tensor.shape:  # It was trained with memory.
            tensor = np.concatenate([tensor, self.memory.encode()])
        mask = np.zeros(model.action_space.n, bool)
        mask[[self.game.action(move) for move in moves]] = True
        action, _ = model.predict(tensor, action_masks=mask, deterministic=True)
        return self.game.move_name(int(action))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--steps", type=int, default=40_000)
    parser.add_argument("--memory", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
