"""`fruitbowl backup` and `fruitbowl restore`."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from fruitbowl.cli.options import Database
from fruitbowl.engine.errors import UserError


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to save the backup.")],
    db: Database = None,
) -> None:
    """Save a server's players, tables and games in one file. The server may be running."""
    from fruitbowl.tables.store import backups
    from fruitbowl.tables.store.database import default_url, file_of, parse_database_url

    location, file = db or default_url(), file.expanduser()
    if (database := file_of(parse_database_url(location))) is None:
        _leave_to_postgres(backups.postgres_backup_script(location, file), "saved")
    backups.back_up(database, file)
    print(f"Backed up {database} to {file}, and checked it ({file.stat().st_size:,} bytes).")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")], db: Database = None
) -> None:
    """Put a backup in the place of a server's database, which is kept. Stop the server first."""
    from fruitbowl.tables.store import backups
    from fruitbowl.tables.store.database import default_url, file_of, parse_database_url

    location, file = db or default_url(), file.expanduser()
    if (database := file_of(parse_database_url(location))) is None:
        _leave_to_postgres(backups.postgres_restore_script(location, file), "restored")
    replaced = backups.restore(file, database)
    print(f"Restored {file} to {database}.")
    if replaced:
        print(f"The database that was there is now {replaced}.")


def _leave_to_postgres(script: str, done: str) -> NoReturn:
    """Print the commands to run, and fail, so that a nightly job cannot believe it has a backup."""
    print(script)
    message = f"Nothing is {done} yet: PostgreSQL's own programs do that. Run these lines in sh."
    raise UserError("postgres-tools", message)
