"""`fruitbowl serve`, which is also what `fruitbowl` alone does."""

from typing import Annotated

import typer

from fruitbowl.cli.options import Database, TranscriptsFile
from fruitbowl.web.server.settings import Limits, Settings


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets your home network in.")
    ] = Settings.host,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, show_default=f"{Settings.port}, or the next free one"),
    ] = None,
    db: Database = None,
    browser: Annotated[bool, typer.Option(help="Open the front page.")] = True,
    public_url: Annotated[
        str | None,
        typer.Option(help="The address that players use behind a proxy or a tunnel."),
    ] = None,
    proxies: Annotated[
        str, typer.Option(help="Addresses or networks whose X-Forwarded-For is believed.")
    ] = Settings.proxies,
    pace: Annotated[
        float, typer.Option(min=0, max=10, help="Seconds that a bot takes for a move.")
    ] = Settings.pace,
    keep_days: Annotated[
        float, typer.Option(min=0, help="Delete tables unused for this long; 0 keeps them.")
    ] = Settings.keep_days,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Change a limit, such as tables=50."),
    ] = None,
    club: Annotated[
        bool, typer.Option("--club", help="Let hosts list their tables on the front page.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=module:Class",
            help="Offer your own bot in the lobby, or with model=NAME a language model.",
        ),
    ] = None,
    bot_timeout: Annotated[
        float | None,
        typer.Option(
            min=0.01,
            max=3600,
            help="Seconds for such a bot's move, before a stand-in makes it.",
            show_default="10, or 60 for a model",
        ),
    ] = None,
    transcripts: TranscriptsFile = None,
    verbose: Annotated[bool, typer.Option("--verbose", help="Log more.")] = False,
) -> None:
    """Serve the tables and open the browser. This is what `fruitbowl` alone does."""
    settings = Settings(
        db=db,
        host=host,
        port=Settings.port if port is None else port,
        public_url=public_url,
        proxies=proxies,
        pace=pace,
        keep_days=keep_days,
        club=club,
        bots=tuple(bot or ()),
        bot_timeout=bot_timeout,
        limits=Limits().changed(limit or []),
    )
    from fruitbowl.web.server.run import run

    run(settings, any_port=port is None, browser=browser, verbose=verbose, transcripts=transcripts)
