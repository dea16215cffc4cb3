"""`fruitbowl play`."""

from pathlib import Path
from typing import Annotated

import typer

from fruitbowl.cli.options import GAME_HELP, EditionFile, OptionFlags, TranscriptsFile, read_options
from fruitbowl.engine.errors import UserError

_SEATS = (
    "In seat order: you for each person, a bot's name, module:Class or model=NAME. "
    "Default: you,medium."
)


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=GAME_HELP)] = None,
    seats: Annotated[str | None, typer.Option(help=_SEATS)] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat the same deals and bot moves.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game here.")] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    pace: Annotated[float, typer.Option(min=0, max=60, help="Seconds for a bot's move.")] = 0.8,
    option: OptionFlags = None,
    edition: EditionFile = None,
    transcripts: TranscriptsFile = None,
) -> None:
    """Play in this terminal, with any mix of people and bots."""
    if resume is None and game is None:
        raise UserError("no-game", f"Name a game: {GAME_HELP}.")
    if resume is not None and (option or edition):
        message = "A saved game keeps its own rules: leave out --option and --edition."
        raise UserError("bad-options", message)
    if transcripts and transcripts.resolve() in (it.resolve() for it in (save, resume) if it):
        raise UserError("cannot-write", "That is the saved game. Give --transcripts its own file.")

    from fruitbowl.engine.compiler import in_background
    from fruitbowl.terminal import play as terminal

    with in_background():
        if resume is None:
            session = terminal.start(str(game), seats, seed, edition, read_options(option))
        else:
            session = terminal.resume(resume, game, seats, seed)
        terminal.play(session, save or resume, pace, transcripts)
