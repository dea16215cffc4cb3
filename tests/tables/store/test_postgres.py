"""Several servers on one real PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import fruitbowl
from fruitbowl.engine.errors import UserError
from fruitbowl.tables import Reaction
from fruitbowl.tables.running import peers, registry
from fruitbowl.tables.store import Store, commit_queue
from fruitbowl.tables.store.database import open_database
from fruitbowl.tables.store.rows import metadata
from tests.api import BLUFF, RACE, Api, refusal
from tests.serving import ServerProcess, wait_for
from tests.tables.store.test_store import served


@pytest.fixture
def two(postgres, tmp_path):
    """The tables and API of two servers that are both listening for notifications."""
    url = postgres.database()
    with ExitStack() as stack:
        servers = [stack.enter_context(served(tmp_path, db=url)) for _ in range(2)]
        listening = "SELECT count(*) FROM pg_stat_activity WHERE query = 'LISTEN fruitbowl' "
        listening += "AND datname = current_database()"
        with open_database(url) as engine:

            def both_listen():
                with engine.connect() as link:
                    return link.exec_driver_sql(listening).scalar() == 2

            wait_for(both_listen)
        yield servers


def test_servers_that_start_together_migrate_once(postgres, tmp_path):
    url = postgres.database()

    def differences(_):
        with open_database(url) as engine, engine.connect() as link:
            return compare_metadata(MigrationContext.configure(link), metadata)

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(differences, range(3))) == [[]] * 3


def test_a_missing_database_is_named_without_its_password(postgres):
    url = f"postgresql://fruit:sesame@127.0.0.1:{postgres.port}/nowhere"
    with pytest.raises(UserError, match="does not exist") as caught, open_database(url):
        pass
    assert "sesame" not in str(caught.value)


def test_any_request_may_reach_any_server(two):
    (tables, one), (_, other) = two
    table = one.seated()
    now = other.turn(table)
    while now["legal"]:
        one, other = other, one
        other.move(table.id, table.tokens[now["actor"]], now["step"], now["legal"][0])
        before, now = now, one.turn(table)
        assert now["step"] > before["step"]
    assert one.record(table.id).json() == other.record(table.id).json()
    assert [it.phase for it in tables.tables_for_device(table.host)] == ["over"]


def test_the_database_settles_races(two):
    apis = [api for _, api in two]
    table_id = apis[0].create(RACE, ["human"] * 3).json()["id"]
    with ThreadPoolExecutor(10) as pool:
        joins = list(pool.map(lambda n: apis[n % 2].join(table_id, f"Guest {n}"), range(10)))
        tokens = {it.json()["seat"]: it.json()["token"] for it in joins if it.is_success}
        moves = list(pool.map(lambda api: api.move(table_id, tokens[0], 18, "draw"), apis * 3))
    assert sorted(it.status_code for it in joins) == [200] * 3 + [409] * 7
    assert sorted(it.status_code for it in moves) == [200] + [409] * 5
    assert len({str(it.json()["view"]) for it in moves}) == 1


@pytest.mark.parametrize("way", ["notified", "resynced"])
@pytest.mark.service
def test_a_bots_move_is_made_once_and_heard_everywhere(monkeypatch, request, way):
    if way == "notified":
        monkeypatch.setattr(registry, "RESYNC_EVERY", 10_000)
    else:
        monkeypatch.setattr(registry, "RESYNC_EVERY", 0.05)
        monkeypatch.setattr(Store, "_notify", lambda *_: None)
    (_, one), (_, other) = request.getfixturevalue("two")
    table = one.seated(seats=["human", "random", "random"])
    with one.live(table.id) as here, other.live(table.id) as there:
        here.next(), there.next()
        end = one.play(table)
        heard = []
        for live in (here, there):
            heard.append([live.next()])
            while heard[-1][-1]["phase"] != "over":
                heard[-1].append(live.next())
    overlap = min(map(len, heard))
    assert overlap > 15
    assert heard[0][-overlap:] == heard[1][-overlap:]
    assert fruitbowl.replay(other.record(table.id).json()).step == end["step"]


def test_presence_and_reactions_cross_servers(two):
    (one, _), (other, _) = two
    it = one.started().id
    with one.feed(it, "Ada") as hear:
        with other.feed(it, "Bo"):
            wait_for(lambda: one.get(it).present == other.get(it).present == {0, 1})
            other.react(it, "Bo", "clap")
            assert wait_for(lambda: hear().reaction) == Reaction(1, "clap")
        wait_for(lambda: one.get(it).present == {0})


@pytest.mark.slow
def test_a_server_is_killed_and_the_database_restarted_mid_game(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr(peers, "_REPEAT_EVERY", 0.1)
    monkeypatch.setattr(peers, "_FORGET_AFTER", 1)
    url = postgres.database()
    with served(tmp_path, db=url) as (tables, api), ServerProcess(tmp_path, db=url) as doomed:
        table = api.seated(seats=["human", "human", "random"])
        with api.live(table.id, table.tokens[0]) as live, Api(doomed.url) as far:
            with far.live(table.id, table.tokens[1]):
                wait_for(lambda: tables.get(table.id).present == {0, 1})
                seen = far.play(table, moves=4)
                doomed.kill()
            assert api.turn(table) == seen
            wait_for(lambda: tables.get(table.id).present == {0})

            postgres.stop()
            try:
                token = table.tokens[seen["actor"]]
                refused = api.move(table.id, token, seen["step"], seen["legal"][0])
                assert refusal(refused) == (503, "not-saved")
                assert api.turn(table) == seen
            finally:
                postgres.start()
            end = api.play(table)
            assert live.until(lambda it: it["outcome"])["outcome"] == end["outcome"]
    with served(tmp_path, db=url) as (_, api):
        assert api.turn(table) == end


def test_a_frozen_database_is_reported_and_play_goes_on_when_it_thaws(
    postgres, tmp_path, monkeypatch
):
    with served(tmp_path, db=postgres.database()) as (_, api):
        table = api.seated(RACE)
        assert api.get("/readyz").status_code == 200
        with postgres.frozen(), monkeypatch.context() as patch:
            patch.setattr(commit_queue, "POSTGRES_PATIENCE", 0.2)
            cookie = {"Cookie": f"fruitbowl-token={table.host}"}
            assert [api.get("/", headers=cookie).status_code for _ in range(5)] == [503] * 5
            assert refusal(api.move(table.id, table.tokens[0], 12, "draw")) == (503, "not-saved")
            wait_for(lambda: api.get("/readyz").status_code == 503)
            assert api.get("/healthz").status_code == 200
        wait_for(lambda: api.get("/readyz").status_code == 200)
        assert api.play(table, moves=2)["step"] > 12


def test_uploads_are_stored_once_and_old_tables_are_cleared(postgres, tmp_path):
    with served(tmp_path, db=postgres.database()) as (tables, api):
        api.play(table := api.seated())
        record = api.record(table.id).json()
        assert tables.save_game(record) == tables.save_game(record)
        tables.server.call(tables.server.tables.clearing.clear(before=1e12))
        assert api.look(table.id).status_code == 404


def test_a_deadline_fires_once_and_its_game_is_rated_once(two):
    (one, _), (other, _) = two
    table = one.started(BLUFF)
    table = one.set_clock(table.id, "Ada", 30)
    with one.feed(table.id, "Ada"), other.feed(table.id, "Bo"):
        for tables in (one, other):
            tables.tick(31)
        wait_for(lambda: one.get(table.id).step > table.step)
        for tables in (one, other):  # both have either moved or given up
            wait_for(lambda it=tables: not it.server.tables.registry.open[table.id]._bots._playing)
        assert other.get(table.id).seats[table.actor].missed_turns == 1
        assert other.get(table.id).revision == table.revision + 1

        one.finish(table.id)
        table = other.play_again(table.id)
        with ThreadPoolExecutor(2) as pool:
            while table.phase == "playing":
                move = table.names[table.actor], table.step, table.legal(table.actor)[0]
                list(pool.map(partial(race, table.id, move), (one, other)))
                table = one.get(table.id)
    (ada,) = one.players("on", "Ada")
    games = other.statistics("games", [ada], 5)
    total = next(it for it in other.statistics("figures", "Ada", ada.id).totals if not it.rival)
    assert total.played == 2
    assert total.rated == sum(
        it.rating is not None for game in games for it in game if it.player == ada.id
    )
    assert total.rated >= 1


def race(table_id, move, tables):
    with suppress(UserError):
        tables.move(table_id, *move)
