"""An evening's database, written under each earlier revision of the schema, opens whole."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

import fruitbowl
from tests.api import BLUFF, MEMORY, RACE, Api, Direct, Seated
from tests.serving import serving

SAMPLES = Path(__file__).parents[1] / "databases" / "evening"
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
    """For a revision, gives the address of a copy of its sample, and what its users hold."""

    def sample(revision):
        held = json.loads((SAMPLES / f"{revision}.json").read_text())[request.param]
        if request.param == "sqlite":
            return str(shutil.copy(SAMPLES / f"{revision}.db", tmp_path / "old.db")), held
        url = request.getfixturevalue("postgres").database()
        with psycopg.connect(url) as connection:
            connection.execute((SAMPLES / f"{revision}.sql").read_text())
        return url, held

    return sample


@pytest.mark.parametrize("killed", [False, pytest.param(True, marks=pytest.mark.long)])
def test_cookies_tokens_codes_and_links_still_work(released, tmp_path, killed):
    db, held = released("0001")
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
            assert [table.setup.wins_of(seat) for seat in table.seats] == then["wins"]
            assert table.names.index("Ada") in table.seats_of(cookies["Ada"])

        for record_id in held["records"]:
            assert f"/replay/{record_id}" in front
            browser.get(f"/replay/{record_id}").raise_for_status()
            assert fruitbowl.replay(browser.get(f"/replay/{record_id}/download").json()).outcome
        (bo,) = tables.players("on", cookies["Bo"])
        total = next(it for it in tables.statistics("figures", cookies["Bo"], bo.id).totals)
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


def test_every_table_of_revision_0002_opens_as_it_stood_and_can_go_on(released, tmp_path):
    db, held = released("0002")
    cookies, ids = held["cookies"], {name: it["id"] for name, it in held["tables"].items()}
    headers = {"Cookie": f"fruitbowl-token={cookies['Bo']}"}
    with serving(tmp_path, db=db, pace=0) as server, Api(server.url, headers=headers) as browser:
        tables = Direct(server)
        for name, then in held["tables"].items():
            table = tables.get(tables.find(then["code"]))
            assert (table.phase, table.names, table.step) == (
                then["phase"], then["names"], then["step"],
            )  # fmt: skip
            assert (table.game.edition.name, table.record_id) == (then["box"], then["record"])
            assert (table.outcome and table.outcome.scores) == then["scores"]
            if name not in ("solo", "with a leaver"):  # Their wins no longer count.
                wins = {it.name: table.setup.wins_of(it) for it in table.setup.everybody if it.name}
                assert wins == then["wins"]
            browser.get(f"/t/{table.id}").raise_for_status()
        for link in (f"/boxes/{held['box']}", f"/replay/{held['upload']}"):
            browser.get(link).raise_for_status()
        assert "The cottage box" in browser.get("/").text

        family = tables.start(ids["family"], cookies["Ada"])
        assert [seat.name for seat in family.setup.bench] == ["Bo"]
        assert len(family.seats_of(cookies["Ada"])) == 2
        assert tables.get(ids["no hurry"]).game.options.open_piles == (1,)
        absent_host = tables.get(ids["absent host"])
        assert (absent_host.is_host(cookies["Ada"]), absent_host.is_host(cookies["Cy"])) == (
            True, False,
        )  # fmt: skip
        handed_over = tables.get(ids["handed over"])
        assert handed_over.seats_of(cookies["Bo's new phone"]) == (1,)
        reclaimed = tables.reclaim_seat(handed_over.id, cookies["Bo"], handed_over.seats[1].id)
        assert reclaimed.seats_of(cookies["Bo"]) == (1,)
        program = held["program"]
        seated = Seated(program["id"], program["host"], dict(enumerate(program["tokens"])))
        assert browser.play(seated)["outcome"]


def test_the_history_of_revision_0002_is_counted_again(released, tmp_path):
    db, held = released("0002")
    with serving(tmp_path, db=db, pace=0) as server:
        tables, totals, figures = Direct(server), {}, {}
        for name, then in held["players"].items():
            cookie = held["cookies"][name]
            figures[name] = tables.statistics("figures", cookie, then["id"])
            games = tables.statistics("games", [figures[name].player], 50)
            assert [game[0].record_id for game in games] == then["games"]
            totals[name] = {it.game: it for it in figures[name].totals if not it.rival}
            played = {game: it["played"] for game, it in then["totals"].items()}
            assert {game: it.played for game, it in totals[name].items()} == played

        assert held["players"]["Bo"]["totals"][RACE]["rated"] == 4
        assert (totals["Bo"][RACE].rated, totals["Bo"][RACE].mu) == (0, None)
        assert totals["Bo"][BLUFF].rated == held["players"]["Bo"]["totals"][BLUFF]["rated"]
        assert totals["Bo"][BLUFF].mu != held["players"]["Bo"]["totals"][BLUFF]["mu"]
        assert (totals["Cy"][MEMORY].won, totals["Cy"][BLUFF].rated) == (0, 1)
        solo = held["tables"]["solo"]
        assert tables.rematch(solo["id"], held["cookies"]["Cy"]).best == solo["scores"][0]
        shared = tables.saved_game(held["tables"]["with a leaver"]["record"])
        assert shared["names"] == ["A former player", "Cy"]
