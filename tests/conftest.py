import io
import sys

import pytest

from fruitbowl.cli import main

pytest.register_assert_rewrite("fruitbowl.sdk.testing")

MARKER_OF_FIXTURE = {"chromium": "browser", "postgres": "service"}


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture in MARKER_OF_FIXTURE.keys() & item.fixturenames:
            item.add_marker(MARKER_OF_FIXTURE[fixture])


@pytest.fixture(scope="module")
def chromium():
    """Not for the session: while Playwright is open, no other test could run an event loop."""
    from playwright.sync_api import sync_playwright

    from tests.web.pages.visitors import launch

    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def postgres():
    from tests.postgres import Postgres

    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the `fruitbowl` command in this process, check its status, and give what it printed."""

    def run(*arguments, status=0, typed=""):
        monkeypatch.setattr(sys, "argv", ["fruitbowl", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr()
        assert stop.value.code == status, printed.err
        return printed

    return run


@pytest.fixture(scope="module")
def hasty():
    """Let `hard` think briefly, where only the legality or the source of its moves matters."""
    from fruitbowl.games.death_by_cantaloupe.bots.hard import Hard as CantaloupeHard
    from fruitbowl.games.fruit_passion.bots.hard import Hard as PassionHard

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("fruitbowl.bots.search_bot._WORLDS", 8)
        for hard in (CantaloupeHard, PassionHard):
            patch.setattr(hard, "max_decisions", 500)
            patch.setattr(hard, "rounds", min(hard.rounds, 2))
        yield


@pytest.fixture
def model(monkeypatch):
    """The server that the seat `model=NAME` calls."""
    from tests.model_server import model_server

    with model_server(monkeypatch) as server:
        yield server
