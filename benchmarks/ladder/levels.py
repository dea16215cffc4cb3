"""How often each named level beats the others, and how long `hard` thinks.

    python -m benchmarks.ladder.levels [--quick] [--game NAME] [--seed N]

The matches are those of `fruitbowl simulate`: paired deals, rotated seats and 95% intervals.
The exit status is 1 if a full run misses a goal.
"""

import argparse
import statistics
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

import fruitbowl
from fruitbowl import bots
from fruitbowl.lab import simulate

MAX_MILLISECONDS = 50


class Pairing(NamedTuple):
    seats: str
    games: int
    at_least: float | None = None  # the first entry's share of the wins
    clear: bool = True  # whether its interval must lie above a fair share
    options: dict | None = None


QUICK_GAME = {"set_aside": 25}
FOUR = "hard,medium,medium,medium"
PAIRINGS = {
    "fifty-fruity": [
        Pairing("easy,random", 20_000),
        Pairing("medium,easy", 20_000),
        Pairing("hard,medium", 1000, 0.78),
        Pairing("hard,medium", 1000, options={"modules": "draft"}),
        Pairing("hard,honest", 1000, 0.85),
        Pairing("hard,perfect", 4000, 0.47, clear=False),
        Pairing("hard,medium,medium", 600),
        Pairing(FOUR, 1000),
    ],
    "fruit-passion": [
        Pairing("easy,random", 20_000, options=QUICK_GAME),
        Pairing("medium,easy", 20_000, options=QUICK_GAME),
        Pairing("hard:0,medium", 20_000, options=QUICK_GAME),
        Pairing("hard,medium", 300, 0.65, options=QUICK_GAME),
        Pairing(FOUR, 300, options=QUICK_GAME),
    ],
    "death-by-cantaloupe": [
        Pairing("easy,random", 20_000),
        Pairing("medium,easy", 20_000),
        Pairing("hard:0,medium", 20_000),
        Pairing("hard,medium", 1000, 0.55),
        Pairing(FOUR, 200),
        Pairing("hard,hard:0,hard:0,hard:0", 100),
    ],
}


@contextmanager
def timing_hard(game):
    """Collect the CPU milliseconds of each of `hard`'s decisions that is not forced."""
    bots.warm_up("hard", game)
    hard = type(bots.create("hard", game, 0))
    choose, times = hard.choose, []

    def timed(bot, view, moves):
        began = time.thread_time()
        move = choose(bot, view, moves)
        if len(moves) > 1 and type(bot) is hard:
            times.append(1000 * (time.thread_time() - began))
        return move

    with patch.object(hard, "choose", timed):
        yield times


def measure(name, pairing, games, seed):
    """Print a row of the table, and say whether it meets its goals."""
    seats, options = pairing.seats.split(","), pairing.options or {}
    game = fruitbowl.load(name, len(seats), **options)
    with timing_hard(game) as times:
        wins = simulate(game, seats, games, seed).entries[0].wins
    mean = statistics.fmean(times) if "hard" in seats else 0
    goals = {}
    if pairing.clear:
        goals[f"clear of {1 / len(seats):.0%}"] = wins.low > 1 / len(seats)
    if pairing.at_least:
        goals[f"{pairing.at_least:.0%}"] = wins.value >= pairing.at_least
    met = all(goals.values()) and mean < MAX_MILLISECONDS
    cells = [
        " ".join([name, *(f"{option}={value}" for option, value in options.items())]),
        pairing.seats,
        games,
        f"{wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})",
        ", ".join(goals),
        f"{mean:.1f}" if mean else "",
        "yes" if met else "NO",
    ]
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="too few games to judge by")
    parser.add_argument("--game", choices=PAIRINGS, action="append")
    parser.add_argument("--seed", type=int, default=20_000)
    args = parser.parse_args()
    print("| Game | Seats | Games | First entry's wins | Goal | ms a `hard` decision | Met |")
    print("| --- " * 7 + "|")
    met = [
        measure(name, pairing, pairing.games // (50 if args.quick else 1), args.seed)
        for name in args.game or PAIRINGS
        for pairing in PAIRINGS[name]
    ]
    return 0 if args.quick or all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
