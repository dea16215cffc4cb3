"""Players and their devices."""

import logging

import pytest

from fruitbowl.tables import players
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
    code = tables.players("pass_for_player", "Ada", ada.id)
    tables.players("redeem", "Phone", f" {code[:4].lower()} {code[4:]}")

    assert [it.id for it in tables.of("Phone")] == [running.id, over.id]
    table = tables.visit(running.id, "Phone")
    assert (table.seats_of("Phone"), table.is_host("Phone")) == ((0,), True)
    (game,) = tables.players("games", tables.players("on", "Phone"), 5)
    assert game[0].record_id == over.record_id
    with refused("no-pass"):
        tables.players("redeem", "Thief", code)
    assert code not in caplog.text


def test_a_code_expires_and_a_new_one_ends_the_old(tables, monkeypatch):
    tables.started()
    ada = player_on(tables, "Ada")
    replaced = tables.players("pass_for_player", "Ada", ada.id)
    monkeypatch.setattr(players, "PASS_SECONDS", -1)
    expired = tables.players("pass_for_player", "Ada", ada.id)
    for code in (replaced, expired):
        with refused("no-pass"):
            tables.players("redeem", "Phone", code)


def test_a_forgotten_device_loses_its_seats_and_its_codes(tables):
    it, ada = tables.started(RACE).id, player_on(tables, "Ada")
    tables.players("redeem", "Phone", tables.players("pass_for_player", "Ada", ada.id))
    code = tables.players("pass_for_player", "Ada", ada.id)
    tables.players("forget_device", "Phone", ada.id, digest("Ada"))
    table = tables.visit(it, "Ada")
    assert (table.seats_of("Ada"), table.is_host("Ada"), tables.of("Ada")) == ((), False, [])
    assert tables.visit(it, "Phone").is_host("Phone")
    with refused("no-pass"):
        tables.players("redeem", "Ada", code)


def test_the_host_hands_a_seat_to_a_new_device_in_everybodys_sight(tables):
    table = tables.started(RACE, ["human"] * 3)
    it, seat = table.id, table.seats[1]
    with refused("host-only"):
        tables.players("pass_for_seat", "Cy", it, seat.id)
    with tables.feed(it, "Bo"), refused("still-here"):
        tables.players("pass_for_seat", "Ada", it, seat.id)

    tables.players("redeem", "New", tables.players("pass_for_seat", "Ada", it, seat.id))
    table = tables.visit(it, "Bo")
    assert (table.seats_of("New"), table.seats_of("Bo")) == ((1,), ())
    assert table.setup.marks == ("handed-over",)
    assert table.seats[1].former_devices == (digest("Bo"),)
    assert player_on(tables, "New").id != seat.player  # a host cannot give away a history


def test_a_seats_code_is_void_once_its_player_is_back(tables):
    table = tables.started(RACE)
    code = tables.players("pass_for_seat", "Ada", table.id, table.seats[1].id)
    with tables.feed(table.id, "Bo"), refused("still-here"):
        tables.players("redeem", "New", code)
    assert tables.get(table.id).seats_of("Bo") == (1,)


@pytest.mark.parametrize(
    ("method", "more"),
    [
        ("pass_for_player", ()),
        ("devices", ()),
        ("change", ()),
        ("delete_history", ()),
        ("forget_device", (digest("Ada"),)),
    ],
)
def test_only_a_players_own_devices_act_for_them(tables, method, more):
    tables.started()
    for sender in ("Bo", None):
        with refused("not-your-player"):
            tables.players(method, sender, player_on(tables, "Ada").id, *more)
