"""Backing a database up and restoring it. PostgreSQL has its own programs for both."""

import os
import shlex
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import sqlalchemy as sa

from fruitbowl.engine.errors import UserError
from fruitbowl.tables.store import snapshots
from fruitbowl.tables.store.database import (
    exclusive_use,
    known_revisions,
    parse_database_url,
    read_database,
)
from fruitbowl.tables.store.queries import CHANNEL
from fruitbowl.tables.store.rows import metadata

# The write-ahead log comes first, so that it is never left beside a different database.
_SQLITE_SUFFIXES = ("-wal", "-shm", "")


def back_up(database: Path, target: Path) -> None:
    """An earlier backup in `target` is replaced, and any other file is left alone."""
    with read_database(str(database)):
        pass
    database, target = database.resolve(), Path(os.path.realpath(target))
    in_use = target.name.endswith(("-wal", "-shm", ".lock")) or target == database
    if in_use or (os.path.lexists(target) and not _is_a_backup(target)):
        message = f"{target} is not an earlier backup, so it stays as it is. Name another file."
        raise UserError("cannot-write", message)
    snapshots.save(database, target)
    note_backup(database)


def note_backup(database: Path) -> None:
    with suppress(OSError):  # The backup is good even where the database's folder is read-only.
        _backup_marker(database).touch()


def last_backup(database: Path) -> float | None:
    marker = _backup_marker(database)
    return marker.stat().st_mtime if marker.exists() else None


def _backup_marker(database: Path) -> Path:
    return Path(f"{database.resolve()}.backed-up")


def _is_a_backup(path: Path) -> bool:
    """A database that a server has used keeps a write-ahead log, and a backup does not."""
    with suppress(OSError, sqlite3.Error):
        if not path.is_file():
            return False
        with closing(sqlite3.connect(path)) as connection:
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            served = connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        return not served and (not names or names >= snapshots.IN_EVERY_VERSION)
    return False


def restore(backup: Path, database: Path) -> Path | None:
    """Returns the new name of the database that was replaced, if there was one."""
    if snapshots.check(backup) not in known_revisions():
        message = f"Cannot use {backup}: it was written by a newer Fruitbowl. Upgrade first."
        raise UserError("bad-backup", message)
    database = Path(os.path.realpath(database))
    if database.is_dir() or backup.resolve() == database:
        message = f"Give --db the file that the server is to use, which cannot be {database}."
        raise UserError("bad-database", message)
    try:
        with exclusive_use(database), snapshots.checked_temporary_copy(backup, database) as draft:
            kept = _set_aside(database)
            snapshots.move_into_place(draft, database)
    except UserError as error:
        if error.code == "database-in-use":
            raise _still_running(str(database)) from None
        raise
    return kept


def _set_aside(database: Path) -> Path | None:
    """The files are renamed and not copied, so that a damaged database is kept too."""
    files = {suffix: Path(f"{database}{suffix}") for suffix in _SQLITE_SUFFIXES}
    files = {suffix: path for suffix, path in files.items() if path.exists()}
    if not any(path.stat().st_size for path in files.values()):
        return None
    kept = _unused_name(database)
    for suffix, path in files.items():
        path.rename(f"{kept}{suffix}")
    return kept


def _unused_name(path: Path) -> Path:
    name = f"{path}.replaced-{time.strftime('%Y%m%d-%H%M%S')}"
    while Path(name).exists():
        name += "a"
    return Path(name)


def _still_running(name: str) -> UserError:
    message = f"A Fruitbowl server is using {name}. Stop it, and then restore."
    return UserError("database-in-use", message)


def postgres_backup_script(location: str, target: Path) -> str:
    with read_database(location):
        pass
    draft = f"{target}.partial"
    return _script(
        _dump(location, draft),
        ["pg_restore", f"--file={os.devnull}", "--", draft],
        ["mv", "--", draft, str(target)],
    )


def postgres_restore_script(location: str, backup: Path) -> str:
    """`pg_restore --clean` drops only the tables in the backup, and newer ones depend on them."""
    if not backup.is_file():
        raise UserError("bad-backup", f"Cannot use {backup}: there is no such file.")
    listening = sa.text(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query = :sql"
    )
    with read_database(location, may_be_empty=True) as engine, engine.connect() as connection:
        if connection.scalar(listening, {"sql": f"LISTEN {CHANNEL}"}):
            raise _still_running("that database")
    database = f"--dbname={_without_password(location)}"
    drop = f"DROP TABLE IF EXISTS {', '.join(['alembic_version', *metadata.tables])} CASCADE"
    options = "--clean", "--if-exists", "--no-owner", "--single-transaction"
    return _script(
        ["pg_restore", f"--file={os.devnull}", "--", str(backup)],
        _dump(location, str(_unused_name(backup))),
        ["psql", "--quiet", database, f"--command={drop}"],
        ["pg_restore", *options, database, "--", str(backup)],
    )


def _dump(location: str, target: str) -> list[str]:
    database = f"--dbname={_without_password(location)}"
    return ["pg_dump", "--format=custom", f"--file={target}", database]


def _script(*commands: list[str]) -> str:
    """Each command runs only if those before it worked, and what they write is private."""
    return " &&\n".join(["umask 077", *map(shlex.join, commands)])


def _without_password(location: str) -> str:
    url = parse_database_url(location).difference_update_query(["password"])
    parts = url.username, None, url.host, url.port, url.database, url.query
    return sa.URL.create(url.drivername, *parts).render_as_string()
