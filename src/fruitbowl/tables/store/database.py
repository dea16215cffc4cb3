"""Opening a database: durable settings, migrations, and one server to an SQLite file."""

import logging
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa

from fruitbowl.engine.errors import UserError
from fruitbowl.tables.store import snapshots
from fruitbowl.tables.store.rows import records

log = logging.getLogger(__name__)
_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0xF2017B0  # Any number will do, as long as every server uses the same.
# Rewriting a file of more bytes than this would hold up play for seconds.
MAX_REWRITTEN = 100_000_000
_SQLITE_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # A commit waits for the disk.
    "fullfsync = ON",  # Without this, macOS would not wait for the disk.
    "foreign_keys = ON",
    "secure_delete = ON",  # Deleted rows are overwritten.
    # A checkpoint delays its commit, so this many pages are collected first.
    "wal_autocheckpoint = 4000",
    "journal_size_limit = 16777216",
)
# A database that has gone silent must become an error, or players would wait for ever.
POSTGRES_TIMEOUTS: dict[str, Any] = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}


def default_url() -> str:
    return str(platformdirs.user_data_path("fruitbowl", appauthor=False) / "tables.db")


@contextmanager
def open_database(location: str) -> Iterator[sa.Engine]:
    """Connect to a file's path, `sqlite:///…` or `postgresql://…`, and bring it up to date."""
    url = parse_database_url(location)
    path, name = file_of(url), name_of(url)
    if path:
        _refuse_anothers_file(path)
    with exclusive_use(path) if path else nullcontext():
        engine = sqlite_engine(url) if path else _postgres(url)
        try:
            if path:
                _copy_if_outdated(engine, path)
            migrate(engine, name)
            if path and not _shrinks(engine):
                _rewrite(engine)
            yield engine
        finally:
            engine.dispose()


def file_of(url: sa.URL) -> Path | None:
    """Return the path of an SQLite database, or None for PostgreSQL."""
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def known_revisions() -> list[str]:
    """Every revision of the schema that this version can open, newest first."""
    scripts = _MIGRATIONS.glob("versions/[0-9]*.py")
    return sorted((script.name.partition("_")[0] for script in scripts), reverse=True)


def revision_of(engine: sa.Engine) -> str | None:
    """Return the revision of the schema, or None for a new database."""
    if not sa.inspect(engine).has_table("alembic_version"):
        return None
    with engine.connect() as connection:
        return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def try_writing(engine: sa.Engine) -> None:
    """Make a commit that changes nothing, but that has to reach the disk as a move does."""
    statement = "PRAGMA user_version = 0" if engine.name == "sqlite" else "SELECT txid_current()"
    with engine.begin() as connection:
        connection.exec_driver_sql(statement)


def empty_log(engine: sa.Engine) -> None:
    """Until SQLite's write-ahead log is merged, both files still hold the rows just deleted."""
    if engine.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def rewrite_if_small(engine: sa.Engine) -> None:
    """SQLite overwrites a deleted row, but not the copies that it left when it moved that row."""
    if Path(str(engine.url.database)).stat().st_size <= MAX_REWRITTEN:
        _rewrite(engine)


def _rewrite(engine: sa.Engine) -> None:
    """From then on the file also gives the space of deleted rows back."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        try:
            connection.exec_driver_sql("PRAGMA auto_vacuum = FULL")
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        except sa.exc.DBAPIError as error:
            # Compacting needs free disk space, and the server works without it.
            log.warning("Cannot compact the database: %s", error.orig)


class DeletedFileDetector:
    """Detects that a database file was deleted, since SQLite goes on writing without an error."""

    def __init__(self, engine: sa.Engine) -> None:
        paths = []
        if engine.name == "sqlite":
            database = Path(str(engine.url.database)).resolve()
            paths = [database, Path(f"{database}-wal")]
        self._opened = {path: path.stat() for path in paths if path.exists()}

    def check(self) -> None:
        for path, opened in self._opened.items():
            with suppress(OSError):
                if os.path.samestat(path.stat(), opened):
                    continue
            raise sa.exc.DisconnectionError(
                f"{path} has been deleted, moved or replaced. Move it back, or restart the server."
            )


@contextmanager
def read_database(location: str, *, may_be_empty: bool = False) -> Iterator[sa.Engine]:
    """Connect only to read: nothing is created, locked or migrated, so a server may be using it."""
    url = parse_database_url(location)
    sqlite, name = url.drivername == "sqlite", name_of(url)
    if sqlite and not Path(name).is_file():
        raise _cannot_open(name, "there is no such file")
    engine = sa.create_engine(url) if sqlite else _postgres(url)
    try:
        if not (sa.inspect(engine).has_table(records.name) or may_be_empty):
            raise _cannot_open(name, "it is not a Fruitbowl server's")
        yield engine
    except sa.exc.DBAPIError as error:
        raise _cannot_open(name, error.orig) from error
    finally:
        engine.dispose()


def name_of(url: sa.URL) -> str:
    """Return the database's name for messages, without its password."""
    return str(url.database) if url.drivername == "sqlite" else url.set(query={}).render_as_string()


