"""The statements that delete a table, or a player from every part of the database."""

import json

import sqlalchemy as sa

from fruitbowl.tables.players.anonymising import anonymised, anonymised_edition
from fruitbowl.tables.state.names import FORMER_PLAYER
from fruitbowl.tables.state.setup import Setup
from fruitbowl.tables.store.history import lock_totals
from fruitbowl.tables.store.push import subscriptions
from fruitbowl.tables.store.rows import (
    best_scores,
    boxes,
    changes,
    devices,
    holders,
    passes,
    players,
    records,
    results,
    tables,
    totals,
)


def delete_player(engine: sa.Engine, player_id: str) -> list[str]:
    """Delete all that is theirs alone, and take their name out of all that they shared.

    Returns the ids of the tables that were deleted or rewritten, which must leave memory.
    """
    with engine.begin() as connection:
        lock_totals(connection)
        table_ids = tables_of(connection, player_id)
        own_devices = set(
            connection.scalars(sa.select(devices.c.device).filter_by(player=player_id))
        )
        name = connection.scalar(sa.select(players.c.name).filter_by(id=player_id))
        if name is None:
            return []
        for table_id in table_ids:
            _leave_table(connection, table_id, player_id, own_devices)
            _anonymise_boxes(connection, table_id, name)
        _leave_games(connection, player_id, name)
        for column in (
            boxes.c.owner, records.c.owner, totals.c.player, totals.c.rival, best_scores.c.player,
            passes.c.player, holders.c.holder, players.c.id,
        ):  # fmt: skip
            connection.execute(column.table.delete().where(column == player_id))
        unused = (
            subscriptions.c.device.in_(own_devices),
            subscriptions.c.device.not_in(sa.select(devices.c.device)),
        )
        connection.execute(subscriptions.delete().where(*unused))
    return table_ids


def delete_table(engine: sa.Engine, table_id: str) -> None:
    with engine.begin() as connection:
        connection.execute(tables.delete().filter_by(id=table_id))


def tables_of(connection: sa.Connection, player_id: str) -> list[str]:
    return list(connection.scalars(sa.select(holders.c.table_id).filter_by(holder=player_id)))


def _leave_table(
    connection: sa.Connection, table_id: str, player_id: str, own_devices: set[str]
) -> None:
    stored = sa.select(changes.c.revision, changes.c.setup).filter_by(table_id=table_id)
    rewritten, shared = [], False
    for revision, text in connection.execute(stored.where(changes.c.setup.is_not(None))).all():
        try:
            setup = Setup.from_json(text)
        except ValueError:  # Nobody can open a damaged table, but it may hold the name.
            shared = False
            break
        without = anonymised(setup, player_id)
        shared = shared or bool(without.players or without.devices - own_devices)
        if without != setup:
            rewritten.append({"number": revision, "setup": without.to_json()})
    if not shared:
        connection.execute(tables.delete().filter_by(id=table_id))
    elif rewritten:
        one = changes.c.table_id == table_id, changes.c.revision == sa.bindparam("number")
        connection.execute(changes.update().where(*one), rewritten)


def _anonymise_boxes(connection: sa.Connection, table_id: str, name: str) -> None:
    for key in (tables.c.id, changes.c.table_id):
        column, at_table = key.table.c.edition, key == table_id
        for text in connection.scalars(sa.select(column).where(at_table)).all():
            if text and (edition := anonymised_edition(json.loads(text), name)) != json.loads(text):
                change = key.table.update().where(at_table, column == text)
                connection.execute(change.values(edition=json.dumps(edition)))


def _leave_games(connection: sa.Connection, player_id: str, name: str) -> None:
    own, others = results.alias(), results.alias()
    shared = sa.exists().where(others.c.record_id == own.c.record_id, others.c.player != player_id)
    alone = sa.select(own.c.record_id).where(own.c.player == player_id, ~shared)
    connection.execute(records.delete().where(records.c.id.in_(alone)))
    connection.execute(results.delete().where(results.c.record_id.in_(alone)))
    nameless = results.update().values(player=None, name=FORMER_PLAYER.text, rating=None)
    seats = nameless.filter_by(player=player_id).returning(results.c.record_id, results.c.seat)
    for record_id, seat in connection.execute(seats).all():
        if text := connection.scalar(sa.select(records.c.record).filter_by(id=record_id)):
            record = json.loads(text)
            record["names"][seat] = FORMER_PLAYER.text
            title = record["edition"]["name"]
            record["edition"] = anonymised_edition(record["edition"], name)
            change = records.update().filter_by(id=record_id)
            connection.execute(change.values(record=json.dumps(record)))
            if record["edition"]["name"] != title:
                _retitle_scores(connection, record_id, record["edition"]["name"])


def _retitle_scores(connection: sa.Connection, record_id: str, title: str) -> None:
    """Scores are kept apart by their rules, and those hold the title of the box."""
    for old in set(connection.scalars(sa.select(results.c.rules).filter_by(record_id=record_id))):
        new = json.dumps(json.loads(old) | {"box": title}, sort_keys=True)
        for table in (results, best_scores):
            connection.execute(table.update().filter_by(rules=old).values(rules=new))
