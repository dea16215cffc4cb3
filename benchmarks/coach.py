"""Does the coach tell good play from bad, and do its Fruit Passion hints help?

python benchmarks/coach.py [--quick]
"""

import argparse
import time

import fruitbowl
from fruitbowl import bots, coach
from fruitbowl.lab import simulate
from fruitbowl.lab.output import summary

TABLES = {"fifty-fruity": {}, "fruit-passion": {"set_aside": 25}, "death-by-cantaloupe": {}}


class Follower(fruitbowl.Bot):
    """Always plays the hinted move. Fruit Passion's hints need no events, so it keeps none."""

    def choose(self, view, moves):
        return coach.hint(self.game, (), view, moves, ("", "")).move


def record_of(game, levels, seed):
    state = game.new(seed)
    seated = [bots.create(level, game, seat, seed) for seat, level in enumerate(levels)]
    bots.Driver(seated).play(state)
    return state.record()


def verdicts(name, games):
    game = fruitbowl.load(name, **TABLES[name])
    mistakes, seconds = {"easy": 0, "hard": 0}, []
    for seed in range(games):
        levels = ("easy", "hard") if seed % 2 else ("hard", "easy")
        record = record_of(game, levels, seed)
        began = time.process_time()
        for mistake in coach.review(fruitbowl.replay(record), levels).mistakes:
            mistakes[levels[mistake.seat]] += 1
        seconds.append(time.process_time() - began)
    median = sorted(seconds)[games // 2]
    print(f"{name}: mistakes in {games} games {mistakes}, median review {median:.2f} CPU-seconds")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    for name in TABLES:
        verdicts(name, 2 if quick else 20)
    game = fruitbowl.load("fruit-passion", set_aside=25, open_piles=[0, 1])
    for level in ("medium", "hard"):
        report = simulate(game, ["__main__:Follower", level], 10 if quick else 200, seed=1)
        print(f"following the hints against {level}: {summary.percent(report.entries[0].wins)}")


if __name__ == "__main__":
    main()
