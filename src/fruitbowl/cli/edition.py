"""`fruitbowl edition`: write out and check an edition file."""

from pathlib import Path
from typing import Annotated

import typer

from fruitbowl.cli.options import GameName

edition = typer.Typer(help="Write out a deck to correct, and check it.", no_args_is_help=True)


@edition.command()
def show(
    game: GameName,
    name: Annotated[str, typer.Option(help="Which of our editions.")] = "standard",
) -> None:
    """Print our edition of a game. Save it with > FILE and edit it to match your box."""
    from fruitbowl.games import find

    print(find(game).edition_text(name), end="")


@edition.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE", help="An edition.")]) -> None:
    """Check an edition file, and say who can play with it."""
    from fruitbowl.box.editor.report import inspect_edition

    print("\n".join(inspect_edition(file)))
