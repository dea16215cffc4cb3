"""A turn clock, and games over days."""

from fruitbowl.tables import table as tables_table
from tests.api import MEMORY, RACE, Direct, refused
from tests.serving import serving, wait_for


def test_a_bot_makes_the_one_move_whose_time_is_up(tables):
    table = tables.started(RACE)
    assert table.deadline is None
    table = tables.set_clock(table.id, "Ada", 30)
    tables.tick(25)
    assert tables.set_pace(table.id, "Ada", 0).deadline == table.deadline
    tables.tick(31)
    late = wait_for(lambda: (now := tables.get(table.id)).step > table.step and now)
    assert (late.revision, late.setup.timeouts) == (table.revision + 2, 1)
    assert (late.seats[0].stand_in, late.setup.marks) == (None, ("stand-in",))
    assert late.deadline > table.deadline


def test_a_deadline_outlives_the_server(tmp_path):
    with serving(tmp_path) as server:
        tables = Direct(server)
        table = tables.set_clock(tables.started(RACE).id, "Ada", 60)
    with serving(tmp_path) as server:
        tables = Direct(server)
        assert tables.get(table.id).deadline == table.deadline
        tables.tick(61)
        wait_for(lambda: tables.get(table.id).setup.timeouts)


def test_a_clock_that_is_not_offered_is_refused(tables):
    with refused("bad-clock"):
        tables.set_clock(tables.started().id, "Ada", 1)


def test_with_no_hurry_no_guest_can_replace_somebody_who_is_away(tables, monkeypatch):
    monkeypatch.setattr(tables_table, "PATIENCE", -1)
    table = tables.started(MEMORY)
    assert table.may_stand_in("Bo", 0)
    assert not tables.set_clock(table.id, "Ada", "no-hurry").may_stand_in("Bo", 0)


def test_a_returning_player_is_told_only_what_came_after_their_turn(tables):
    table = tables.started(MEMORY, ["human"] * 3)
    shown = []
    for name, move in (("Ada", "take"), ("Bo", "draw left"), ("Bo", "keep"), ("Cy", "draw left")):
        table = tables.move(table.id, name, table.step, move)
        shown.append(table.events(None))
    assert table.since_turn_of([0]) == [event for events in shown[1:] for event in events]
    assert table.since_turn_of([1]) == shown[3]
