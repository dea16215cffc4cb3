"""Players and their devices."""

import logging

import pytest

from fruitbowl.tables.players import device_passes
from fruitbowl.tables.tokens import digest
from tests.api import MEMORY, RACE, refused


def player_on(tables, device):
    (player,) = tables.players("on", device)
    return player


def test_a_tablet_remembers_several_players_with_their_characters(tables):
    first, second = (tables.create(RACE, ["human"] * 2, "Tablet").id for _ in range(2))
    for name in ("Ada", "Kit"):
        table = tables.join(first, "Tablet", name)
    taken = {seat.character for seat in table.seats}
    wish = next(it for it in ("fig", "mango", "pear") if it not in taken)
    tables.set_character(first, "Tablet", table.seats[1].id, wish)
    assert tables.join(second, "Tablet", "Kit").seats[0].character == wish
    assert {player.name for player in tables.players("on", "Tablet")} == {"Ada", "Kit"}


def test_a_code_brings_seats_role_and_history_to_another_device_once(tables, caplog):
    caplog.set_level(logging.DEBUG, "fruitbowl")
    over = tables.finish(tables.started(MEMORY, options={"set_aside": 89}).id)
    running, ada = tables.started(RACE), player_on(tables, "Ada")
    code = tables.passes("for_player", "Ada", ada.id)
    tables.passes("redeem", "Phone", f" {code[:4].lower()} {code[4:]}")

    assert [it.id for it in tables.tables_for_device("Phone")] == [running.id, over.id]
    table = tables.visit(running.id, "Phone")
    assert (table.seats_of("Phone"), table.is_host("Phone")) == ((0,), True)
    (game,) = tables.statistics("games", tables.players("on", "Phone"), 5)
    assert game[0].record_id == over.record_id
    with refused("no-pass"):
        tables.passes("redeem", "Thief", code)
    assert code not in caplog.text


def test_a_code_expires_and_a_new_one_ends_the_old(tables, monkeypatch):
    tables.started()
    ada = player_on(tables, "Ada")
    replaced = tables.passes("for_player", "Ada", ada.id)
    monkeypatch.setattr(device_passes, "PASS_SECONDS", -1)
    expired = tables.passes("for_player", "Ada", ada.id)
    for code in (replaced, expired):
        with refused("no-pass"):
            tables.passes("redeem", "Phone", code)


def test_a_forgotten_device_loses_its_seats_and_its_codes(tables):
    it, ada = tables.started(RACE).id, player_on(tables, "Ada")
    tables.passes("redeem", "Phone", tables.passes("for_player", "Ada", ada.id))
    code = tables.passes("for_player", "Ada", ada.id)
    tables.players("forget_device", "Phone", ada.id, digest("Ada"))
    table = tables.visit(it, "Ada")
    assert (table.seats_of("Ada"), table.is_host("Ada"), tables.tables_for_device("Ada")) == (
        (),
        False,
        [],
    )
    assert tables.visit(it, "Phone").is_host("Phone")
    with refused("no-pass"):
        tables.passes("redeem", "Ada", code)


def test_a_code_that_is_made_at_a_table_moves_that_seat_off_the_old_device(tables):
    it = tables.create(RACE, ["human"] * 2, "Ada").id
    for name in ("Ada", "Kit"):
        tables.join(it, "Ada", name)
    kit = tables.start(it, "Ada").seats[1]
    tables.join(tables.create(RACE, ["human"] * 2, "Phone").id, "Phone", "Kit")
    used = tables.passes("redeem", "Phone", tables.passes("for_player", "Ada", kit.player, it))
    table = tables.visit(it, "Ada")
    assert (used.table_id, table.seats_of("Ada"), table.seats_of("Phone")) == (it, (0,), (1,))
    assert [player.name for player in tables.players("on", "Phone")] == ["Kit 2", "Kit"]
    assert tables.players("current", "Phone").id == kit.player
    assert tables.reclaim_seat(it, "Ada", kit.id).seats_of("Ada") == (0, 1)


def test_a_device_with_several_players_must_be_told_who_is_playing(tables):
    it = tables.create(RACE, ["human"] * 3, "Phone").id
    ada = tables.join(it, "Phone", "Ada").seats[0].player
    assert tables.players("playing", "Phone").id == ada
    tables.join(it, "Phone", "Kit")
    with refused("who-is-playing"):
        tables.players("playing", "Phone")
    tables.players("choose", "Phone", ada)
    assert tables.players("playing", "Phone").id == ada
    tables.join(tables.create(RACE, ["human"] * 2, "Phone").id, "Phone", "Kit")
    assert tables.players("playing", "Phone").name == "Kit"


def test_no_two_players_on_a_device_get_one_name(tables):
    ada, _ = (tables.players("named", "Phone", name) for name in ("Ada", "Kit"))
    with refused("name-taken"):
        tables.server.call(tables.server.tables.players.change("Phone", ada.id, name=" Kit"))
    with refused("bad-name"):
        tables.players("named", "Phone", "A former player")


def test_a_rename_or_a_merge_elsewhere_gives_no_device_two_players_of_one_name(tables):
    server, owner = tables.server, tables.server.tables.owner
    _, kit = (tables.players("named", "Tablet", name) for name in ("Ada", "Kit"))
    tables.passes("redeem", "Phone", tables.passes("for_player", "Tablet", kit.id))
    with refused("name-taken"):
        server.call(server.tables.players.change("Phone", kit.id, name="Ada"))
    with refused("name-taken"):
        server.call(owner.rename(kit.id, "Ada"))
    other_ada = tables.players("named", "Laptop", "Ada")
    server.call(owner.merge(other_ada.id, kit.id))
    assert [it.name for it in tables.players("on", "Tablet")] == ["Ada 2", "Ada"]


def test_whoever_sits_down_on_the_hosts_device_is_the_host_if_its_player_has_not(tables):
    tables.players("named", "Tablet", "Ada")
    table = tables.create(RACE, ["human"] * 3, "Tablet")
    for name in ("Kit", "Ada"):
        table = tables.join(table.id, "Tablet", name)
    assert table.setup.host_seat.name == "Kit"


@pytest.mark.parametrize(
    ("service", "method", "more"),
    [
        ("passes", "for_player", ()),
        ("players", "devices", ()),
        ("players", "change", ()),
        ("players", "choose", ()),
        ("players", "forget_device", (digest("Ada"),)),
        ("statistics", "personal_data", ()),
    ],
)
def test_only_a_players_own_devices_act_for_them(tables, service, method, more):
    tables.started()
    for sender in ("Bo", None):
        with refused("not-your-player"):
            getattr(tables, service)(method, sender, player_on(tables, "Ada").id, *more)
