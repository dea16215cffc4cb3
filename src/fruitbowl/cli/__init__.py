"""The command line: wiring only. Commands import what is heavy when they run."""

import io
import sys

import typer

from fruitbowl.cli.edition import edition
from fruitbowl.cli.play import play
from fruitbowl.cli.replay import replay
from fruitbowl.cli.review import review
from fruitbowl.cli.rules import rules
from fruitbowl.cli.score import score
from fruitbowl.cli.serve import serve
from fruitbowl.cli.simulate import simulate
from fruitbowl.cli.solve import solve
from fruitbowl.engine.errors import UserError

app = typer.Typer(
    help="Three fruit card games for browsers, terminals and AI research.",
    add_completion=False,
    context_settings={"help_option_names": ["--help", "-h"]},
    pretty_exceptions_enable=False,
)
for command in (serve, play, replay, review, score, rules, solve, simulate):
    app.command()(command)
app.add_typer(edition, name="edition")


def _with_command(arguments: list[str]) -> list[str]:
    """`fruitbowl` alone, or with options alone, serves."""
    first = arguments[0] if arguments else "-"
    bare = first.startswith("-") and first not in ("--help", "-h")
    return ["serve", *arguments] if bare else arguments


def main() -> None:
    """Run a command; a user's mistake is one message and exit status 2."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    try:
        app(_with_command(sys.argv[1:]), prog_name="fruitbowl")
    except UserError as error:
        print(f"fruitbowl: {error}", file=sys.stderr)
        sys.exit(2)
