"""The schema, and its rows as Python sees them."""

from typing import NamedTuple

import sqlalchemy as sa

metadata = sa.MetaData()


class TableRow(NamedTuple):
    """A table as it was opened. Its setup can name another game and edition later."""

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
    actor: int | None = None  # so that the front page need not replay the game


changes = sa.Table(
    "changes",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("setup", sa.Text),
    sa.Column("moves", sa.Text, nullable=False),
    sa.Column("actor", sa.Integer),
    sqlite_with_rowid=False,
)

# Which tables a device or a player can go back to.
holders = sa.Table(
    "holders",
    metadata,
    sa.Column("holder", sa.Text, primary_key=True),
    sa.Column(
        "table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    sqlite_with_rowid=False,
)


# The tables that a club's front page shows.
listings = sa.Table(
    "listings",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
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


class Player(NamedTuple):
    id: str
    name: str
    character: str


players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("character", sa.Text, nullable=False),
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("device", sa.Text, primary_key=True),
    sa.Column(
        "player", sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    sa.Column("at", sa.Double, nullable=False),  # when the device got the player
    sqlite_with_rowid=False,
)


class Pass(NamedTuple):
    """A code that brings a player, or else one seat, to another device."""

    code: str  # its digest
    expires: float
    issuer: str  # a device
    player: str | None = None
    table_id: str | None = None
    seat_id: int | None = None


passes = sa.Table(
    "passes",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Column("issuer", sa.Text, nullable=False),
    sa.Column("player", sa.Text),
    sa.Column("table_id", sa.Text),
    sa.Column("seat_id", sa.Integer),
)


class Result(NamedTuple):
    """One seat of a finished game. It outlives its table."""

    record_id: str
    seat: int
    table_id: str
    at: float
    game: str
    player: str | None
    bot: str | None
    name: str
    score: int | None  # database revision 0001 kept none
    won: bool
    marks: str  # why the game is not rated, with spaces between
    rating: float | None = None  # the player's, after this game


results = sa.Table(
    "results",
    metadata,
    sa.Column("record_id", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("table_id", sa.Text, nullable=False, index=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("player", sa.Text),
    sa.Column("bot", sa.Text),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("score", sa.Integer),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("marks", sa.Text, nullable=False),
    sa.Column("rating", sa.Double),
    sa.Index("ix_results_player_at", "player", "at"),
    sa.Index("ix_results_player_game_at", "player", "game", "at"),
)


class Total(NamedTuple):
    """A player's results in one game, summed as they come, so that a page never counts them."""

    player: str
    game: str
    rival: str  # a player's id, "bot LEVEL", or "" for all their games
    played: int = 0
    won: int = 0
    lost: int = 0  # games that the rival won and the player did not
    best: int | None = None
    rated: int = 0
    mu: float | None = None
    sigma: float | None = None


totals = sa.Table(
    "totals",
    metadata,
    *(sa.Column(name, sa.Text, primary_key=True) for name in ("player", "game", "rival")),
    *(sa.Column(name, sa.Integer, nullable=False) for name in ("played", "won", "lost")),
    sa.Column("best", sa.Integer),
    sa.Column("rated", sa.Integer, nullable=False),
    sa.Column("mu", sa.Double),
    sa.Column("sigma", sa.Double),
    sqlite_with_rowid=False,
)


class BoxRow(NamedTuple):
    """An edition that a player has saved."""

    id: str
    owner: str  # a player, or a device until it has one
    at: float
    game: str
    edition: str


boxes = sa.Table(
    "boxes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("edition", sa.Text, nullable=False),
)


class Entry(NamedTuple):
    """A change, and the rows that are stored with it or not at all."""

    change: Change
    table: TableRow | None = None
    holders: tuple[str, ...] = ()
    saved: SavedGame | None = None
    results: tuple[Result, ...] = ()
    listed: bool | None = None  # None if it is as before
