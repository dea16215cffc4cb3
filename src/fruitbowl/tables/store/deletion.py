"""The statements that delete a table, or a player from every part of the database."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from fruitbowl.tables.players.anonymising import anonymised, anonymised_edition
from fruitbowl.tables.state.names import FORMER_PLAYER
from fruitbowl.tables.state.setup import Setup
from fruitbowl.tables.store import push
from fruitbowl.tables.store.history import lock_totals, move_best_scores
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


class DeletedPlayer(NamedTuple):
    names: set[str]  # These include the names that they had before a renaming or a merge.
    table_ids: list[str]  # These tables were deleted or rewritten, and must leave memory.


def delete_player(engine: sa.Engine, player_id: str) -> DeletedPlayer:
    """Delete all that is theirs alone, and take their names out of all that they shared."""
    with engine.begin() as connection:
        lock_totals(connection)
        table_ids = tables_of(connection, player_id)
        own_devices = set(
            connection.scalars(sa.select(devices.c.device).filter_by(player=player_id))
        )
        names = set(connection.scalars(sa.select(players.c.name).filter_by(id=player_id)))
        if not names:
            return DeletedPlayer(set(), [])
        names.update(connection.scalars(sa.select(results.c.name).filter_by(player=player_id)))
        for table_id in table_ids:
            names |= _leave_table(connection, table_id, player_id, own_devices)
        for table_id in table_ids:
            _anonymise_boxes(connection, table_id, names)
            _leave_games_at(connection, table_id, player_id, names)
        _leave_games(connection, player_id, names)
        for column in (
            boxes.c.owner, records.c.owner, totals.c.player, totals.c.rival, best_scores.c.player,
            passes.c.player, holders.c.holder, players.c.id,
        ):  # fmt: skip
            connection.execute(column.table.delete().where(column == player_id))
        push.unsubscribe_if_unused(connection, own_devices)
    return DeletedPlayer(names, table_ids)


def delete_table(engine: sa.Engine, table_id: str) -> None:
    with engine.begin() as connection:
        connection.execute(tables.delete().filter_by(id=table_id))


def tables_of(connection: sa.Connection, player_id: str) -> list[str]:
    return list(connection.scalars(sa.select(holders.c.table_id).filter_by(holder=player_id)))


def _leave_table(
    connection: sa.Connection, table_id: str, player_id: str, own_devices: set[str]
) -> set[str]:
    """Returns the names under which they sat there."""
    stored = sa.select(changes.c.revision, changes.c.setup).filter_by(table_id=table_id)
    rewritten, shared, names = [], False, set[str]()
    for revision, text in connection.execute(stored.where(changes.c.setup.is_not(None))).all():
        try:
            setup = Setup.from_json(text)
        except ValueError:  # Nobody can open a damaged table, but it may hold the name.
            shared = False
            break
        names.update(seat.name for seat in setup.people if seat.player == player_id)
        without = anonymised(setup, player_id)
        # Another player who only opened the table, on the same device, has not shared it.
        others = replace(without, host_player="").players
        shared = shared or bool(others or without.devices - own_devices)
        if without != setup:
            rewritten.append({"number": revision, "setup": without.to_json()})
    if not shared:
        connection.execute(tables.delete().filter_by(id=table_id))
    elif rewritten:
        one = changes.c.table_id == table_id, changes.c.revision == sa.bindparam("number")
        connection.execute(changes.update().where(*one), rewritten)
    return names


def _anonymise_boxes(connection: sa.Connection, table_id: str, names: set[str]) -> None:
    for key in (tables.c.id, changes.c.table_id):
        column, at_table = key.table.c.edition, key == table_id
        for text in filter(None, connection.scalars(sa.select(column).where(at_table)).all()):
            stored = json.loads(text)
            if (edition := anonymised_edition(stored, names)) != stored:
                change = key.table.update().where(at_table, column == text)
                connection.execute(change.values(edition=json.dumps(edition)))


def _leave_games_at(
    connection: sa.Connection, table_id: str, player_id: str, names: set[str]
) -> None:
    """Reach the games in which they have no result, such as one that the deletion has conceded."""
    games = (
        sa.select(results.c.record_id).filter_by(table_id=table_id).group_by(results.c.record_id)
    )
    if not connection.scalar(sa.select(tables.c.id).filter_by(id=table_id)):
        _delete_games(connection, games.having(sa.func.count(results.c.player) == 0))
    own = sa.func.count(sa.case((results.c.player == player_id, 1)))
    for record_id in connection.scalars(games.having(own == 0)).all():
        _anonymise_record(connection, record_id, None, names)


def _leave_games(connection: sa.Connection, player_id: str, names: set[str]) -> None:
    own, others = results.alias(), results.alias()
    shared = sa.exists().where(others.c.record_id == own.c.record_id, others.c.player != player_id)
    _delete_games(connection, sa.select(own.c.record_id).where(own.c.player == player_id, ~shared))
    nameless = results.update().values(player=None, name=FORMER_PLAYER.text, rating=None)
    seats = nameless.filter_by(player=player_id).returning(results.c.record_id, results.c.seat)
    for record_id, seat in connection.execute(seats).all():
        _anonymise_record(connection, record_id, seat, names)


def _delete_games(connection: sa.Connection, record_ids: sa.Select[Any]) -> None:
    chosen = record_ids.correlate(None)
    connection.execute(records.delete().where(records.c.id.in_(chosen)))
    connection.execute(results.delete().where(results.c.record_id.in_(chosen)))


def _anonymise_record(
    connection: sa.Connection, record_id: str, seat: int | None, names: set[str]
) -> None:
    text = connection.scalar(sa.select(records.c.record).filter_by(id=record_id))
    if text is None:  # A game with real cards has no record.
        return
    record = json.loads(text)
    if seat is not None:
        record["names"][seat] = FORMER_PLAYER.text
    title = record["edition"]["name"]
    record["edition"] = anonymised_edition(record["edition"], names)
    connection.execute(records.update().filter_by(id=record_id).values(record=json.dumps(record)))
    if record["edition"]["name"] != title:
        _retitle_scores(connection, record_id, record["edition"]["name"])


def _retitle_scores(connection: sa.Connection, record_id: str, title: str) -> None:
    """Scores are kept apart by their rules, and those hold the title of the box."""
    for old in set(connection.scalars(sa.select(results.c.rules).filter_by(record_id=record_id))):
        new = json.dumps(json.loads(old) | {"box": title}, sort_keys=True)
        connection.execute(results.update().filter_by(rules=old).values(rules=new))
        # An earlier deletion may have given other scores with the same box that title.
        move_best_scores(connection, best_scores.c.rules.in_([old, new]), rules=new)
