"""Arguments and flags that several commands share."""

import os
from pathlib import Path
from typing import Annotated

import typer

from fruitbowl.engine.errors import UserError, quoted

GAME_HELP = "fifty-fruity, fruit-passion or death-by-cantaloupe"
INTERRUPTED = 130  # the exit status after Ctrl-C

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
Seed = Annotated[int | None, typer.Option(metavar="N", help="Repeats a result.")]
Workers = Annotated[int | None, typer.Option(metavar="N", help="Cores to use.", show_default="all")]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
HtmlFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Save a page with charts.")]
RecordsFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Save each game as a line of JSON.")
]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="FRUITBOWL_DB",
        help="A file's path, sqlite:///PATH or postgresql://USER@HOST/NAME.",
        show_default="a file in your data folder",
    ),
]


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


def check_outputs(*paths: Path | None) -> None:
    """Better now than after an hour of play."""
    files = set()
    for path in filter(None, paths):
        name = quoted(str(path), 200)
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            message = f"Cannot write {name}: name a file in a folder you may write."
            raise UserError("cannot-write", message)
        if (file := os.path.realpath(path)) in files and (path.is_file() or not path.exists()):
            raise UserError(
                "cannot-write", f"{name} is named twice. Give each output its own file."
            )
        files.add(file)
