"""How often rivals that know its ways beat Fifty Fruity's `hard`.

    python -m benchmarks.bluffers [RIVAL ...] [--players N] [--modules draft] [--sitting 1]

A rival takes about two minutes with two players. Every other seat is `hard`. Each deal is played
from every seat, and a shared win is split. The exit status is 1 if a rival is clearly more than
three wins in 100 above a fair share.
"""

import argparse
import random
import sys
from functools import partial
from math import sqrt
from statistics import fmean, stdev

import fruitbowl
from fruitbowl import bots
from tests.games.fifty_fruity.bots.rivals import Hustler, Insider, Mirror, Trained, Turncoat

RIVALS = {rival.__name__.lower(): rival for rival in (Mirror, Turncoat, Hustler, Trained, Insider)}
MAX_EDGE = 0.03


def play(game, seated, seed):
    """Give the first bot's share of the win."""
    winners = bots.Driver(seated).play(game.new(seed=seed)).winners
    return (seated[0].seat in winners) / len(winners)


def match(game, rival, games, sitting, seed):
    """Give the rival's share of each game. The same bots stay for a sitting, and learn."""
    rng, players, shares = random.Random(seed), game.players, []
    makers = [rival, *[partial(bots.create, "hard")] * (players - 1)]
    for number in range(games):
        if number % players == 0:
            deal = rng.getrandbits(63)
        if number % sitting == 0:
            seated = [
                make(game, (entry + number) % players, rng.getrandbits(63))
                for entry, make in enumerate(makers)
            ]
        else:
            for bot in seated:
                bot.new_game(game, [*range(1, players), 0])
        shares.append(play(game, seated, deal))
    return shares


def train(game, games, sitting, seed):
    table = Trained.blank_table()
    match(game, partial(Trained, table=table, exploration=0.2), games, sitting, f"training {seed}")
    return partial(Trained, table=table, exploration=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rivals", nargs="*", metavar="RIVAL", help=", ".join(RIVALS))
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--modules", default="off")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--training", type=int, default=1000, help="games, for `trained`")
    parser.add_argument("--sitting", type=int, default=200, help="games before all bots are new")
    parser.add_argument("--seed", type=int, default=20_000)
    args = parser.parse_args()
    if unknown := set(args.rivals) - set(RIVALS):
        parser.error(f"there is no rival {min(unknown)}; choose from {', '.join(RIVALS)}")
    game, beaten = fruitbowl.load("fifty-fruity", args.players, modules=args.modules), False
    for name in args.rivals or RIVALS:
        rival = RIVALS[name]
        if rival is Trained:
            rival = train(game, args.training, args.sitting, args.seed)
        shares = match(game, rival, args.games, args.sitting, args.seed)
        deals = [fmean(shares[n : n + args.players]) for n in range(0, args.games, args.players)]
        wins, margin = fmean(shares), 1.96 * stdev(deals) / sqrt(len(deals))
        print(f"{name:9} wins {wins:.1%} ± {100 * margin:.1f} of {args.games:,} games", flush=True)
        beaten |= wins - margin > 1 / args.players + MAX_EDGE
    return int(beaten)


if __name__ == "__main__":
    sys.exit(main())
