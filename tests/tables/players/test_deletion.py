"""Deleting a player, and what they can download first."""

import html
import json
import re
import time

import pytest
import sqlalchemy as sa

from fruitbowl.games import find
from fruitbowl.tables.players.pad_results import PadResult
from fruitbowl.tables.state.interruptions import FREE_DECISIONS
from fruitbowl.tables.store.rows import metadata, records
from fruitbowl.tables.tokens import new_id
from tests.api import BLUFF, RACE, Api, Direct, refused
from tests.serving import serving, wait_for
from tests.tables.simulation import token

NAME, ZOE, BO = "Zoetrope", token("Zoe"), token("Bo")
FORMER = "A former player"


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.service)])
def server(request, tmp_path):
    shared = request.param == "postgresql"
    settings = {"db": request.getfixturevalue("postgres").database()} if shared else {}
    with serving(tmp_path, pace=0, **settings) as running:
        yield running


def seated(tables, kinds, *people):
    table = tables.create(BLUFF, kinds, ZOE, autostart=len(people) == kinds.count("human"))
    for device, name in people:
        table = tables.join(table.id, device, name)
    return table.id


def played_out(tables, table_id):
    while (table := tables.settled(table_id)).phase == "playing":
        device = ZOE if table.names[table.actor] == NAME else BO
        tables.move(table_id, device, table.step, table.legal(table.actor)[0])
    return table


def save_box(server, name):
    box = find(RACE).read_edition({"game": RACE, "name": name, "fruits": {"kiwi": [40, 0, 0]}})
    return server.call(server.tables.saved_editions.save(ZOE, box, box)).id


def everything_stored(server, folder):
    with server.tables.registry._store.engine.connect() as connection:
        rows = [connection.execute(sa.select(it)).all() for it in metadata.sorted_tables]
    return str(rows).encode() + b"".join(path.read_bytes() for path in folder.glob("tables.db*"))


def test_a_deleted_player_is_nowhere_and_friends_keep_their_games(server, tmp_path):
    tables, both = Direct(server), [(ZOE, NAME), (BO, "Bo")]
    alone = played_out(tables, seated(tables, ["human", "easy"], both[0]))
    shared = played_out(tables, seated(tables, ["human"] * 2, *both))
    under_way, lobby = (seated(tables, ["human"] * seats, *both) for seats in (2, 3))
    box, upload = save_box(server, "Kiwis"), tables.save_game(alone.record(), ZOE)
    player = shared.seats[0].player
    with Api(server.url, cookies={"fruitbowl-token": ZOE}) as zoe:
        assert NAME in zoe.get(f"/replay/{shared.record_id}").text
        data = zoe.get(f"/player/{player}/data").json()
        assert [game["record"] for game in data["games"]] == [shared.record(), alone.record()]
        assert [len(data[part]) for part in ("tables", "boxes", "uploads", "devices")] == [
            4,
            1,
            1,
            1,
        ]
        assert json.dumps(data).count('"moves"') == 3  # The game under way keeps its secrets.
        assert NAME.encode() in everything_stored(server, tmp_path)

        zoe.post(f"/player/{player}/delete").raise_for_status()
        for text in (NAME, player, "Kiwis"):
            assert text.encode() not in everything_stored(server, tmp_path)
        gone = [f"/t/{alone.id}", f"/api/tables/{alone.id}/record", f"/boxes/{box}"]
        for link in [*gone, f"/replay/{alone.record_id}", f"/replay/{upload}"]:
            assert zoe.get(link).status_code == 404
        assert "/t/" not in zoe.get("/").text
        kept = [f"/t/{shared.id}", f"/api/tables/{shared.id}/record", f"/replay/{shared.record_id}"]
        for link in [*kept, f"/replay/{shared.record_id}/download"]:
            text = zoe.get(link).text
            assert (FORMER in text, NAME in text) == (True, False), link
        assert "Un ancien joueur" in zoe.get(f"/replay/{shared.record_id}?lang=fr").text

    assert tables.get(under_way).outcome.winners == [1]
    assert (tables.get(lobby).names, tables.get(lobby).is_host(BO)) == (["", "Bo", ""], True)
    assert len(tables.statistics("games", tables.players("on", BO), 5)) == 2
    assert [name for name in tables.rematch(shared.id, BO).names if name] == ["Bo"]


@pytest.mark.parametrize("chosen_later", [False, True])
def test_a_shared_box_loses_a_title_that_names_a_deleted_player(server, tmp_path, chosen_later):
    box = {"game": BLUFF, "name": f"{NAME}'s box", "assumed": [f"Ask {NAME}.", "Two are lost."]}
    box["deck"] = {"2": {"yellow-1": 2, "yellow-3": 1, "coconut": 2}}
    tables = Direct(server)
    table = tables.create(BLUFF, ["human"] * 2, ZOE, edition=None if chosen_later else box)
    for device, name in ((ZOE, NAME), (BO, "Bo")):
        tables.join(table.id, device, name)
    if chosen_later:
        tables.set_game(table.id, ZOE, BLUFF, box)
    end = played_out(tables, tables.start(table.id, ZOE).id)
    tables.players("delete", end.seats[0].player)
    assert NAME.encode() not in everything_stored(server, tmp_path)
    kept = tables.get(table.id)
    assert (kept.outcome, kept.game.edition.assumed) == (end.outcome, ("Two are lost.",))


def test_a_box_is_its_own_players_on_a_shared_phone(server):
    tables = Direct(server)
    first, second = (tables.players("named", ZOE, name) for name in (NAME, "Kit"))
    with refused("who-is-playing"):
        save_box(server, "Kit's")
    tables.players("choose", ZOE, second.id)
    box = save_box(server, "Kit's")
    tables.players("delete", first.id)
    assert [it.id for it in server.call(server.tables.saved_editions.of(ZOE))] == [box]


