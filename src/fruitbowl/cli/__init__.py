"""The command line: wiring only. Commands import what is heavy when they run."""

import errno
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from fruitbowl import __version__
from fruitbowl.cli.admin import admin
from fruitbowl.cli.analyse import analyse
from fruitbowl.cli.backup import backup, restore
from fruitbowl.cli.edition import edition
from fruitbowl.cli.export import export
from fruitbowl.cli.join import join
from fruitbowl.cli.lite import lite
from fruitbowl.cli.play import play
from fruitbowl.cli.replay import replay
from fruitbowl.cli.review import review
from fruitbowl.cli.rules import rules
from fruitbowl.cli.score import score
from fruitbowl.cli.serve import serve
from fruitbowl.cli.simulate import simulate
from fruitbowl.cli.solve import solve
from fruitbowl.cli.tournament import tournament
from fruitbowl.engine.errors import UserError

_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE, errno.EIO)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

app = typer.Typer(
    help="Three fruit card games for browsers, terminals and AI research.",
    add_completion=False,
    context_settings={"help_option_names": ["--help", "-h"]},
    pretty_exceptions_enable=False,
)
_COMMANDS = serve, play, join, replay, review, score, rules, solve, simulate, tournament, analyse
for command in (*_COMMANDS, export, admin, backup, restore, lite):
    app.command()(command)
app.add_typer(edition, name="edition")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"fruitbowl {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version)
    ] = False,
) -> None:
    """Declares the options that come before any command."""


def _with_command(arguments: list[str]) -> list[str]:
    """`fruitbowl` alone, or with options alone, serves."""
    first = arguments[0] if arguments else "-"
    bare = first.startswith("-") and first not in ("--help", "-h", "--version")
    return ["serve", *arguments] if bare else arguments


def main() -> None:
    """Run a command; a user's mistake is one message and exit status 2."""
    sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    try:
        try:
            app(_with_command(sys.argv[1:]), prog_name="fruitbowl")
        finally:
            sys.stdout.flush()
    except UserError as error:
        _fail(str(error))
    except OSError as error:
        if error.filename or error.errno not in (*_READER_GONE, *_NO_ROOM):
            raise
        # Python flushes standard output at exit, which would raise the same error again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _READER_GONE:
            sys.exit(1)
        _fail(f"Cannot write the output: {error.strerror}.")


def _fail(message: str) -> None:
    with suppress(OSError):
        print(f"fruitbowl: {message}", file=sys.stderr)
    sys.exit(2)
