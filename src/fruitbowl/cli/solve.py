"""`fruitbowl solve`."""

import json

from fruitbowl.cli.options import EditionFile, JsonFlag, OptionFlags, read_options


def solve(
    option: OptionFlags = None, edition: EditionFile = None, as_json: JsonFlag = False
) -> None:
    """Solve two-player Fifty Fruity exactly."""
    from fruitbowl.games import CATALOGUE

    title, solver = next((it.title, found) for it in CATALOGUE.values() if (found := it.solver()))
    value, positions = solver(edition, read_options(option))
    if as_json:
        print(json.dumps({"value": value, "positions": positions}))
    else:
        print(f"Solved {positions:,} positions of {title} for 2 players.")
        print(f"Value to the first drawer: {value:.12f} (a win is 1, a tie is 0.5).")
