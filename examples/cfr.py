"""OpenSpiel's CFR+ on the two-turn edition of Fifty Fruity, beside the game's exact value.

python examples/cfr.py [ITERATIONS]
"""

import sys
import time
import tomllib

import pyspiel

import fruitbowl
from fruitbowl import lab
from fruitbowl.adapters import openspiel


def main(iterations: int) -> None:
    began = time.perf_counter()
    edition = tomllib.loads(fruitbowl.load("fifty-fruity").listing.edition_text("two-turns"))
    exact = lab.solve("fifty-fruity", edition=edition, options={"statements": "possible"}).value
    print(f"The exact value is {exact:.6f}.")

    # The cache keeps the tree in C++, so that only the first iteration calls the Python rules.
    rules = openspiel.load("fifty-fruity", edition=edition, statements="possible")
    game = pyspiel.convert_to_cached_tree(rules)
    solver = pyspiel.CFRPlusSolver(game)
    for done in range(1, iterations + 1):
        solver.evaluate_and_update_policy()
        if done in (1, 10, 100, 1000, iterations):
            policy = solver.average_policy()
            value = pyspiel.expected_returns(game.new_initial_state(), policy, -1, True)[0]
            print(
                f"{done:>5} iterations: value {value:.6f}, "
                f"NashConv {pyspiel.nash_conv(game, policy):.6f}, "
                f"{time.perf_counter() - began:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
