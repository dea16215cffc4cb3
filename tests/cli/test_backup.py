"""`fruitbowl backup` and `fruitbowl restore`, and the copy that an upgrade leaves."""

import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from fruitbowl.tables.store import snapshots
from fruitbowl.tables.store.database import known_revisions, open_database
from tests.api import RACE
from tests.serving import wait_for
from tests.tables.store.test_store import served, sql

OLD = Path(__file__).parents[1] / "tables" / "databases" / "evening" / "0001.db"


@pytest.fixture
def backed_up(tmp_path, run):
    """A database with one table, which has moved on since its backup."""
    database, backup = tmp_path / "tables.db", tmp_path / "family's backup.db"
    with served(tmp_path) as (_, api):
        table = api.seated()
        saved = api.play(table, moves=3)
        run("backup", backup, "--db", database)
        later = api.play(table, moves=3)
    return database, backup, table, saved, later


def test_a_restore_goes_back_to_the_backup_and_keeps_what_it_replaces(backed_up, run, tmp_path):
    database, backup, table, saved, later = backed_up
    kept = run("restore", backup, "--db", database).out.rpartition(" is now ")[2].strip(".\n")
    with served(tmp_path) as (_, api):
        assert api.turn(table) == saved
        assert api.play(table)["outcome"]
    with served(tmp_path, db=kept) as (_, api):
        assert api.turn(table) == later
    assert [path.stat().st_mode & 0o077 for path in (backup, database)] == [0, 0]


def test_backups_during_play_replace_each_other_and_stop_no_move(tmp_path, run, monkeypatch):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(elsewhere)
    monkeypatch.setenv("FRUITBOWL_DB", str(tmp_path / "tables.db"))
    with served(tmp_path) as (_, api):
        table, ends = api.seated(RACE), []
        playing = threading.Thread(target=lambda: ends.append(api.play(table, moves=30)))
        playing.start()
        while playing.is_alive():
            run("backup", "nightly.db")
        run("backup", "nightly.db")
    assert [path.name for path in elsewhere.iterdir()] == ["nightly.db"]
    run("restore", "nightly.db", "--db", "new/tables.db")
    with served(elsewhere / "new") as (_, api):
        assert [api.turn(table)] == ends


def test_a_missing_database_is_an_error(tmp_path, run):
    printed = run("backup", tmp_path / "backup.db", "--db", tmp_path / "typo.db", status=2)
    assert "no such file" in printed.err
    assert list(tmp_path.iterdir()) == []


def test_a_backup_overwrites_only_an_earlier_backup(backed_up, run, tmp_path):
    database, *_ = backed_up
    (tmp_path / "notes.txt").write_text("Buy bananas.\n" * 100)
    (tmp_path / "link.db").symlink_to(database)
    before = database.read_bytes()
    for name in ("notes.txt", "tables.db", "link.db", "tables.db.lock", "tables.db-wal", "."):
        assert "Name another" in run("backup", tmp_path / name, "--db", database, status=2).err
    assert "No such" in run("backup", tmp_path / "no" / "b.db", "--db", database, status=2).err
    assert database.read_bytes() == before


def test_a_restore_refuses_a_running_server(backed_up, run, tmp_path):
    database, backup, table, _, later = backed_up
    with served(tmp_path) as (_, api):
        assert "Stop it" in run("restore", backup, "--db", database, status=2).err
        assert api.turn(table) == later


def test_a_restore_refuses_a_damaged_file_and_changes_nothing(backed_up, run, tmp_path):
    database, backup, *_ = backed_up
    sound, before = backup.read_bytes(), database.read_bytes()
    with closing(sqlite3.connect(backup)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    for content, cause in {
        backup.read_bytes(): "newer Fruitbowl",
        sound[: len(sound) // 2]: "damaged",
        sound.replace(b"Ada", b"Adb", 1): "checksum",
        before[:8192] + bytes(8192) + before[16384:]: "damaged",
        b"Buy bananas.\n" * 100: "no database",
        b"": "not a Fruitbowl database",
    }.items():
        backup.write_bytes(content)
        assert cause in run("restore", backup, "--db", database, status=2).err
    assert "No such file" in run("restore", tmp_path / "typo", "--db", database, status=2).err
    assert database.read_bytes() == before
    assert not list(tmp_path.glob("*replaced*"))


def test_a_restore_replaces_a_damaged_database_and_its_log(backed_up, run, tmp_path):
    database, backup, table, saved, _ = backed_up
    for path in (database, tmp_path / "tables.db-wal"):
        path.write_bytes(b"garbage" * 1000)
    run("restore", backup, "--db", database)
    assert len(list(tmp_path.glob("tables.db.replaced-*"))) == 2
    with served(tmp_path) as (_, api):
        assert api.turn(table) == saved


def test_an_upgrade_leaves_a_copy_that_can_be_restored_and_that_expires(tmp_path, run):
    database = shutil.copy(OLD, tmp_path / "tables.db")
    for _ in range(2):
        with open_database(str(database)):
            pass
    (copy,) = tmp_path.glob("*before-upgrade*")
    assert (snapshots.check(copy), copy.stat().st_mode & 0o077) == ("0001", 0)
    assert sql(tmp_path, "PRAGMA auto_vacuum") == [(1,)]
    run("restore", copy, "--db", database)
    assert sql(tmp_path, "SELECT version_num FROM alembic_version") == [("0001",)]
    snapshots.delete_upgrade_copies(database, before=copy.stat().st_mtime)
    assert copy.exists()
    snapshots.delete_upgrade_copies(database, before=copy.stat().st_mtime + 1)
    assert not copy.exists()


def test_the_printed_postgres_lines_work_across_an_upgrade(postgres, run, tmp_path):
    url, backup = postgres.database(), tmp_path / "family's backup.dump"

    def follow(command):
        printed = run(command, backup, "--db", url.replace("fruit@", "fruit:sesame@"), status=2)
        assert "sesame" not in printed.out
        return subprocess.run(["sh", "-c", printed.out], capture_output=True, text=True)

    def query(statement):
        with psycopg.connect(url) as connection:
            return connection.execute(statement).fetchall()

    subprocess.run(["psql", "-q", url, "-f", OLD.with_suffix(".sql")], check=True)
    old_tables = query("SELECT id FROM tables ORDER BY id")
    assert (follow("backup").returncode, backup.stat().st_mode & 0o077) == (0, 0)
    with served(tmp_path, db=url) as (_, api):
        api.seated()
        wait_for(lambda: query("SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"))
        assert "Stop it" in run("restore", backup, "--db", url, status=2).err
    wait_for(lambda: not query("SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"))

    sound = backup.read_bytes()
    backup.write_bytes(sound[:-200])
    assert follow("restore").returncode
    assert query("SELECT version_num FROM alembic_version") == [(known_revisions()[0],)]

    backup.write_bytes(sound)
    restored = follow("restore")
    assert restored.returncode == 0, restored.stderr
    assert len(list(tmp_path.glob("*.replaced-*"))) == 1
    with served(tmp_path, db=url) as (_, api):
        assert query("SELECT id FROM tables ORDER BY id") == old_tables != []
        assert all(api.look(table_id).status_code != 503 for (table_id,) in old_tables)
