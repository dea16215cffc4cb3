"""`fruitbowl export`."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import fruitbowl
from fruitbowl.tables.store import export
from tests.api import MEMORY
from tests.tables.store.test_migration import SAMPLES

SHORT = {"set_aside": 89}


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(export, "_PAGE", 1)


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_running_server_s_finished_games_come_without_names_unless_asked(tables, run, tmp_path):
    ends = [tables.finish(tables.started(MEMORY, options=SHORT).id) for _ in range(2)]
    tables.concede(tables.started(MEMORY).id, "Ada", 0)
    tables.save_game(ends[0].record() | {"names": ["Up", "Load"]})
    db = "--db", tmp_path / "tables.db"
    printed = run("export", *db).out
    assert lines(printed) == [fruitbowl.replay(end.record()).record() for end in ends]
    assert lines(run("export", *db, "--names").out) == [end.record() for end in ends]
    assert run("export", *db, "--game", "fifty-fruity").out == ""
    assert run("export", *db, "--records", tmp_path / "games").out == ""
    assert (tmp_path / "games").read_text() == printed
    assert "is the database" in run("export", *db, "--records", db[1], status=2).err

    (ada,) = tables.players("on", "Ada")
    tables.players("delete", ada.id)
    assert lines(run("export", *db, "--names").out)[0]["names"] == ["A former player", "Bo"]


def test_a_database_of_an_earlier_release_must_be_served_first(run, tmp_path):
    db = shutil.copy(SAMPLES / "0002.db", tmp_path / "old.db")
    assert "Serve it once" in run("export", "--db", db, status=2).err
    assert Path(db).read_bytes() == (SAMPLES / "0002.db").read_bytes()


def test_what_is_no_database_is_named_and_nothing_is_written(run, tmp_path):
    (tmp_path / "text").write_text("not a database" * 99)
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE notes (text)")
    causes = {"missing": "no such file", "text": "not a database", "other": "not a Fruitbowl"}
    for name, cause in causes.items():
        flags = "--db", tmp_path / name, "--records", tmp_path / "games"
        assert cause in run("export", *flags, status=2).err
    assert {path.name for path in tmp_path.iterdir()} == {"text", "other"}
