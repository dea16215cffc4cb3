"""Learn two-player Death by Cantaloupe by self-play, with nothing but NumPy.

python examples/learn.py
fruitbowl play death-by-cantaloupe --seats you,examples.learn:Learner
"""

import argparse
from pathlib import Path

import numpy as np

import fruitbowl
from fruitbowl import bots
from fruitbowl.adapters import batch, encoding

GAME = fruitbowl.load("death-by-cantaloupe", players=2)
ENCODING = encoding(GAME)
WEIGHTS = Path("learner.npz")
GAMES_AT_ONCE, STEPS_A_ROUND, HIDDEN, RATE, TRACE = 512, 32, 48, 0.003, 0.9


def think(net, observations, masks):
    """One hidden layer gives the chance of each action, and the mover's chance to win."""
    inputs = observations / ENCODING.high
    hidden = np.maximum(inputs @ net["hidden"], 0)
    logits = np.where(masks, hidden @ net["policy"], -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return inputs, hidden, odds / odds.sum(axis=1, keepdims=True), 0.5 + hidden @ net["value"]


def play_a_round(net, games, step, rng):
    """Play on in every game. Give the last step, and each decision with how it turned out."""
    decisions = []
    for _ in range(STEPS_A_ROUND):
        _, _, chances, values = think(net, step.observations, step.masks)
        totals = chances.cumsum(axis=1)
        actions = (totals > rng.random((len(totals), 1)) * totals[:, -1:]).argmax(axis=1)
        before, step = step, games.step(actions)
        decisions.append((before, actions, values, step))
    # Go back through the round. `ahead` is seat 0's prospect: a blend of estimates and results.
    ahead = flip(step.actors, think(net, step.observations, step.masks)[-1])
    lessons = []
    for before, actions, values, after in reversed(decisions):
        ahead = np.where(after.terminated | after.truncated, after.rewards[:, 0], ahead)
        lessons.append((before, actions, flip(before.actors, ahead)))
        ahead = TRACE * ahead + (1 - TRACE) * flip(before.actors, values)
    return step, lessons


def flip(actors, values):
    """Turn the mover's chance to win into seat 0's, or back."""
    return np.where(actors == 0, values, 1 - values)


def gradients(net, step, actions, results):
    """Actor-critic: favour the actions that did better than expected, and expect better."""
    inputs, hidden, chances, values = think(net, step.observations, step.masks)
    surprise = results - values
    toward = -chances
    toward[np.arange(len(actions)), actions] += 1
    toward *= surprise[:, None]
    back = (toward @ net["policy"].T + np.outer(surprise, net["value"])) * (hidden > 0)
    return {"hidden": inputs.T @ back, "policy": hidden.T @ toward, "value": hidden.T @ surprise}


def train(rounds, seed):
    rng = np.random.default_rng(seed)
    games = batch.env(GAME.name, size=GAMES_AT_ONCE)
    step = games.reset(seed)
    net = {
        "hidden": 0.1 * rng.standard_normal((ENCODING.size, HIDDEN), np.float32),
        "policy": np.zeros((HIDDEN, step.masks.shape[1]), np.float32),
        "value": np.zeros(HIDDEN, np.float32),
    }
    squares = dict.fromkeys(net, 1.0)  # RMSProp
    for done in range(rounds):
        print(f"\rRound {done + 1} of {rounds}", end="", flush=True)
        step, lessons = play_a_round(net, games, step, rng)
        for lesson in lessons:
            for name, gradient in gradients(net, *lesson).items():
                squares[name] = 0.99 * squares[name] + 0.01 * (gradient**2 + 1e-8)
                net[name] += RATE * (1 - done / rounds) * gradient / np.sqrt(squares[name])
    return net


class Learner(fruitbowl.Bot):
    """Plays the move that the trained network likes best."""

    def __init__(self, game, seat, seed=None):
        super().__init__(game, seat, seed)
        if (game.name, game.players, game.edition) != (GAME.name, GAME.players, GAME.edition):
            raise ValueError("this bot knows only two-player death-by-cantaloupe, standard edition")
        if not WEIGHTS.exists():
            raise FileNotFoundError(f"there is no {WEIGHTS} here: run examples/learn.py first")
        with np.load(WEIGHTS) as saved:
            self.net = dict(saved)

    def choose(self, view, moves):
        chances = think(self.net, ENCODING.encode(view)[None], masks=True)[2][0]
        return max(moves, key=lambda move: chances[self.game.action(move)])


def play(opponent, seed):
    """Tell whether the learner wins a game against one of Fruitbowl's bots. Seats alternate."""
    state, seat = GAME.new(seed), seed % 2
    seated = Learner(GAME, seat), bots.create(opponent, GAME, 1 - seat, seed)
    return bots.Driver(seated).play(state).winners == [seat]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=300, help="how long to train")
    parser.add_argument("--games", type=int, default=1000, help="games against each bot after it")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    np.savez(WEIGHTS, **train(args.rounds, args.seed))
    print(f"\nSaved {WEIGHTS}.")
    for opponent in ("easy", "medium"):
        wins = np.array([play(opponent, seed) for seed in range(args.games)])
        margin = 1.96 * wins.std() / np.sqrt(len(wins))
        print(f"Against {opponent}: {wins.mean():.1%} ± {margin:.1%} of {len(wins)} games won")


if __name__ == "__main__":
    main()
