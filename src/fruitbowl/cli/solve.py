"""`fruitbowl solve`."""

import json

from fruitbowl.cli.options import EditionFile, JsonFlag, OptionFlags, read_options


def solve(
    option: OptionFlags = None, edition: EditionFile = None, as_json: JsonFlag = False
) -> None:
    """Solve two-player Fifty Fruity exactly."""
    from fruitbowl import lab

    solution = lab.solve(options=read_options(option), edition=edition)
    print(json.dumps(solution.to_dict()) if as_json else solution)
