"""Reading all finished games out of a database."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from fruitbowl.engine.errors import UserError
from fruitbowl.tables.store.database import known_revisions, revision_of
from fruitbowl.tables.store.rows import records, results

_PAGE = 200


def check_up_to_date(engine: sa.Engine) -> None:
    if revision_of(engine) != known_revisions()[0]:
        message = "Another version of Fruitbowl wrote this database. Serve it once, to upgrade it."
        raise UserError("bad-database", message)


def finished_games(engine: sa.Engine, names: bool) -> Iterator[dict[str, Any]]:
    """The records of games played to their end at its tables, oldest first.

    Each page is read apart, so that a slow reader holds no transaction open on a live server.
    """
    order = records.c.at, records.c.id
    stopped = sa.exists().where(results.c.record_id == records.c.id, results.c.score.is_(None))
    first = sa.select(*order, records.c.record).filter_by(uploaded=False).where(~stopped)
    query = first = first.order_by(*order)
    while True:
        with engine.connect() as connection:
            page = connection.execute(query.limit(_PAGE)).all()
        for row in page:
            record = json.loads(row.record)
            if not names:
                del record["names"]
            yield record
        if len(page) < _PAGE:
            return
        query = first.where(sa.tuple_(*order) > (page[-1].at, page[-1].id))