def test_only_its_uploader_can_delete_an_upload(server):
    tables = Direct(server)
    end = played_out(tables, seated(tables, ["human", "easy"], (ZOE, NAME)))
    own, others = (tables.save_game(end.record(), device) for device in (ZOE, BO))
    with Api(server.url, cookies={"fruitbowl-token": ZOE}) as zoe:
        assert f"/replay/{own}" in zoe.get(f"/player/{end.seats[0].player}").text
        statuses = [
            zoe.post(f"/replay/{it}/delete").status_code for it in (others, end.record_id, own)
        ]
        assert statuses == [403, 403, 303]
        assert [zoe.get(f"/replay/{it}").status_code for it in (others, own)] == [200, 404]


def test_another_server_forgets_the_player_too(postgres, tmp_path):
    db = postgres.database()
    with serving(tmp_path, db=db, pace=0) as one, serving(tmp_path, db=db, pace=0) as other:
        table = Direct(one).get(seated(Direct(one), ["human", "easy"], (ZOE, NAME)))
        assert NAME in Direct(other).get(table.id).names
        Direct(one).players("delete", table.seats[0].player)
        with Api(other.url) as api:
            wait_for(lambda: api.look(table.id).status_code == 404, patience=20)


def titled_box(name):
    deck = {"2": {"yellow-1": 8, "yellow-3": 9, "coconut": 8}}
    return {"game": BLUFF, "name": f"{name}'s box", "deck": deck}


def stored_records(server):
    with server.tables.registry._store.engine.connect() as connection:
        return len(connection.execute(records.select()).all())


def test_the_games_that_a_deletion_concedes_keep_nothing_of_the_player(server, tmp_path):
    tables = Direct(server)
    for rival in ("human", "easy"):
        table = tables.create(
            BLUFF, ["human", rival], ZOE, edition=titled_box(NAME), autostart=True
        )
        table = tables.join(table.id, ZOE, NAME)
        if rival == "human":
            tables.join(table.id, BO, "Bo")
    while (table := tables.settled(table.id)).turns.decisions < FREE_DECISIONS:
        tables.move(table.id, ZOE, table.step, table.legal(0)[0])
    assert table.phase == "playing"
    tables.players("delete", table.seats[0].player)
    assert NAME.encode() not in everything_stored(server, tmp_path)
    assert stored_records(server) == 1  # It is the game that Bo has won.


def test_a_player_who_came_back_and_used_the_same_box_can_be_deleted_again(server, tmp_path):
    tables, scores = Direct(server), []
    for _ in range(2):
        table = tables.create(BLUFF, ["human"] * 2, ZOE, edition=titled_box(NAME), autostart=True)
        for device, name in ((ZOE, NAME), (BO, "Bo")):
            tables.join(table.id, device, name)
        end = played_out(tables, table.id)
        scores.append(end.outcome.scores[1])
        tables.players("delete", end.seats[0].player)
    assert NAME.encode() not in everything_stored(server, tmp_path)
    (best,) = tables.statistics("figures", BO, end.seats[1].player).best_scores
    assert (json.loads(best.rules)["box"], best.score) == ("custom", max(scores))


def test_an_earlier_name_goes_too(server, tmp_path):
    tables = Direct(server)
    table = tables.create(BLUFF, ["human"] * 2, ZOE, edition=titled_box(NAME), autostart=True)
    for device, name in ((ZOE, NAME), (BO, "Bo")):
        player = tables.join(table.id, device, name).seats[0].player
    server.call(server.tables.players.change(ZOE, player, name="Zed"))
    with Api(server.url, cookies={"fruitbowl-token": ZOE}) as zoe:
        traces = re.search('data-traces="(.*?)"', zoe.post(f"/player/{player}/delete").text)[1]
    assert json.loads(html.unescape(traces)) == ["Zed", NAME]
    assert NAME.encode() not in everything_stored(server, tmp_path)


def test_a_table_that_a_player_opened_and_never_sat_at_is_theirs(server, tmp_path):
    tables = Direct(server)
    player = tables.players("named", ZOE, NAME)
    _, for_others = (
        tables.create(BLUFF, ["human"] * 2, ZOE, edition=titled_box(NAME)) for _ in range(2)
    )
    tables.join(for_others.id, BO, "Bo")
    tables.passes("redeem", "New phone", tables.passes("for_player", ZOE, player.id))
    assert tables.visit(for_others.id, "New phone").is_host("New phone")
    tables.players("delete", player.id)
    assert (tables.tables_for_device(ZOE), tables.get(for_others.id).is_host(BO)) == ([], True)
    assert NAME.encode() not in everything_stored(server, tmp_path)


def test_a_childs_game_goes_though_the_parent_was_playing_when_it_was_opened(server):
    tables = Direct(server)
    tables.players("named", ZOE, "Parent")
    table = tables.get(seated(tables, ["human", "easy"], (ZOE, NAME)))
    tables.players("delete", table.seats[0].player)
    with refused("no-table"):
        tables.get(table.id)


def test_a_name_on_the_score_pad_does_not_get_the_devices_box(server):
    tables, box = Direct(server), save_box(server, "Ours")
    entered = PadResult(RACE, ["Grnadma", NAME], [1, 2], time.time())
    typo, own = (
        it.player for it in server.call(server.tables.pad_results.save(ZOE, new_id(), entered))
    )
    tables.players("delete", typo)
    tables.players("choose", ZOE, own)
    assert [it.id for it in server.call(server.tables.saved_editions.owned_by([own]))] == [box]
