import pytest
from playwright.sync_api import sync_playwright

from tests.api import Api
from tests.serving import serving
from tests.web.pages.visitors import launch


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), pace=0) as server:
        yield server


@pytest.fixture
def api(server):
    with Api(server.url) as api:
        yield api


@pytest.fixture(scope="module")
def chromium():
    """Not for the session: while Playwright is open, no other test could run an event loop."""
    with sync_playwright() as playwright:
        yield launch(playwright)
