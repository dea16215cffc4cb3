"""Every statement that the tables need. They block, so `CommitQueue` calls them in threads."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from fruitbowl.tables.store import push
from fruitbowl.tables.store.history import History
from fruitbowl.tables.store.players_and_devices import PlayersAndDevices
from fruitbowl.tables.store.rows import (
    Change,
    ChangeWithRows,
    SavedGame,
    TableRow,
    changes,
    holders,
    listings,
    records,
    tables,
)
from fruitbowl.tables.tokens import new_id

T = TypeVar("T")
CHANNEL = "fruitbowl"
_IDS_IN_A_NOTICE = 200  # PostgreSQL limits a NOTIFY payload to 8,000 bytes.
_IDS_IN_A_QUERY = 500
_ADD_CHANGES = f"INSERT INTO {changes.name} ({', '.join(Change._fields)}) VALUES "
_A_CHANGE = f"({', '.join('?' * len(Change._fields))})"


def chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def latest_change_column(
    column: sa.Column[T], *conditions: sa.ColumnElement[bool]
) -> sa.ScalarSelect[T]:
    """A column of a table's newest change, found through the primary key."""
    newest = sa.select(column).where(changes.c.table_id == tables.c.id, *conditions)
    return newest.order_by(changes.c.revision.desc()).limit(1).scalar_subquery()


