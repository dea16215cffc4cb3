"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from fruitbowl.engine.errors import UserError, quoted

GAME_HELP = "fifty-fruity, fruit-passion or death-by-cantaloupe"

GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")]
OptionFlags = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="A house rule. Repeat for more."),
]
EditionFile = Annotated[
    Path | None, typer.Option("--edition", metavar="FILE", help="Your own box's cards.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def read_options(flags: list[str] | None) -> dict[str, str]:
    """Turn `--option NAME=VALUE` flags into what `games.configure` takes."""
    options: dict[str, str] = {}
    for flag in flags or ():
        name, equals, value = (part.strip() for part in flag.partition("="))
        if not equals or not name:
            raise UserError("bad-options", f"Write --option NAME=VALUE, not {quoted(flag)}.")
        if options.setdefault(name, value) != value:
            raise UserError("bad-options", f"The option {quoted(name)} is given twice.")
    return options
