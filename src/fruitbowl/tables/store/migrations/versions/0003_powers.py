"""Setups that list each seat's devices, boxes stored once, and results that count honestly."""

import hashlib
import json
from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import context, op

from fruitbowl import games
from fruitbowl.tables.history.variants import Variant

revision = "0003"
down_revision = "0002"
Row = dict[str, Any]
_FORMER_PLAYER = "A former player"
_CHARACTERS = (
    "strawberry", "pear", "cherry", "grape", "apple", "banana",
    "pineapple", "avocado", "fig", "mango", "coconut", "pomegranate",
)  # fmt: skip
# Revision 0002 did not note who had a hint or a stand-in, so those games stay unrated for all.
_REASONS = {"handicap": "open-piles", "unrated-rival": "unrated-bot", "played-on": "played-on"}
_HELP = {"hints": "hint", "stand-in": "stand-in", "handed-over": "stand-in"}


def upgrade() -> None:
    op.add_column("changes", sa.Column("edition", sa.Text))
    op.add_column("records", sa.Column("owner", sa.Text))
    op.create_index("ix_records_owner", "records", ["owner"])
    op.add_column(
        "devices", sa.Column("chosen", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute("ALTER TABLE results RENAME COLUMN marks TO unrated_reasons")
    op.add_column("results", sa.Column("help", sa.Text, nullable=False, server_default=""))
    op.add_column("results", sa.Column("rules", sa.Text, nullable=False, server_default="{}"))
    op.add_column("results", sa.Column("seat_id", sa.Integer))
    op.create_table(
        "best_scores",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("player", "game", "rules")),
        sa.Column("score", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    connection, schema = op.get_bind(), sa.MetaData()
    schema.reflect(connection)
    played = sa.select(schema.tables["records"].c.id).filter_by(uploaded=False)
    for record_id in connection.scalars(played).all():
        _upgrade_game(connection, schema.tables, record_id)
    for table_id in connection.scalars(sa.select(schema.tables["tables"].c.id)).all():
        _upgrade_table(connection, schema.tables, table_id)
    op.drop_index("ix_records_solo", "records")
    for table, column in (("records", "solo"), ("records", "score"), ("totals", "best")):
        op.execute(f"ALTER TABLE {table} DROP COLUMN {column}")
    context.config.attributes["recount"] = True


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _reasons(marks: list[str]) -> list[str]:
    return list(dict.fromkeys(_REASONS.get(mark, "earlier-version") for mark in marks))


def _help(marks: list[str]) -> list[str]:
    return sorted({_HELP[mark] for mark in marks if mark in _HELP})


def _upgrade_game(connection: sa.Connection, schema: Any, record_id: str) -> None:
    records, results = schema["records"], schema["results"]
    saved = connection.execute(records.select().filter_by(id=record_id)).one()
    rows = connection.execute(results.select().filter_by(record_id=record_id)).all()
    try:
        record = json.loads(saved.record)
        manifest, players = games.find(record["game"]), record["players"]
        options = manifest.read_options(record["options"], players)
        variant = Variant(manifest, players, manifest.read_edition(record["edition"]), options)
        # Revision 0001 kept no scores.
        unscored = any(row.score is None for row in rows)
        scores = games.replay(record).outcome.scores if unscored else None  # type: ignore[union-attr]
    except (ValueError, LookupError, TypeError, AttributeError):
        # A damaged game, or one of a plugin that is gone, must not stop the others.
        unknown = results.update().filter_by(record_id=record_id)
        connection.execute(unknown.values(unrated_reasons="earlier-version"))
        return
    if saved.solo and not rows:
        _restore_solo_game(connection, schema, saved, variant)
    for row in rows:
        marks = row.unrated_reasons.split()
        reasons = [*["solo"][: players == 1], *_reasons(marks), *variant.unrated_reasons()]
        changed = {
            "unrated_reasons": " ".join(reasons),
            "help": "" if row.bot else " ".join(_help(marks)),
            "rules": variant.key(row.seat),
            "score": scores[row.seat] if scores else row.score,
            "won": row.won and players > 1 and "played-on" not in marks,
            "name": row.name or _FORMER_PLAYER,
        }
        connection.execute(results.update().filter_by(record_id=record_id, seat=row.seat), changed)
    if deleted := [row.seat for row in rows if not row.name]:
        for seat in deleted:
            record["names"][seat] = _FORMER_PLAYER
        connection.execute(records.update().filter_by(id=record_id), {"record": json.dumps(record)})


def _restore_solo_game(connection: sa.Connection, schema: Any, saved: Any, it: Variant) -> None:
    """Under revision 0001 a solo game outlived its table only as a digest of its device."""
    game, name = it.manifest.name, json.loads(saved.record)["names"][0]
    rules = f"{game} {it.options.model_dump_json()} {json.dumps(it.edition.to_dict())}"
    named = schema["devices"].select().join(schema["players"]).filter_by(name=name)
    for row in connection.execute(named).all():
        if _digest(f"{row.device} {rules}") == saved.solo:
            result = {"record_id": saved.id, "seat": 0, "table_id": "", "at": saved.at}
            result |= {"game": game, "player": row.player, "name": name, "score": saved.score}
            result |= {"won": False, "unrated_reasons": "solo", "rules": it.key(0)}
            connection.execute(schema["results"].insert(), result)
            return


def _upgrade_table(connection: sa.Connection, schema: Any, table_id: str) -> None:
    changes, results = schema["changes"], schema["results"]
    finished = defaultdict(list)
    for row in connection.execute(results.select().filter_by(table_id=table_id)):
        finished[row.record_id].append(row)
    wins: Counter[str] = Counter()
    boxes: set[str] = set()
    seats: dict[int, Row] = {}
    with_setup = sa.select(changes.c.revision).where(changes.c.setup.is_not(None))
    numbers = with_setup.filter_by(table_id=table_id).order_by(changes.c.revision)
    for number in connection.scalars(numbers).all():
        key = {"table_id": table_id, "revision": number}
        try:
            setup = json.loads(connection.scalar(sa.select(changes.c.setup).filter_by(**key)) or "")
            _upgrade_setup(setup, seats)
        except (ValueError, LookupError, TypeError, AttributeError):
            return  # A damaged table must not stop the others.
        for row in finished.pop(setup.get("record_id"), ()):
            seat_id = setup["seats"][row.seat]["id"]
            one = results.update().filter_by(record_id=row.record_id, seat=row.seat)
            connection.execute(one.values(seat_id=seat_id))
            setup["unrated_reasons"] = row.unrated_reasons.split()
            if row.won and row.name != _FORMER_PLAYER:
                wins[row.player or f"seat {seat_id}"] += 1
        edition = setup.pop("edition", None)
        if edition:
            setup["edition_digest"] = _digest(edition)[:24]
        text = json.dumps(setup | {"wins": wins}, separators=(",", ":"))
        new_box = None if edition in boxes else edition
        boxes.add(edition)
        connection.execute(changes.update().filter_by(**key).values(setup=text, edition=new_box))


def _upgrade_setup(setup: Row, earlier: dict[int, Row]) -> None:
    """`earlier` has each seat as it was in the latest setup that had it."""
    everybody, marks = [*setup["seats"], *setup.get("bench", ())], setup.pop("marks", [])
    host, host_seat = setup.pop("host"), setup.pop("host_seat", None)
    for seat in everybody:
        if seat.get("name") and not seat.get("character"):  # Revision 0001 wrote this seat.
            if seat["holder"]:
                seat["player"] = _digest(f"{seat['holder']} {seat['name']}")[:24]
            if seat["holder"] == host and host_seat is None:
                host_seat = seat["id"]
            seat["character"] = _CHARACTERS[(seat["id"] - 1) % len(_CHARACTERS)]
        _upgrade_seat(seat, earlier.get(seat["id"]), marks)
        earlier[seat["id"]] = seat
    # A host whose role had passed on is the host again.
    host, host_seat = setup.pop("absent_host", None) or (host, host_seat)
    own: Row = next((seat for seat in everybody if seat["id"] == host_seat), {})
    setup["host_player"] = own.get("player", "")
    setup["host_devices"] = own["devices"] if setup["host_player"] else [host]
    setup["unrated_reasons"] = _reasons(marks)
    setup.pop("timeouts", None)


def _upgrade_seat(seat: Row, before: Row | None, marks: list[str]) -> None:
    devices = [seat.pop("holder", ""), *seat.pop("other_devices", ())]
    seat["devices"] = [device for device in devices if device and device != seat.get("player")]
    seat["requested_stand_in"] = seat.pop("excused", False)
    seat["seat_options"] = seat.pop("perks", [])
    seat["sits_out"] = seat.pop("resting", False)
    seat["help"] = _help(marks) if seat["devices"] else []
    # A seat that a host handed over can be taken back by its old device.
    seat["former_owners"] = list(before["former_owners"]) if before else []
    if before and before.get("player") and before["player"] != seat.get("player"):
        seat["former_owners"].append({"player": before["player"], "devices": before["devices"]})
    for name in ("wins", "former_devices"):
        seat.pop(name, None)
