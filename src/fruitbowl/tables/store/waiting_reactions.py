"""The statements for reactions that wait for an absent player. Seats are named by their ids."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from fruitbowl.tables.store.rows import metadata


class WaitingReaction(NamedTuple):
    table_id: str
    receiver: int
    sender: int
    name: str


waiting_reactions = sa.Table(
    "waiting_reactions",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("receiver", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("sender", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False),
)


def keep(engine: sa.Engine, reactions: Sequence[WaitingReaction]) -> None:
    """Only each sender's latest reaction waits."""
    with engine.begin() as connection:
        for it in reactions:
            key = {"table_id": it.table_id, "receiver": it.receiver, "sender": it.sender}
            connection.execute(waiting_reactions.delete().filter_by(**key))
            connection.execute(waiting_reactions.insert().values(it._asdict()))


def for_receivers(engine: sa.Engine, table_id: str, seats: Sequence[int]) -> list[WaitingReaction]:
    query = waiting_reactions.select().filter_by(table_id=table_id)
    with engine.connect() as connection:
        rows = connection.execute(query.where(waiting_reactions.c.receiver.in_(seats)))
        return [WaitingReaction(*row) for row in rows]


def delete(engine: sa.Engine, reactions: Sequence[WaitingReaction]) -> None:
    with engine.begin() as connection:
        for reaction in reactions:
            connection.execute(waiting_reactions.delete().filter_by(**reaction._asdict()))
