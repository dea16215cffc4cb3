"""`hard` against OpenSpiel's Python ISMCTS, which gets ten times the thinking time.

    python benchmarks/ismcts.py [GAME ...] [--seconds 180]

Time is CPU time. Each deal is played twice, with the seats swapped.
"""

import argparse
import random
import time
from dataclasses import dataclass

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from fruitbowl import bots
from fruitbowl.adapters import openspiel
from fruitbowl.games import CATALOGUE
from fruitbowl.lab.stats.intervals import Sums, rate_of

HANDICAP = 10
EXPLORATION = 0.7  # This is UCT's usual constant for rewards from 0 to 1.
OPTIONS = {"fruit-passion": {"set_aside": 25}}  # This is the quick game.


@dataclass
class Clock:
    seconds: float = 0
    moves: int = 0
    simulations: int = 0

    def step(self, bot, state) -> int:
        start = time.process_time()
        action = bot.step(state)
        self.seconds += time.process_time() - start
        self.moves += 1
        return action


class Match:
    def __init__(self, name: str) -> None:
        self.game = openspiel.load(name, **OPTIONS.get(name, {}))
        self.hard, self.searcher = Clock(), Clock()
        self.rng = np.random.RandomState(0)
        self.simulation_cost = 0.001
        bots.warm_up("hard", self.game.rules)

    def play(self, deal: int, seat: int) -> float:
        """Give the share of the win that goes to `hard`, in `seat`."""
        state, dealer = self.game.new_initial_state(), random.Random(deal)
        hard = openspiel.bot("hard", self.game, seat, deal)
        while not state.is_terminal():
            if state.is_chance_node():
                action = dealer.choices(*zip(*state.chance_outcomes(), strict=True))[0]
            elif len(state.legal_actions()) == 1:
                action = state.legal_actions()[0]
            elif state.current_player() == seat:
                action = self.hard.step(hard, state)
            else:
                action = self.search(state)
            state.apply_action(action)
        return state.returns()[seat]

    def search(self, state) -> int:
        """Give ISMCTS as many simulations as fit its time, judging by its last move."""
        allowance = HANDICAP * self.hard.seconds / max(self.hard.moves, 1)
        saved = allowance * self.searcher.moves - self.searcher.seconds
        simulations = max(2, round((allowance + saved / 20) / self.simulation_cost))
        evaluator = mcts.RandomRolloutEvaluator(1, self.rng)
        bot = ismcts.ISMCTSBot(
            self.game, evaluator, EXPLORATION, simulations, random_state=self.rng
        )
        before = self.searcher.seconds
        action = self.searcher.step(bot, state)
        self.simulation_cost = (self.searcher.seconds - before) / simulations
        self.searcher.simulations += simulations
        return action


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(CATALOGUE))
    parser.add_argument("--seconds", type=float, default=180, help="CPU time for each game")
    args = parser.parse_args()
    print("| Game | Games | `hard` wins (95%) | `hard`, a move | ISMCTS, a move | Simulations |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name in args.games:
        match, halves = Match(name), Sums(0, 0, 0, 0, 0, 0)
        end = time.process_time() + args.seconds
        while time.process_time() < end:
            shares = match.play(halves.groups, 0) + match.play(halves.groups, 1)
            halves = halves.plus(1, 2, round(2 * shares))
        wins, hard, searcher = rate_of(halves, None, 2), match.hard, match.searcher
        print(
            f"| {name} | {halves.games} | {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%}) "
            f"| {1000 * hard.seconds / hard.moves:.1f} ms "
            f"| {1000 * searcher.seconds / searcher.moves:.1f} ms "
            f"| {searcher.simulations / searcher.moves:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
