"""Arguments and flags that several commands share."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fruitbowl.engine.errors import UserError, quoted

if TYPE_CHECKING:
    from rich.console import RenderableType

    from fruitbowl.lab.play.run import Run

GAME_HELP = "fifty-fruity, fruit-passion or death-by-cantaloupe"
INTERRUPTED = 130  # Shells expect this exit status after Ctrl-C.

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
TranscriptsFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Save each call to a language model as a line of JSON."),
]
ResumeFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Keep the progress here, and go on from what it holds."),
]
DryRunFlag = Annotated[
    bool, typer.Option("--dry-run", help="Say how many calls and tokens it would take, and stop.")
]
GameNumber = Annotated[
    int | None, typer.Option("--game", metavar="N", help="Which game of a file with many, from 1.")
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
    """Turn `--option NAME=VALUE` flags into a dict of names and values."""
    options: dict[str, str] = {}
    for flag in flags or ():
        name, equals, value = (part.strip() for part in flag.partition("="))
        if not equals or not name:
            raise UserError("bad-options", f"Write --option NAME=VALUE, not {quoted(flag)}.")
        if options.setdefault(name, value) != value:
            raise UserError("bad-options", f"The option {quoted(name)} is given twice.")
    return options


def read_game(file: Path, number: int | None) -> dict[str, Any]:
    """Return a file's only record, or the one that `--game` picks among many."""
    from fruitbowl.engine.formats.files import PickAGame, read_one_game

    try:
        return read_one_game(file, number)
    except PickAGame as error:
        message = f"{error} Pick one with --game N, from 1 to {error.values['n']}."
        raise UserError(error.code, message) from None


def show_result(
    data: Mapping[str, Any],
    text: "Iterable[RenderableType]",
    as_json: bool,
    *files: tuple[Path | None, Callable[[], str]],
) -> None:
    """Save the files, and then print. If one of these fails, the others are still done."""
    from fruitbowl.engine.formats.files import write_text
    from fruitbowl.lab.output import console

    # Callbacks run in reverse order, so the files are saved before anything is printed.
    with ExitStack() as steps:
        if as_json:
            steps.callback(print, json.dumps(data))
        else:
            steps.callback(console.show, text)
        for path, contents in files:
            if path:
                steps.callback(write_text, path, contents())


def show_dry_run(run: "Run", as_json: bool) -> None:
    from fruitbowl.lab.dry_run import dry_run
    from fruitbowl.lab.output import console

    cost = dry_run(run.games_left())
    show_result(cost.to_dict(), console.report_renderables(cost.tables()), as_json)
