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
    edition: str  # The whole box is kept, so that a corrected deck leaves old tables as they were.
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
    setup: str | None  # This is the whole new setup as JSON, or None if it has not changed.
    moves: str  # Each line is one move or deal.
    # The seat to move is stored so that the front page need not replay the game.
    actor: int | None = None
    edition: str | None = None  # A box is stored by the first change that uses it, as JSON.


changes = sa.Table(
    "changes",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("setup", sa.Text),
    sa.Column("moves", sa.Text, nullable=False),
    sa.Column("actor", sa.Integer),
    sa.Column("edition", sa.Text),
    sqlite_with_rowid=False,
)

# Each holder is the id of a device or a player that has been at that table.
holders = sa.Table(
    "holders",
    metadata,
    sa.Column("holder", sa.Text, primary_key=True),
    sa.Column(
        "table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    sqlite_with_rowid=False,
)


# These are the tables that a club's front page shows.
listings = sa.Table(
    "listings",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    # This digest tells apart the network addresses that list tables, but is too short to reveal
    # one.
    sa.Column("listed_by", sa.Text, nullable=False),
)

# Each row is a day on which a server ran. Ages are counted in these days.
days_served = sa.Table(
    "days_served",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
)

owner_secrets = sa.Table(
    "owner_secrets",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Column("server_url", sa.Text),  # With this, `fruitbowl admin` can print a whole link.
)


class SavedGame(NamedTuple):
    """A game that can be shared by link. It outlives its table."""

    id: str
    at: float
    record: str
    uploaded: bool = False
    owner: str | None = None  # An upload belongs to a player, or to a device until it has one.


records = sa.Table(
    "records",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("uploaded", sa.Boolean, nullable=False),
    sa.Column("owner", sa.Text, index=True),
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
    sa.Column("at", sa.Double, nullable=False),  # The device got the player at this time.
    sa.Column("chosen", sa.Boolean, nullable=False),  # This is the answer to "Who is playing?"
    sqlite_with_rowid=False,
)

# A player has at most one key, unless two players were merged.
player_keys = sa.Table(
    "player_keys",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column(
        "player", sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("at", sa.Double, nullable=False),
)


class DevicePass(NamedTuple):
    """A code that brings a player, or else one seat, to another device.

    A player's pass names a table if it was made at one.
    """

    code: str  # Only its digest is stored.
    expires: float
    issuer: str  # This is the device that showed it, or `powers.SERVER` for the owner.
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
    score: int | None  # A game that was stopped has no scores.
    won: bool
    unrated_reasons: str = ""  # These reasons apply to the whole game, and are separated by spaces.
    # This lists the seat's `Help`, and "left" if its player left, separated by spaces.
    help: str = ""
    rules: str = "{}"  # Scores compete with each other if this JSON is the same.
    seat_id: int | None = None
    rating: float | None = None  # This is the player's rating after the game, if it changed it.

    @property
    def has_left(self) -> bool:
        return "left" in self.help.split()

    @property
    def has_real_cards(self) -> bool:
        """Whether it was saved from the score pad. It has no record then, and may have no table."""
        return "real-cards" in self.unrated_reasons.split()

    @property
    def is_decided(self) -> bool:
        """Whether this game counts as won or lost."""
        return {"ended", "solo", "played-on"}.isdisjoint(self.unrated_reasons.split())

    @property
    def is_own_work(self) -> bool:
        """Whether a record shows that the player made all this seat's moves themselves."""
        others = {"stand-in", "left", "played-on", "real-cards"}
        return others.isdisjoint([*self.help.split(), *self.unrated_reasons.split()])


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
    sa.Column("unrated_reasons", sa.Text, nullable=False),
    sa.Column("help", sa.Text, nullable=False),
    sa.Column("rules", sa.Text, nullable=False),
    sa.Column("seat_id", sa.Integer),
    sa.Column("rating", sa.Double),
    sa.Index("ix_results_player_at", "player", "at"),
    sa.Index("ix_results_player_game_at", "player", "game", "at"),
)


class Total(NamedTuple):
    """A player's results in one game, summed as they come, so that a page never counts them."""

    player: str
    game: str
    rival: str  # This is a player's id, "bot LEVEL", or "" for all their games.
    played: int = 0
    won: int = 0
    # This counts games that the rival won and the player did not, and games that the player left.
    lost: int = 0
    rated: int = 0
    mu: float | None = None
    sigma: float | None = None


totals = sa.Table(
    "totals",
    metadata,
    *(sa.Column(name, sa.Text, primary_key=True) for name in ("player", "game", "rival")),
    *(sa.Column(name, sa.Integer, nullable=False) for name in ("played", "won", "lost")),
    sa.Column("rated", sa.Integer, nullable=False),
    sa.Column("mu", sa.Double),
    sa.Column("sigma", sa.Double),
    sqlite_with_rowid=False,
)


class BestScore(NamedTuple):
    player: str
    game: str
    rules: str  # This JSON names the box and house rules, as in `Result`.
    score: int


best_scores = sa.Table(
    "best_scores",
    metadata,
    *(sa.Column(name, sa.Text, primary_key=True) for name in ("player", "game", "rules")),
    sa.Column("score", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)


class BoxRow(NamedTuple):
    """An edition that a player has saved."""

    id: str
    owner: str  # This is a player, or a device until it has one.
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


class Notification(NamedTuple):
    """News of one table that waits to be pushed to one device."""

    device: str
    table_id: str
    revision: int
    number: int  # This is the number of the table's game that the notification is about.
    kind: str
    due: float
    tries: int = 0


class ChangeWithRows(NamedTuple):
    """A change, and the rows that are stored with it or not at all."""

    change: Change
    table: TableRow | None = None
    holders: tuple[str, ...] = ()
    saved: SavedGame | None = None
    results: tuple[Result, ...] = ()
    listed: bool | None = None  # None leaves the table's listing unchanged.
    listed_by: str = ""
    notifications: tuple[Notification, ...] = ()
