"""The statements for saved boxes. They block, so `CommitQueue` calls them in threads."""

import sqlalchemy as sa

from fruitbowl.tables.store.rows import BoxRow, boxes


def with_id(engine: sa.Engine, box_id: str) -> list[BoxRow]:
    return _rows(engine, boxes.c.id == box_id)


def owned_by(engine: sa.Engine, owners: list[str]) -> list[BoxRow]:
    return _rows(engine, boxes.c.owner.in_(owners))


def save(engine: sa.Engine, box: BoxRow) -> None:
    with engine.begin() as connection:
        change = boxes.update().filter_by(id=box.id).values(at=box.at, edition=box.edition)
        if not connection.execute(change).rowcount:
            connection.execute(boxes.insert(), box._asdict())


def delete(engine: sa.Engine, box_id: str) -> None:
    with engine.begin() as connection:
        connection.execute(boxes.delete().where(boxes.c.id == box_id))


def _rows(engine: sa.Engine, condition: sa.ColumnElement[bool]) -> list[BoxRow]:
    query = boxes.select().where(condition).order_by(boxes.c.at.desc())
    with engine.connect() as connection:
        return [BoxRow(*row) for row in connection.execute(query)]
