"""`fruitbowl export`."""

import sys
from contextlib import ExitStack
from typing import Annotated

import typer

from fruitbowl.cli.options import Database, RecordsFile
from fruitbowl.engine.errors import UserError


def export(
    db: Database = None,
    records: RecordsFile = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this game.", show_default="all")
    ] = None,
    names: Annotated[bool, typer.Option("--names", help="Keep the players' names.")] = False,
) -> None:
    """Print a server's finished games, each as a line of JSON. The server may be running."""
    from fruitbowl.engine.formats.json_lines import JsonLinesWriter, json_line
    from fruitbowl.games import find
    from fruitbowl.tables.store import default_url
    from fruitbowl.tables.store.database import read_database
    from fruitbowl.tables.store.export import check_up_to_date, finished_games

    wanted = None if game is None else find(game).name
    with read_database(db or default_url()) as engine, ExitStack() as files:
        check_up_to_date(engine)
        is_file = engine.name == "sqlite"
        if is_file and records and records.exists() and records.samefile(str(engine.url.database)):
            raise UserError("cannot-write", f"{records} is the database. Name another file.")
        output = files.enter_context(JsonLinesWriter(records)) if records else sys.stdout
        for record in finished_games(engine, names):
            if wanted in (None, record["game"]):
                output.write(json_line(record))
