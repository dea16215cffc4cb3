"""The schema, and its rows as Python sees them."""

from typing import NamedTuple

import sqlalchemy as sa

metadata = sa.MetaData()


class TableRow(NamedTuple):
    """What never changes about a table."""

    id: str
    code: str
    salt: str
    game: str
    edition: str  # in full, as JSON, so that a corrected deck leaves old tables as they were
    custom_edition: bool


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("code", sa.Text, nullable=False, unique=True),
    sa.Column("salt", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("edition", sa.Text, nullable=False),
    sa.Column("custom_edition", sa.Boolean, nullable=False),
)


class Change(NamedTuple):
    """One revision of a table. Of two writers of a revision, the primary key lets one win."""

    table_id: str
    revision: int
    at: float
    setup: str | None  # the whole new setup as JSON, if it changed
    moves: str  # one a line, deals included


changes = sa.Table(
    "changes",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("setup", sa.Text),
    sa.Column("moves", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# Which tables a token's holder can go back to.
holders = sa.Table(
    "holders",
    metadata,
    sa.Column("holder", sa.Text, primary_key=True),
    sa.Column(
        "table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    sqlite_with_rowid=False,
)


class SavedGame(NamedTuple):
    """A game that can be shared by link. It outlives its table."""

    id: str
    at: float
    record: str
    uploaded: bool = False
    solo: str | None = None  # a digest of player, options and edition: the games that compete
    score: int | None = None


records = sa.Table(
    "records",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("uploaded", sa.Boolean, nullable=False),
    sa.Column("solo", sa.Text, index=True),
    sa.Column("score", sa.Integer),
    sa.Index("ix_records_uploaded_at", "uploaded", "at"),
)


class Entry(NamedTuple):
    """A change, and the rows that are stored with it or not at all."""

    change: Change
    table: TableRow | None = None
    holders: tuple[str, ...] = ()
    saved: SavedGame | None = None