def parse_database_url(location: str) -> sa.URL:
    if "://" not in location:
        location = f"sqlite:///{location}"
    scheme, _, rest = location.partition("://")
    backend = scheme.partition("+")[0]
    if backend == "sqlite" and rest[1:] not in ("", ":memory:"):
        return sa.URL.create("sqlite", database=str(Path(rest[1:]).expanduser()))
    if backend in ("postgresql", "postgres"):
        try:
            return sa.make_url(location).set(drivername="postgresql")
        except (sa.exc.ArgumentError, ValueError):
            pass
    raise UserError(
        "bad-database",
        "The database must be a file's path, sqlite:///PATH or postgresql://USER@HOST:PORT/NAME.",
    )


def _refuse_anothers_file(path: Path) -> None:
    """This comes before anything else, because even our settings would change it."""
    try:
        if not path.exists():
            return
        with closing(sqlite3.connect(path)) as connection:
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    except (OSError, sqlite3.Error) as error:
        raise _cannot_open(str(path), error) from error
    if names and not names >= snapshots.IN_EVERY_VERSION:
        raise _cannot_open(str(path), "it belongs to another program. Give --db a new file")


@contextmanager
def exclusive_use(path: Path) -> Iterator[None]:
    """Lock a file beside the database. SQLite's locks are portable, and end with the process."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # The file is private, because it holds everybody's hidden cards.
        lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=1, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise _cannot_open(str(path), error) from error
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise _cannot_open(str(path), error) from error
            raise UserError(
                "database-in-use",
                f"Another Fruitbowl server is already using {path}. Use that one, stop it, or "
                "give this one its own --db. Servers can share tables only on PostgreSQL.",
            ) from None
        yield


def sqlite_engine(url: sa.URL, settings: Sequence[str] = _SQLITE_SETTINGS) -> sa.Engine:
    engine = sa.create_engine(url, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for setting in settings:
            connection.execute(f"PRAGMA {setting}")

    return engine


def _postgres(url: sa.URL) -> sa.Engine:
    timeouts = {name: value for name, value in POSTGRES_TIMEOUTS.items() if name not in url.query}
    try:
        engine = sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args=timeouts,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError:
        message = "PostgreSQL needs an extra. In Fruitbowl's folder: pip install '.[postgres]'"
        raise UserError("missing-extra", message) from None

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.execute("SET lock_timeout = '10s'")
        connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        connection.commit()

    return engine


def _copy_if_outdated(engine: sa.Engine, path: Path) -> None:
    try:
        revision = revision_of(engine)
    except sa.exc.DBAPIError as error:
        raise _cannot_open(str(path), error.orig) from error
    if revision and revision in known_revisions()[1:]:
        copy = snapshots.upgrade_copy_path(path, revision)
        snapshots.save(path, copy)
        log.info("Upgrading the database. A copy of it is in %s", copy)


def _shrinks(engine: sa.Engine) -> bool:
    with engine.connect() as connection:
        return bool(connection.exec_driver_sql("PRAGMA auto_vacuum").scalar())


def migrate(engine: sa.Engine, name: str) -> None:
    """Bring the schema up to date in one transaction. `name` is for messages."""
    from alembic import command  # Alembic is imported late, so that Fruitbowl Lite starts sooner.
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            if engine.name == "sqlite":  # SQLite's driver opens no transaction for DDL by itself.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except sa.exc.DBAPIError as error:
        raise _cannot_open(name, error.orig) from error
    except CommandError as error:
        reason = "it was written by a newer Fruitbowl, or by another program"
        raise _cannot_open(name, reason) from error


def _cannot_open(name: str, reason: object) -> UserError:
    cause = str(reason).partition("\n")[0]
    return UserError("bad-database", f"Cannot open the database {name}: {cause}.")