def summary_of_tables() -> sa.Select[Any]:
    """Each table's id and first game, and its latest setup, actor, revision and time."""
    changed = latest_change_column(changes.c.at).label("changed")
    setup = latest_change_column(changes.c.setup, changes.c.setup.is_not(None))
    newest = (
        setup,
        latest_change_column(changes.c.actor),
        latest_change_column(changes.c.revision),
        changed,
    )
    return sa.select(tables.c.id, tables.c.game, *newest).order_by(changed.desc())


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        # Other processes may write to a shared database too.
        self.shared = engine.name == "postgresql"
        self.name = new_id()  # This name tells this process's notices from those of others.
        self._insert = postgresql.insert if self.shared else sqlite.insert
        self._add_holders = self._insert(holders).on_conflict_do_nothing()
        self.players_and_devices, self.history = PlayersAndDevices(engine), History(engine)
        self._express: sa.Connection | None = None

    def close(self) -> None:
        if self._express is not None:
            self._express.close()

    def write(self, entries: Sequence[ChangeWithRows]) -> list[bool]:
        """Commit the entries together. False for one whose revision somebody else has written."""
        try:
            if self.shared or any(entry != ChangeWithRows(entry.change) for entry in entries):
                self._write(entries)
            else:
                self._add_changes([entry.change for entry in entries])
        except sa.exc.IntegrityError:
            if len(entries) == 1:
                return [False]
            half = len(entries) // 2
            return self.write(entries[:half]) + self.write(entries[half:])
        return [True] * len(entries)

    def _add_changes(self, rows: Sequence[Change]) -> None:
        """The usual commit, in one statement: a thread waits for the GIL after each step."""
        if self._express is None:
            self._express = self.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        statement = _ADD_CHANGES + ", ".join([_A_CHANGE] * len(rows))
        self._express.exec_driver_sql(statement, tuple(chain.from_iterable(rows)))

    def _write(self, entries: Sequence[ChangeWithRows]) -> None:
        # Every process writes tables in the same order, so that two cannot deadlock.
        entries = sorted(entries, key=lambda entry: entry.change.table_id)
        held = [
            {"holder": holder, "table_id": entry.change.table_id}
            for entry in entries
            for holder in entry.holders
        ]
        inserts = (
            (tables.insert(), [entry.table._asdict() for entry in entries if entry.table]),
            (changes.insert(), [entry.change._asdict() for entry in entries]),
            (self._add_holders, held),
            (records.insert(), [entry.saved._asdict() for entry in entries if entry.saved]),
        )
        with self.engine.begin() as connection:
            for statement, rows in inserts:
                if rows:
                    connection.execute(statement, rows)
            for entry in entries:
                if entry.notifications:
                    push.add(connection, entry.notifications)
                if entry.results:
                    self.history.add(connection, entry.results)
                if entry.listed:
                    listing = {"table_id": entry.change.table_id, "listed_by": entry.listed_by}
                    connection.execute(listings.insert().values(listing))
                elif entry.listed is not None:
                    connection.execute(listings.delete().filter_by(table_id=entry.change.table_id))
            if self.shared:
                for some in chunks(entries, _IDS_IN_A_NOTICE):
                    self._notify(connection, {"changed": [it.change.table_id for it in some]})

    def notify(self, notices: Sequence[dict[str, Any]]) -> None:
        """Tell the other processes something that is not stored."""
        with self.engine.begin() as connection:
            for notice in notices:
                self._notify(connection, notice)

    def _notify(self, connection: sa.Connection, notice: dict[str, Any]) -> None:
        payload = json.dumps({"from": self.name, **notice})
        connection.execute(sa.select(sa.func.pg_notify(CHANNEL, payload)))

    def table_row(self, table_id: str) -> TableRow | None:
        rows = self._rows(tables.select().where(tables.c.id == table_id))
        return TableRow(*rows[0]) if rows else None

    def changes_after(self, table_id: str, revision: int) -> list[Change]:
        query = changes.select().where(
            changes.c.table_id == table_id, changes.c.revision > revision
        )
        return [Change(*row) for row in self._rows(query.order_by(changes.c.revision))]

    def revisions(self, table_ids: Sequence[str]) -> dict[str, int]:
        query = sa.select(tables.c.id, latest_change_column(changes.c.revision))
        return {
            table_id: revision
            for some in chunks(table_ids, _IDS_IN_A_QUERY)
            for table_id, revision in self._rows(query.where(tables.c.id.in_(some)))
        }

    def table_with_code(self, code: str) -> str | None:
        rows = self._rows(sa.select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    def tables_of(self, keys: Sequence[str]) -> Sequence[Any]:
        """Every table that any of these devices and players has been at."""
        theirs = sa.select(holders.c.table_id).where(holders.c.holder.in_(keys))
        return self._rows(summary_of_tables().where(tables.c.id.in_(theirs)))

    def listed_tables(self, since: float, most: int, most_for_an_address: int) -> Sequence[Any]:
        """Every address gets a table on the list before any gets another. 0 lifts their cap."""
        changed = latest_change_column(changes.c.at)
        rank = sa.func.row_number().over(partition_by=listings.c.listed_by, order_by=changed.desc())
        in_use = sa.select(listings, rank.label("place"), changed.label("changed")).join(tables)
        ranked = in_use.where(changed > since).subquery()
        allowed = (ranked.c.place <= (most_for_an_address or most)) | (ranked.c.listed_by == "")
        shown = sa.select(ranked.c.table_id).where(allowed)
        shown = shown.order_by(ranked.c.place, ranked.c.changed.desc()).limit(most)
        return self._rows(summary_of_tables().where(tables.c.id.in_(shown)))

    def common_tables(self, one: str, other: str) -> list[str]:
        """The ids of the tables that both devices or players have been at."""
        theirs = holders.alias()
        query = sa.select(holders.c.table_id).join(theirs, theirs.c.table_id == holders.c.table_id)
        rows = self._rows(query.where(holders.c.holder == one, theirs.c.holder == other))
        return [row.table_id for row in rows]

    def record(self, record_id: str) -> str | None:
        rows = self._rows(sa.select(records.c.record).where(records.c.id == record_id))
        return rows[0].record if rows else None

    def record_owner(self, record_id: str) -> str | None:
        """None if there is no such record, and "" if it is nobody's upload."""
        rows = self._rows(sa.select(records.c.owner).where(records.c.id == record_id))
        return (rows[0].owner or "") if rows else None

    def save_upload(self, saved: SavedGame) -> None:
        """Store an uploaded record; the same one again only renews it."""
        statement = self._insert(records).values(saved._asdict())
        with self.engine.begin() as connection:
            connection.execute(
                statement.on_conflict_do_update(index_elements=["id"], set_={"at": saved.at})
            )

    def uploads_of(self, owners: Sequence[str]) -> list[SavedGame]:
        query = records.select().where(records.c.owner.in_(owners)).order_by(records.c.at.desc())
        return [SavedGame(*row) for row in self._rows(query)]

    def delete_upload(self, record_id: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(records.delete().filter_by(id=record_id, uploaded=True))

    def _rows(self, query: sa.Executable) -> Sequence[Any]:
        with self.engine.connect() as connection:
            return connection.execute(query).all()
