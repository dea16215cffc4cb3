"""A turn clock, and games over days."""

import time

import pytest

from fruitbowl.engine.game import State
from fruitbowl.tables.commands import Pause, Resume, SetClock, SetPace, StandIn
from tests.api import MEMORY, RACE, refused
from tests.tables.simulation import Simulation, token


@pytest.fixture
def server():
    with Simulation() as simulation:
        yield simulation


def clocked(server, seconds=30, present=("Ada", "Bo")):
    table = server.started(RACE, ["Ada", "Bo"])
    for name in present:
        server.open_page(table.id, token(name))
    return server.send(table.id, "Ada", SetClock(clock=seconds))


def seconds_left(server, table):
    return server.table(table.id).deadline - time.time()


def test_a_bot_makes_the_one_move_whose_time_is_up(server):
    table = clocked(server)
    server.wait(25)
    assert server.send(table.id, "Ada", SetPace(pace=0)).deadline == table.deadline
    server.wait(6)
    late = server.table(table.id)
    assert (late.revision, late.seats[0].missed_turns) == (table.revision + 2, 1)
    assert (late.seats[0].stand_in, late.seats[0].help) == (None, ("stand-in",))
    assert late.deadline > table.deadline


def test_a_deadline_outlives_the_server(server):
    table = clocked(server, 60)
    server.restart()
    server.open_page(table.id, token("Bo"))
    assert server.table(table.id).deadline == table.deadline
    server.wait(61)
    assert server.table(table.id).seats[0].missed_turns == 1


@pytest.mark.parametrize("trouble", ["restart", "suspension", "outage"])
def test_after_trouble_there_are_ten_seconds_of_notice(server, trouble):
    table = clocked(server)
    if trouble == "restart":
        server.restart()
    if trouble == "outage":
        server.store.fault = "refused"
        server.wait(120)
        server.store.fault = None
    else:
        server.suspend(120)
    page = server.open_page(table.id, token("Bo"))
    server.wait(1)
    assert 8 <= page.frames[-1]["clock"] <= 10
    server.wait(7)
    assert server.table(table.id).step == table.step
    server.wait(4)
    assert server.table(table.id).step > table.step


def test_a_system_clock_that_goes_back_adds_no_time(server):
    table = clocked(server)
    server.epoch -= 3600
    server.wait(1)
    assert 28 <= seconds_left(server, table) <= 30


def test_a_clocked_game_pauses_when_all_its_people_have_gone(server):
    table = clocked(server)
    server.open_page(table.id, token("Watcher"))
    server.close_pages(server.pages[:2])
    server.wait(120)
    paused = server.table(table.id)
    assert (paused.setup.paused, paused.step) == (True, table.step)
    assert "because everybody had left" in server.open_page(table.id, token("Bo")).text


def test_a_pause_stops_the_clock_and_gives_no_time_back(server):
    table = clocked(server, 60)
    server.wait(20)
    server.send(table.id, "Bo", Pause())
    server.wait(100)
    assert server.table(table.id).step == table.step
    server.send(table.id, "Ada", Resume())
    assert seconds_left(server, table) == pytest.approx(40)


def test_a_player_who_misses_a_minute_of_turns_can_be_replaced(server):
    table = clocked(server, present=["Bo"])
    server.wait(31)
    with refused("no-stand-in"):
        server.send(table.id, "Bo", StandIn(seat=0))
    server.wait(31)
    assert server.send(table.id, "Bo", StandIn(seat=0)).seats[0].stand_in


def test_a_clock_that_is_not_offered_is_refused(tables):
    with refused("bad-clock"):
        tables.set_clock(tables.started().id, "Ada", 1)


@pytest.mark.parametrize(("clock", "patience"), [(None, 60), ("no-hurry", 7 * 24 * 3600)])
def test_not_even_the_host_can_replace_somebody_before_they_have_kept_all_waiting(
    server, clock, patience
):
    table = server.started(MEMORY, ["Bo", "Ada"], host="Ada")
    server.send(table.id, "Ada", SetClock(clock=clock))
    server.suspend(patience - 5)
    with refused("no-stand-in"):
        server.send(table.id, "Ada", StandIn(seat=0))
    server.suspend(6)
    assert server.send(table.id, "Ada", StandIn(seat=0)).seats[0].stand_in


def test_a_game_over_days_cannot_be_hurried_behind_a_player_s_back(server):
    table = clocked(server, "no-hurry", present=["Ada"])
    with refused("players-away"):
        server.send(table.id, "Ada", SetClock(clock=30))
    server.open_page(table.id, token("Bo"))
    assert server.send(table.id, "Ada", SetClock(clock=30)).deadline


def test_days_without_hurry_do_not_count_once_the_table_is_live(server):
    table = clocked(server, "no-hurry", present=["Ada", "Bo"])
    server.suspend(2 * 24 * 3600)
    server.send(table.id, "Ada", SetClock(clock=None))
    with refused("no-stand-in"):
        server.send(table.id, "Bo", StandIn(seat=0))
    server.wait(60)
    assert server.send(table.id, "Bo", StandIn(seat=0)).seats[0].stand_in


def test_what_came_after_a_turn_is_found_without_replaying_the_game(tables, monkeypatch):
    endless = {"game": RACE, "fruits": {"kiwi": [0, 0, 40]}}  # Fifteens never make 100.
    table, played, play = (
        tables.decide(tables.started(RACE, edition=endless).id, 101),
        [],
        State.play,
    )
    monkeypatch.setattr(State, "play", lambda state, move: played.append(move) or play(state, move))
    assert table.since_turn_of([1 - table.turns.mover])
    assert len(played) <= 3


def test_a_returning_player_is_told_only_what_came_after_their_turn(tables):
    table = tables.started(MEMORY, ["human"] * 3)
    shown = []
    for name, move in (("Ada", "take"), ("Bo", "draw left"), ("Bo", "keep"), ("Cy", "draw left")):
        table = tables.move(table.id, name, table.step, move)
        shown.append(table.events(None))
    assert table.since_turn_of([0]) == [event for events in shown[1:] for event in events]
    assert table.since_turn_of([1]) == shown[3]
