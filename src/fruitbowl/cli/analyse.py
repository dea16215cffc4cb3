"""`fruitbowl analyse`."""

from pathlib import Path
from typing import Annotated

import typer

from fruitbowl.cli.options import JsonFlag, show_result


def analyse(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Games, as --records saves them.")],
    as_json: JsonFlag = False,
) -> None:
    """Count how often each player fibs, is believed, and forgets a card."""
    from fruitbowl import lab
    from fruitbowl.lab.output import console

    analysis = lab.analyse(file)
    show_result(analysis.to_dict(), console.report_renderables(analysis.tables()), as_json)
