"""Nothing that was told is lost, and nothing that was not stored is told."""

import asyncio
import json
import resource
import shutil
import sqlite3
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import fruitbowl
from fruitbowl.engine.errors import UserError
from fruitbowl.tables.commands import Move
from fruitbowl.tables.store import Change, ChangeWithRows, Store
from fruitbowl.tables.store.database import open_database
from fruitbowl.tables.store.rows import metadata
from tests.api import RACE, Api, Direct, refusal
from tests.kills import crowd as kills
from tests.serving import PATIENCE, serving, wait_for

RELEASES = sorted((Path(__file__).parents[1] / "databases").glob("*.db"))


@contextmanager
def served(folder, **settings):
    with serving(folder, pace=0, **settings) as server, Api(server.url) as api:
        yield Direct(server), api


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "tables.db")) as connection, connection:
        return connection.execute(statement, values).fetchall()


@contextmanager
def disk_full(folder):
    """From now on the system refuses to let the database's log grow."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = (folder / "tables.db-wal").stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.slow
def test_five_kills_lose_nothing(tmp_path):
    tally = kills.run(tmp_path, kills=5, tables=4)
    assert {fault: tally[fault] for fault in kills.FAULTS} == dict.fromkeys(kills.FAULTS, 0)
    assert tally["kills"] == 5
    assert tally["games"] >= 4


def test_the_audit_of_the_kills_notices_a_loss():
    crowd, state = kills.Crowd("", None), fruitbowl.load(RACE).new(seed=1)
    other = fruitbowl.load(RACE).new(seed=2).view(0).to_dict()
    moves, views = [{"step": 12, "move": "draw"}], {12: [(0, other)]}
    crowd.audit(state.record(["Ada", "Bo"]), {"Bo": {"seat": 0}}, moves, views)
    assert [crowd.tally[it] for it in ("lost joins", "lost moves", "changed views")] == [1, 1, 1]


def test_commits_are_synced_and_the_migrations_give_the_schema(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/new/a b?.db") as engine, engine.connect() as link:
        assert link.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert compare_metadata(MigrationContext.configure(link), metadata) == []
    assert (tmp_path / "new" / "a b?.db").stat().st_mode & 0o077 == 0


def test_no_token_or_key_is_stored(tmp_path):
    with served(tmp_path) as (_, api):
        created = api.create().json()
        token = api.join(created["id"], "Ada", key="my-secret-key").json()["token"]
        stored = b"".join(path.read_bytes() for path in tmp_path.glob("tables.db*"))
    assert created["id"].encode() in stored
    assert not any(it.encode() in stored for it in (token, created["host_token"], "my-secret-key"))


def test_nobody_hears_of_a_move_before_its_commit_which_other_tables_share(tmp_path, monkeypatch):
    batches, release, write = [], threading.Event(), Store.write

    def slow_write(store, entries):
        batches.append(len(entries))
        release.wait(PATIENCE)
        return write(store, entries)

    with served(tmp_path) as (tables, _):
        games, server = [tables.started(RACE) for _ in range(5)], tables.server
        monkeypatch.setattr(Store, "write", slow_write)
        moves = []
        for it in games:
            move = server.tables.execute(it.id, "Ada", Move(step=it.step, move="draw"))
            moves.append(asyncio.run_coroutine_threadsafe(move, server.loop))
            wait_for(lambda: batches and server.tables.registry.open[it.id].lock.locked())  # noqa: B023
        moves.pop().cancel()  # a player who leaves does not leave memory behind the store
        assert not any(move.done() for move in moves)
        assert [server.tables.registry.open[it.id].table.step for it in games] == [12] * 5
        release.set()
        wait_for(lambda: [tables.get(it.id).step for it in games] == [14] * 5)
    assert batches == [1, 4]


def test_a_taken_revision_fails_alone_and_the_rest_of_its_batch_is_stored(tmp_path):
    with served(tmp_path) as (tables, _):
        table = tables.started(RACE)
    last = table.revision
    entries = [
        ChangeWithRows(Change(table.id, n, 0, None, "new")) for n in (last + 1, last, last + 2)
    ]
    with open_database(str(tmp_path / "tables.db")) as engine, closing(Store(engine)) as store:
        assert store.write(entries) == [True, False, True]
        stored = sql(tmp_path, "SELECT revision FROM changes WHERE moves = 'new'")
    assert stored == [(last + 1,), (last + 2,)]


def test_with_a_full_disk_a_move_is_refused_and_play_resumes_later(tmp_path):
    with served(tmp_path) as (_, api):
        table = api.seated(RACE)
        before = api.turn(table)
        with api.live(table.id, table.tokens[0]) as live:
            live.next()
            with disk_full(tmp_path):
                over_http = api.move(table.id, table.tokens[0], 12, "draw")
                live.send(step=12, move="draw")
                over_socket, during, new_table = live.next(), api.turn(table), api.create()
                not_ready, alive = api.get("/readyz"), api.get("/healthz")
            assert (not_ready.status_code, alive.status_code) == (503, 200)
            assert refusal(over_http) == refusal(new_table) == (503, "not-saved")
            assert (over_socket["error"]["code"], over_socket["step"]) == ("not-saved", 12)
            assert during == before
            live.send(step=12, move="draw")
            after = live.next()
            assert api.get("/readyz").status_code == 200
    with served(tmp_path) as (_, api):
        assert api.turn(table)["view"] == after["view"] != before["view"]


@pytest.mark.long
def test_a_commit_whose_answer_is_lost_is_found_again(tmp_path, monkeypatch):
    write = Store.write

    def write_then_fail(store, entries):
        write(store, entries)
        raise sa.exc.OperationalError("COMMIT", None, OSError("connection lost"))

    with served(tmp_path) as (_, api):
        table = api.seated(RACE)
        with api.live(table.id, table.tokens[1]) as other, monkeypatch.context() as patch:
            other.next()
            patch.setattr(Store, "write", write_then_fail)
            assert api.move(table.id, table.tokens[0], 12, "draw").status_code == 503
            assert other.next()["step"] == 14
        assert refusal(api.move(table.id, table.tokens[0], 12, "draw")) == (409, "stale")


@pytest.mark.long
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE changes SET moves = 'bank a-piano' WHERE revision = 4 AND table_id = ?",
        "UPDATE changes SET moves = 'draw' WHERE revision = 4 AND table_id = ?",
        "UPDATE changes SET setup = '{\"seats' WHERE revision = 3 AND table_id = ?",
        "UPDATE changes SET moves = x'ff00' WHERE table_id = ?",
        "DELETE FROM changes WHERE revision = 2 AND table_id = ?",
        "DELETE FROM changes WHERE table_id = ?",
        "UPDATE tables SET edition = '[]' WHERE id = ?",
        "UPDATE tables SET game = 'chess' WHERE id = ?",
    ],
)
def test_a_damaged_table_does_not_stop_the_others(tmp_path, damage):
    with served(tmp_path) as (_, api):
        broken, sound = api.seated(RACE), api.seated(RACE)
        api.play(broken, moves=1)
    sql(tmp_path, damage, broken.id)
    with served(tmp_path) as (tables, api):
        assert refusal(api.look(broken.id)) == (503, "damaged")
        assert len(tables.tables_for_device(broken.host)) <= 1
        assert api.play(sound, moves=1)["step"] == 14


@pytest.mark.long
def test_an_idle_table_leaves_memory_and_comes_back(tmp_path):
    with served(tmp_path, idle_seconds=0) as (tables, api):
        idle, watched = api.seated(RACE), api.seated(RACE)
        with api.live(watched.id) as live:
            live.next()
            before = api.play(idle, moves=3)
            wait_for(lambda: list(tables.server.tables.registry.open) == [watched.id])
        assert api.turn(idle) == before


def test_a_second_server_on_one_file_is_refused(tmp_path):
    with served(tmp_path) as (_, api):
        with pytest.raises(UserError, match="Another Fruitbowl server"), served(tmp_path):
            pass
        assert api.create().is_success


def test_a_database_that_cannot_be_used_is_left_alone(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Buy bananas.\n" * 100)
    with open_database(str(tmp_path / "tables.db")):
        sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    for location, cause in {
        str(notes): "not a database",
        str(notes / "tables.db"): "Cannot open",
        str(tmp_path / "tables.db"): "newer Fruitbowl",
        "mysql://127.0.0.1/club": "must be a file's path",
        "sqlite://": "must be a file's path",
    }.items():
        with pytest.raises(UserError, match=cause), open_database(location):
            pass
    assert notes.read_text() == "Buy bananas.\n" * 100


@pytest.mark.parametrize("version", [None, "0001", "f00d"])
def test_another_programs_database_is_refused_untouched(tmp_path, version):
    sql(tmp_path, "CREATE TABLE recipes (name TEXT)")
    if version:
        sql(tmp_path, "CREATE TABLE alembic_version AS SELECT ? AS version_num", version)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(UserError, match="another program"), open_database(f"{tmp_path}/tables.db"):
        pass
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.long
@pytest.mark.parametrize("name", ["tables.db", "tables.db-wal"])
@pytest.mark.parametrize("replaced", [False, True])
def test_moves_are_refused_while_the_file_is_gone(tmp_path, caplog, name, replaced):
    with served(tmp_path) as (tables, api):
        table, path = api.seated(RACE), tmp_path / name
        away = path.rename(tmp_path / "away")
        if replaced:
            path.touch()
        assert api.move(table.id, table.tokens[0], 12, "draw").status_code == 503
        assert (api.create().status_code, api.turn(table)["step"]) == (503, 12)
        assert caplog.text.count(f"{name} has been deleted, moved or replaced") == 1
        away.replace(path)
        assert api.play(table, moves=1)["step"] == 14
        path.unlink()
    assert tables.server.tables.database_is_failing  # so the last line does not say "saved"


@pytest.mark.long
def test_a_database_from_every_release_opens_with_the_same_games(tmp_path):
    assert RELEASES
    for release in RELEASES:
        expected = json.loads(release.with_suffix(".json").read_text())
        shutil.copy(release, tmp_path / "tables.db")
        with served(tmp_path) as (tables, _):
            assert {it.id for it in tables.tables_for_device("Ada")} == set(expected["tables"])
            for table_id, facts in expected["tables"].items():
                table = tables.get(tables.find(facts["code"]))
                wins = [table.setup.wins_of(seat) for seat in table.seats]
                counted = facts["wins"] if len(wins) > 1 else [0]  # Nobody wins a solo game.
                assert (table.id, table.names, wins) == (table_id, facts["names"], counted)
                assert (table.phase, table.step) == (facts["phase"], facts["step"])
                tables.start(table_id, "Ada")
                assert tables.finish(table_id).outcome
            for record_id, scores in expected["scores"].items():
                assert fruitbowl.replay(tables.saved_game(record_id)).outcome.scores == scores
