"""A crowd costs in proportion to its size."""

import pytest

from fruitbowl.tables import new_token
from fruitbowl.tables.commands import Join, Move
from tests.api import RACE
from tests.tables.simulation import Simulation

ADA = new_token()


@pytest.fixture
def server():
    with Simulation() as server:
        yield server


@pytest.fixture
def table(server):
    table = server.run(server.tables.create(RACE, ["human", "random"], ADA, autostart=True))
    return server.run(server.tables.execute(table.id, ADA, Join(name="Ada")))


def watchers_shown(page):
    regions = (frame.get("regions", {}) for frame in reversed(page.frames))
    return next(region["watchers"] for region in regions if "watchers" in region)


@pytest.mark.slow
def test_500_watchers_who_come_and_go_one_by_one_get_a_few_frames_each(server, table):
    ada = server.open_page(table.id, ADA)
    crowd = [server.open_page(table.id, "") for _ in range(500)]
    assert "500 watchers" in watchers_shown(ada)
    server.run(server.tables.execute(table.id, ADA, Move(step=table.step, move="draw")))
    assert all("500 watchers" in watchers_shown(page) for page in crowd)
    server.close_pages(crowd)
    assert watchers_shown(ada) == ""
    assert sum(len(page.frames) for page in crowd) < 12 * 500


def test_a_crowd_takes_turns_to_react_but_a_player_need_not(server, table, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 1e6)
    pages = [server.open_page(table.id, new_token()) for _ in range(10)]
    for page in [*pages, server.open_page(table.id, ADA)]:
        page.send("react", value="clap")
    assert [frame["name"] for frame in pages[0].frames if "reaction" in frame] == [
        "A watcher",
        "Ada",
    ]
