"""`fruitbowl join`."""

from typing import Annotated

import typer

from fruitbowl.cli.options import TranscriptsFile


def join(
    invitation: Annotated[str, typer.Argument(metavar="INVITATION", help="A table's link.")],
    bot: Annotated[
        str, typer.Option(metavar="module:Class", help="Your bot, model=NAME, or a level of ours.")
    ],
    name: Annotated[
        str | None, typer.Option(help="What the table calls it.", show_default="the bot's name")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Stop after this many.", show_default="no limit"),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The bot's seed.")] = None,
    key: Annotated[
        str | None,
        typer.Option(
            envvar="FRUITBOWL_SEAT_KEY", help="A secret of yours. Again, it gives the same seat."
        ),
    ] = None,
    transcripts: TranscriptsFile = None,
) -> None:
    """Seat a bot at a table on any server. It stays for rematches, until Ctrl-C."""
    from fruitbowl.terminal import join as terminal

    terminal.join(invitation, bot, name, games, seed, key, transcripts)
