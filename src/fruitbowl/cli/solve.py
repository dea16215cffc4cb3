"""`fruitbowl solve`."""

import json

from fruitbowl.cli.options import EditionFile, JsonFlag, OptionFlags, read_options


def solve(
    option: OptionFlags = None, edition: EditionFile = None, as_json: JsonFlag = False
) -> None:
    """Solve two-player Fifty Fruity exactly."""
    from fruitbowl.bots.fifty_fruity.solvable import require_solvable
    from fruitbowl.games import configure
    from fruitbowl.games.fifty_fruity import LISTING

    flags = read_options(option)
    box = LISTING.read_edition(edition)
    require_solvable(2, box, LISTING.Options.read(flags, "options"))

    from fruitbowl.bots.fifty_fruity import solver

    solution = solver.solve(configure(LISTING.name, 2, box, flags))
    if as_json:
        print(json.dumps({"value": solution.value, "positions": solution.positions}))
    else:
        print(f"Solved {solution.positions:,} positions of {LISTING.title} for 2 players.")
        print(f"Value to the first drawer: {solution.value:.12f} (a win is 1, a tie is 0.5).")
