"""What is cleared away with time, and what never is."""

import os
import time

import pytest

from fruitbowl.tables.store import commit_queue, database
from fruitbowl.tables.store.owner.clearing import DAY
from tests.api import MEMORY, RACE, Direct, refused
from tests.serving import serving
from tests.tables.players.test_keys import SHORT


def serve_for(tables, days, first_day=0):
    clearing, now = tables.server.tables.clearing, time.time()
    for day in range(first_day, first_day + days):
        tables.server.call(clearing.once_a_day(now + day * (DAY + 1)))


def exists(tables, table):
    return bool(tables.server.tables.registry._store.table_row(table.id))


def test_a_familys_table_and_every_players_games_stay_and_the_rest_goes(either):
    family = either.finish(either.started(MEMORY, **SHORT).id)
    alone = either.finish(either.started(MEMORY, ["human", "easy"], **SHORT).id)
    bots = either.finish(either.started(MEMORY, ["easy", "easy"], **SHORT).id)
    unfinished, watched = either.started(RACE), either.started(RACE)
    upload, everything = (
        either.save_game(alone.record()),
        (family, alone, bots, unfinished, watched),
    )
    serve_for(either, 90)
    assert all(exists(either, table) for table in everything)
    with either.feed(watched.id, "Ada"):
        serve_for(either, 2, first_day=90)
    assert [table.id for table in everything if exists(either, table)] == [family.id, watched.id]
    assert len(either.statistics("standings", "Ada", either.get(family.id))) == 2
    assert either.saved_game(alone.record_id) == alone.record()
    for record_id in (upload, bots.record_id):
        with refused("no-record"):
            either.saved_game(record_id)
    assert either.statistics("seats_of", bots.record_id) == []


@pytest.mark.parametrize("restart", [False, True])
def test_nothing_is_deleted_when_the_clock_jumps_100_days_on(tmp_path, restart):
    (copy := tmp_path / "tables.db.before-upgrade-0001").touch()
    with serving(tmp_path) as server:
        serve_for(tables := Direct(server), 95, first_day=-94)
        table = tables.started(RACE)
        if not restart:
            serve_for(tables, 3, first_day=100)
    with serving(tmp_path) as server:
        serve_for(tables := Direct(server), 3, first_day=103)
        assert (exists(tables, table), copy.exists()) == (True, True)
        serve_for(tables, 30, first_day=106)
        assert (exists(tables, table), copy.exists()) == (True, False)


def test_a_table_that_was_used_while_the_clock_was_years_behind_is_kept(tables, monkeypatch):
    serve_for(tables, 95, first_day=-94)
    long_ago = time.time() - 3000 * DAY
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: long_ago)
        serve_for(tables, 1)
        table = tables.started(RACE)
    serve_for(tables, 3, first_day=1)
    assert exists(tables, table)


def test_with_keep_days_0_no_table_is_cleared(tmp_path):
    with serving(tmp_path, keep_days=0) as server:
        table = (tables := Direct(server)).started(RACE)
        serve_for(tables, 100)
        assert exists(tables, table)


def test_deleted_rows_give_their_space_back(tables, tmp_path):
    def size():
        return sum(map(os.path.getsize, tmp_path.glob("tables.db*")))

    empty = size()
    for _ in range(100):
        tables.create(RACE, ["human"] * 2, "Ada")
    tables.server.call(tables.server.tables.registry._commit_queue.empty_log())
    full = size()
    tables.server.call(tables.server.tables.clearing.clear(before=time.time() + 1))
    assert size() - empty < (full - empty) / 10


def test_a_deletion_rewrites_the_file_at_once_and_a_run_of_them_by_the_end(tmp_path, monkeypatch):
    rewrites, rewrite = [], database.rewrite_if_small
    monkeypatch.setattr(database, "rewrite_if_small", lambda it: rewrites.append(rewrite(it)))
    monkeypatch.setattr(commit_queue, "_REWRITE_SHARE", 1e-9)
    with serving(tmp_path) as server:
        tables = Direct(server)
        for name in ("Zebedee", "Zelda", "Zeno"):
            tables.players("delete", tables.players("named", name, name).id)
            assert len(rewrites) == 1
    assert len(rewrites) == 2
