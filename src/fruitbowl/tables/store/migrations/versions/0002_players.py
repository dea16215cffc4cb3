"""Players, their devices, results and boxes. Each name on a device becomes a player."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"
_CHARACTERS = "strawberry pear cherry grape apple banana pineapple avocado fig mango".split()  # noqa: SIM905


def upgrade() -> None:
    op.add_column("changes", sa.Column("actor", sa.Integer))
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table("listings", sa.Column("table_id", sa.Text, table, primary_key=True))
    op.create_table(
        "players", sa.Column("id", sa.Text, primary_key=True), *_required(sa.Text, "name character")
    )
    op.create_table(
        "devices",
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column(
            "player", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        *_required(sa.Double, "at"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "passes",
        sa.Column("code", sa.Text, primary_key=True),
        *_required(sa.Double, "expires"),
        *_required(sa.Text, "issuer"),
        sa.Column("player", sa.Text),
        sa.Column("table_id", sa.Text),
        sa.Column("seat_id", sa.Integer),
    )
    op.create_table(
        "results",
        sa.Column("record_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        *_required(sa.Text, "table_id game name marks"),
        *_required(sa.Double, "at"),
        *_required(sa.Boolean, "won"),
        sa.Column("player", sa.Text),
        sa.Column("bot", sa.Text),
        sa.Column("score", sa.Integer),
        sa.Column("rating", sa.Double),
    )
    op.create_table(
        "totals",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("player", "game", "rival")),
        *_required(sa.Integer, "played won lost rated"),
        sa.Column("best", sa.Integer),
        sa.Column("mu", sa.Double),
        sa.Column("sigma", sa.Double),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "boxes",
        sa.Column("id", sa.Text, primary_key=True),
        *_required(sa.Text, "owner game edition"),
        *_required(sa.Double, "at"),
    )
    op.create_index("ix_boxes_owner", "boxes", ["owner"])
    op.create_index("ix_devices_player", "devices", ["player"])
    op.create_index("ix_results_table_id", "results", ["table_id"])
    op.create_index("ix_results_player_at", "results", ["player", "at"])
    op.create_index("ix_results_player_game_at", "results", ["player", "game", "at"])
    _fill(op.get_bind())


def _required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def _fill(connection: sa.Connection) -> None:
    schema = sa.MetaData()
    schema.reflect(connection)
    known: set[str] = set()
    for table_id, game in connection.execute(sa.text("SELECT id, game FROM tables")).all():
        rows: dict[str, dict[Any, dict[str, Any]]] = {
            name: {} for name in ("players", "devices", "holders", "results")
        }
        for at, seats, record_id, winners in _setups(connection, table_id):
            for number, (seat_id, name, device, bot) in enumerate(seats):
                player = (
                    hashlib.sha256(f"{device} {name}".encode()).hexdigest()[:24] if device else None
                )
                if player:
                    rows["holders"][player] = {"holder": player, "table_id": table_id}
                if player and player not in known:
                    known.add(player)
                    character = _CHARACTERS[(seat_id - 1) % len(_CHARACTERS)]
                    rows["players"][player] = {"id": player, "name": name, "character": character}
                    rows["devices"][player] = {"device": device, "player": player, "at": at}
                if record_id:
                    result = {
                        "record_id": record_id,
                        "seat": number,
                        "table_id": table_id,
                        "at": at,
                    }
                    result |= {"game": game, "player": player, "bot": bot, "name": name}
                    result |= {"won": seat_id in winners, "marks": "early"}
                    rows["results"].setdefault((record_id, number), result)
        for name, found in rows.items():
            if found:
                connection.execute(schema.tables[name].insert(), list(found.values()))
    connection.execute(sa.text(_TOTALS))


def _setups(connection: sa.Connection, table_id: str) -> Iterator[tuple[Any, ...]]:
    """Each setup's time, seats and finished game, and the ids of the seats whose wins rose."""
    query = (
        "SELECT at, setup FROM changes WHERE table_id = :id AND setup IS NOT NULL ORDER BY revision"
    )
    wins: dict[int, int] = {}
    for at, text in connection.execute(sa.text(query), {"id": table_id}).all():
        try:
            setup = json.loads(text)
            seats = [(it["id"], it["name"], it["holder"], it["bot"]) for it in setup["seats"]]
            winners = {it["id"] for it in setup["seats"] if it["wins"] > wins.get(it["id"], 0)}
            wins = {it["id"]: it["wins"] for it in setup["seats"]}
            yield at, seats, setup["record_id"], winners
        except (ValueError, LookupError, TypeError):  # A damaged table must not stop the others.
            return


# Each result is joined to itself for the player's own total, and to the others for theirs.
_TOTALS = """
INSERT INTO totals (player, game, rival, played, won, lost, rated)
SELECT player, game, rival, count(*), sum(won), sum(lost), 0 FROM (
    SELECT own.player, own.game,
        CASE WHEN other.seat = own.seat THEN '' ELSE coalesce(other.player, 'bot ' || other.bot) END
            AS rival,
        max(CASE WHEN own.won THEN 1 ELSE 0 END) AS won,
        max(CASE WHEN NOT own.won AND (other.won OR other.seat = own.seat) THEN 1 ELSE 0 END)
            AS lost
    FROM results own JOIN results other ON other.record_id = own.record_id
    WHERE own.player IS NOT NULL
    GROUP BY own.player, own.game, 3, own.record_id
) AS games GROUP BY player, game, rival
"""
