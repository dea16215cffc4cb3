"""The statements behind the owner's page. None of them reads a move."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from fruitbowl.tables.store import backups
from fruitbowl.tables.store.database import file_of
from fruitbowl.tables.store.queries import summary_of_tables
from fruitbowl.tables.store.rows import devices, player_keys, players, records, results, tables


class PlayerOverview(NamedTuple):
    id: str
    name: str
    character: str
    games: int
    has_key: bool
    last_seen: float | None  # This is their last game's end, or else when they got a device.


class Usage(NamedTuple):
    players: int
    tables: int
    games: int
    size: int  # bytes
    free: int | None = None  # PostgreSQL tells neither this nor the time of its last backup.
    last_backup: float | None = None


def usage(engine: sa.Engine) -> Usage:
    with engine.connect() as connection:
        player_count, table_count, game_count = (
            connection.execute(sa.select(sa.func.count()).select_from(it)).scalar_one()
            for it in (players, tables, records)
        )
        if (database := file_of(engine.url)) is None:
            size = connection.scalar(sa.text("SELECT pg_database_size(current_database())"))
            return Usage(player_count, table_count, game_count, size)
    files = database, Path(f"{database.resolve()}-wal")
    size = sum(path.stat().st_size for path in files if path.exists())
    free, last_backup = shutil.disk_usage(database).free, backups.last_backup(database)
    return Usage(player_count, table_count, game_count, size, free, last_backup)


def players_named(engine: sa.Engine, part: str, skip: int, most: int) -> list[PlayerOverview]:
    """The players with that part in their name, the last to be seen first."""
    name = players.c.name  # SQLite ignores the case of ASCII letters only.
    spellings = {part, part.lower(), part.capitalize()}
    named = sa.or_(*(name.icontains(spelling, autoescape=True) for spelling in spellings))
    return _players(engine, _overview().where(named).offset(skip).limit(most))


def players_with_ids(engine: sa.Engine, player_ids: Sequence[str]) -> list[PlayerOverview]:
    return _players(engine, _overview().where(players.c.id.in_(player_ids)))


def _overview() -> sa.Select[Any]:
    def of_player(value: sa.ColumnElement[Any], table: sa.Table) -> sa.ScalarSelect[Any]:
        return sa.select(value).where(table.c.player == players.c.id).scalar_subquery()

    last_seen = sa.func.coalesce(
        of_player(sa.func.max(results.c.at), results), of_player(sa.func.max(devices.c.at), devices)
    ).label("last_seen")
    has_key = sa.exists().where(player_keys.c.player == players.c.id)
    query = sa.select(players, of_player(sa.func.count(), results), has_key, last_seen)
    return query.order_by(last_seen.desc().nulls_last(), players.c.id)


def _players(engine: sa.Engine, query: sa.Select[Any]) -> list[PlayerOverview]:
    with engine.connect() as connection:
        return [PlayerOverview._make(row) for row in connection.execute(query)]


def newest_tables(engine: sa.Engine, skip: int, most: int) -> Sequence[Any]:
    with engine.connect() as connection:
        return connection.execute(summary_of_tables().offset(skip).limit(most)).all()
