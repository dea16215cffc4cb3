"""Train a learner against `hard`'s heuristic, and then play it against `hard`.

    python benchmarks/learner GAME [--games N] [--against N]

It starts by following the heuristic, and values each move's outcome with a small network, so all
that it wins above a half is what the heuristic gives away. The match against `hard` is one of
`fruitbowl simulate`, where the learner gets only its view and events.
"""

import argparse
import time

import features
import numpy as np
from network import compile_choose, compile_play, new_network

import fruitbowl
from fruitbowl import bots
from fruitbowl.bots.playouts import new_playout_buffers
from fruitbowl.engine.compiler.jit import register_rules
from fruitbowl.engine.compiler.structs import allocate, struct_view
from fruitbowl.engine.mechanics.position import Moves, list_moves
from fruitbowl.lab import simulate

GAMES = {  # Each entry has the features, the options, and the number of training games.
    "fruit-passion": (features.passion, {"set_aside": 25}, 150_000),
    "death-by-cantaloupe": (features.cantaloupe, {}, 500_000),
}
ROUNDS = 10
TRUSTS = 0.0, 0.01, 0.03, 0.1, 0.3


class Learner(fruitbowl.Bot):
    trained = None  # Training sets it to `choose`, the network and the heuristic's weight.

    def __init__(self, game, seat, seed):
        super().__init__(game, seat, seed)
        self.knowledge = bots.create("hard", game, seat).knowledge

    def observe(self, event):
        self.knowledge.observe(event)

    def choose(self, view, moves):
        if len(moves) == 1:
            return moves[0]
        choose, network, trust = self.trained
        positions, lists = self.knowledge.sample(view, 2, 0), allocate(Moves)
        list_moves(struct_view(self.game.position_type, positions), struct_view(Moves, lists))
        return self.game.move_names[choose(network, positions, lists[0], 0, trust, -1)]


def train(game, describe, games, seed):
    bots.create("hard", game, 0)  # This imports the heuristic, which registers its rules.
    register_rules()
    choose = compile_choose(describe)
    play, network = compile_play(choose), new_network(np.random.default_rng(seed))
    table = game.start(), allocate(game.position_type, 2), new_playout_buffers(seed)
    play(network, *table, 1, 1.0, 0.0)
    began = time.process_time()
    for done in range(ROUNDS):
        trust, pace = 0.1 * 0.6**done, 0.01 * 0.7**done
        wins = play(network, *table, games // ROUNDS, trust, pace)
        print(f"Round {done + 1}: {wins:.1%} while exploring", flush=True)
    print(f"Trained on {games:,} games in {time.process_time() - began:.0f} s of CPU.")
    trust = max(TRUSTS, key=lambda trust: play(network, *table, games // 50, trust, 0.0))
    wins = play(network, *table, games // 25, trust, 0.0)
    print(f"Against the heuristic, with trust {trust}: {wins:.1%} of {games // 25:,} new games")
    return choose, network, trust


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, help="to train on")
    parser.add_argument("--against", type=int, default=600, help="games against `hard`")
    parser.add_argument("--seed", type=int, default=20_000)
    args = parser.parse_args()
    describe, options, games = GAMES[args.game]
    game = fruitbowl.load(args.game, **options)
    Learner.trained = train(game, describe, args.games or games, args.seed)
    wins = simulate(game, ["__main__:Learner", "hard"], args.against, args.seed).entries[0].wins
    print(f"Against hard: {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})")


if __name__ == "__main__":
    main()
