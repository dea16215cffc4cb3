"""An evening's database, written by release 0.1.0, opens whole."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

import fruitbowl
from tests.api import Api, Direct, Seated
from tests.serving import serving

SAMPLES = Path(__file__).parent / "databases" / "evening"
# The last statement of revision 0002 comes after every new table has been made and filled.
KILLED_HALFWAY = """
import os, signal, sys
import sqlalchemy as sa
from fruitbowl.tables.store.database import open_database

@sa.event.listens_for(sa.Engine, "before_cursor_execute")
def die(connection, cursor, statement, *_):
    if "INSERT INTO totals" in statement:
        os.kill(os.getpid(), signal.SIGKILL)

with open_database(sys.argv[1]):
    pass
"""


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.service)])
def released(request, tmp_path):
    """The database's address, and what its users hold."""
    held = json.loads((SAMPLES / "0001.json").read_text())[request.param]
    if request.param == "sqlite":
        return str(shutil.copy(SAMPLES / "0001.db", tmp_path / "old.db")), held
    url = request.getfixturevalue("postgres").database()
    with psycopg.connect(url) as connection:
        connection.execute((SAMPLES / "0001.sql").read_text())
    return url, held


@pytest.mark.parametrize("killed", [False, pytest.param(True, marks=pytest.mark.long)])
def test_cookies_tokens_codes_and_links_still_work(released, tmp_path, killed):
    db, held = released
    if killed:
        migration = subprocess.run([sys.executable, "-c", KILLED_HALFWAY, db])
        assert migration.returncode == -signal.SIGKILL
    cookies = held["cookies"]
    headers = {"Cookie": f"fruitbowl-token={cookies['Ada']}"}
    with serving(tmp_path, db=db, pace=0) as server, Api(server.url, headers=headers) as browser:
        tables, front = Direct(server), browser.get("/").text
        for phase, kind in (("lobby", "waiting"), ("playing", "running"), ("over", "finished")):
            then = held[kind]
            assert f"/t/{then['id']}" in front
            assert browser.get(f"/?code={then['code']}").headers["location"] == f"/t/{then['id']}"
            browser.get(f"/t/{then['id']}").raise_for_status()
            table = tables.get(then["id"])
            assert (table.phase, table.names, table.step) == (phase, then["names"], then["step"])
            assert [seat.wins for seat in table.seats] == then["wins"]
            assert table.names.index("Ada") in table.seats_of(cookies["Ada"])

        for record_id in held["records"]:
            assert f"/replay/{record_id}" in front
            browser.get(f"/replay/{record_id}").raise_for_status()
            assert fruitbowl.replay(browser.get(f"/replay/{record_id}/download").json()).outcome
        (bo,) = tables.players("on", cookies["Bo"])
        total = next(it for it in tables.players("figures", cookies["Bo"], bo.id).totals)
        assert (total.played, total.won) == (2, held["finished"]["wins"][0])

        table = tables.get(held["running"]["id"])
        device = cookies["Bo" if table.names[table.actor] == "Bo" else "Ada"]
        assert tables.move(table.id, device, table.step, table.legal(table.actor)[0]).step > 3
        tables.join(held["waiting"]["id"], cookies["Bo"], "Bo")
        assert tables.start(held["waiting"]["id"], cookies["Ada"]).names == ["Ada", "Bo"]
        assert tables.play_again(held["finished"]["id"], cookies["Ada"]).number == 3

        program = held["program"]
        seated = Seated(program["id"], program["host"], dict(enumerate(program["tokens"])))
        assert browser.play(seated)["outcome"]
