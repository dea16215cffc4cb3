"""Tune the weights of `hard`'s heuristic by compiled self-play.

    python benchmarks/tune.py fruit-passion --rounds 30

Each round, one seat plays the same deals with many small changes to the weights, and the weights
move toward the changes that won. The result is printed with its share of the wins against
the present weights. Copy it into the source only if that is more than a fair share.
"""

import argparse

import numba
import numpy as np

import fruitbowl
from fruitbowl.bots.playouts import HORIZON, new_playout_buffers
from fruitbowl.engine.compiler.jit import register_rules
from fruitbowl.engine.mechanics.position import apply, list_moves
from fruitbowl.engine.mechanics.random_play import deal_until_a_decision
from fruitbowl.engine.seats import OVER
from fruitbowl.games.death_by_cantaloupe.bots import heuristic as cantaloupe
from fruitbowl.games.death_by_cantaloupe.bots.weights import CROWD, DUEL
from fruitbowl.games.fruit_passion.bots import heuristic as passion

SETS = {  # Each has a game, its heuristic, the present weights, and the tables to play at.
    "fruit-passion": (
        "fruit-passion",
        passion,
        passion.WEIGHTS,
        [(2, {"set_aside": 25}), (2, {}), (4, {})],
    ),
    "cantaloupe-duel": ("death-by-cantaloupe", cantaloupe, DUEL, [(2, {})]),
    "cantaloupe-crowd": ("death-by-cantaloupe", cantaloupe, CROWD, [(3, {}), (4, {})]),
}


def compile_match(weigh):
    register_rules()

    @numba.njit
    def match(start, workspaces, challenger, incumbent, games):
        """Count the challenger's wins."""
        scratch, workspace, wins = start.copy(), workspaces[0], 0.0
        position, moves = scratch[0], workspace.moves
        for number in range(games):
            scratch[0] = start[0]
            seat = number % position.players
            workspace.dealer.state = workspace.seeder.state + np.uint64(number)
            for _ in range(HORIZON):
                deal_until_a_decision(position, workspace.dealer)
                if position.actor == OVER:
                    break
                weights = challenger if position.actor == seat else incumbent
                list_moves(position, moves)
                best, best_rating = 0, -np.inf
                for action in moves.actions[: moves.count]:
                    rating = weigh(position, action, weights)
                    if rating > best_rating:
                        best, best_rating = action, rating
                apply(position, best)
            if position.winners >> seat & 1:
                wins += 1 / sum([position.winners >> bit & 1 for bit in range(position.players)])
        return wins

    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("weights", choices=SETS)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--trials", type=int, default=20, help="pairs of changes a round")
    parser.add_argument("--games", type=int, default=1000, help="for each change and table")
    parser.add_argument("--step", type=float, default=0.4, help="the size of a change")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    name, heuristic, present, settings = SETS[args.weights]
    tables = [fruitbowl.load(name, players, **options) for players, options in settings]
    match, rng = compile_match(heuristic.weigh), np.random.default_rng(args.seed)

    def wins(challenger, incumbent, seed, games):
        both = heuristic.Weights(*map(float, challenger)), heuristic.Weights(*map(float, incumbent))
        return [match(game.start(), new_playout_buffers(seed), *both, games) for game in tables]

    weights = np.array(present)
    for done in range(args.rounds):
        changes = rng.normal(0, args.step, (args.trials, len(weights)))
        seeds = rng.integers(2**62, size=args.trials).tolist()
        gains = np.array([
            sum(wins(weights + change, weights, seed, args.games))
            - sum(wins(weights - change, weights, seed, args.games))
            for change, seed in zip(changes, seeds, strict=True)
        ])  # fmt: skip
        pace = 1 - 0.8 * done / args.rounds
        weights += pace * gains @ changes / (args.trials * (gains.std() or 1))

    for field, weight in zip(present._fields, weights, strict=True):
        print(f"{field}: float = {weight:.2f}")
    games = 100 * args.games
    for game, won in zip(tables, wins(weights, present, 2**63, games), strict=True):
        print(f"Against the present weights, {game!r}: {won / games:.1%}")


if __name__ == "__main__":
    main()
