"""Reading all finished games out of a database, of this release or an earlier one."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from fruitbowl.tables.store.rows import records, results

_PAGE = 200


def finished_games(engine: sa.Engine, names: bool) -> Iterator[dict[str, Any]]:
    """The records of games played at its tables, oldest first. Uploads are left out.

    Each page is read apart, so that a slow reader holds no transaction open on a live server.
    """
    has_results = sa.inspect(engine).has_table(results.name)
    order = records.c.at, records.c.id
    first = sa.select(*order, records.c.record).filter_by(uploaded=False).order_by(*order)
    query = first
    while True:
        with engine.connect() as connection:
            page = connection.execute(query.limit(_PAGE)).all()
            ids = [row.id for row in page]
            deleted = _deleted_players(connection, ids) if names and has_results else set()
        for row in page:
            record = json.loads(row.record)
            if names:
                record["names"] = [
                    f"Player {seat + 1}" if (row.id, seat) in deleted else name
                    for seat, name in enumerate(record["names"])
                ]
            else:
                del record["names"]
            yield record
        if len(page) < _PAGE:
            return
        query = first.where(sa.tuple_(*order) > (page[-1].at, page[-1].id))


def _deleted_players(connection: sa.Connection, ids: list[str]) -> set[tuple[str, int]]:
    """The seats of those who have since deleted themselves: the record still names them."""
    seats = sa.select(results.c.record_id, results.c.seat).where(results.c.record_id.in_(ids))
    return {(row.record_id, row.seat) for row in connection.execute(seats.filter_by(name=""))}
