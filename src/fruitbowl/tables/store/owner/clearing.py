"""The statements that find and delete abandoned tables and expired records."""

from collections.abc import Sequence

import sqlalchemy as sa

from fruitbowl.tables.store.queries import latest_change_column
from fruitbowl.tables.store.rows import changes, days_served, records, results, tables

DAY = 24 * 3600


def note_day(engine: sa.Engine, now: float) -> float:
    """Note the time, if it is a day or more from the last one noted. Returns the last one."""
    newest = sa.select(days_served.c.at).order_by(days_served.c.number.desc()).limit(1)
    with engine.begin() as connection:
        last: float | None = connection.scalar(newest)
        if last is not None and abs(now - last) < DAY:
            return last
        connection.execute(days_served.insert().values(at=now))
        return now


def days_ago(engine: sa.Engine, days: int) -> float | None:
    """The earliest time that the clock has shown in that many days of serving.

    A jump of the clock counts as one day, and so does any time for which the server was off.
    Returns None if it has not served for so long.
    """
    newest = sa.select(days_served.c.at).order_by(days_served.c.number.desc()).limit(days + 1)
    with engine.connect() as connection:
        times: Sequence[float] = connection.scalars(newest).all()
    return min(times) if len(times) > days else None


def _is_abandoned(before: float) -> sa.ColumnElement[bool]:
    """A table at which two people have finished a game together never is."""
    games = sa.select(results.c.record_id).where(results.c.table_id == tables.c.id)
    shared = games.group_by(results.c.record_id).having(sa.func.count(results.c.player) > 1)
    return (latest_change_column(changes.c.at) < before) & ~shared.exists()


def abandoned_tables(engine: sa.Engine, before: float) -> list[str]:
    with engine.connect() as connection:
        return list(connection.scalars(sa.select(tables.c.id).where(_is_abandoned(before))))


def delete_abandoned(engine: sa.Engine, table_ids: Sequence[str], before: float) -> list[str]:
    """Delete those of the tables that are still abandoned, and say which they were."""
    still = tables.delete().where(tables.c.id.in_(table_ids), _is_abandoned(before))
    with engine.begin() as connection:
        return list(connection.scalars(still.returning(tables.c.id)))


def expired_records(engine: sa.Engine, before: float) -> list[str]:
    """Old uploads, and old games that are in no player's history and whose table has gone."""
    uploads = sa.select(records.c.id).where(records.c.uploaded == sa.true(), records.c.at < before)
    unowned = (
        sa.select(results.c.record_id)
        .where(results.c.at < before, ~sa.exists().where(tables.c.id == results.c.table_id))
        .group_by(results.c.record_id)
        .having(sa.func.count(results.c.player) == 0)
    )
    with engine.connect() as connection:
        return list(connection.scalars(sa.union_all(uploads, unowned)))


def delete_records(engine: sa.Engine, record_ids: Sequence[str]) -> None:
    with engine.begin() as connection:
        connection.execute(results.delete().where(results.c.record_id.in_(record_ids)))
        connection.execute(records.delete().where(records.c.id.in_(record_ids)))
