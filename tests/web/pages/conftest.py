import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.serving import serving
from tests.web.pages.visitors import LAN_HOST, Dealer, Visitors


@pytest.fixture(scope="module")
def dealer():
    return Dealer()


@pytest.fixture(scope="module")
def server(tmp_path_factory, dealer):
    with serving(tmp_path_factory.mktemp("server"), pace=0, deal=dealer) as running:
        yield running


@pytest.fixture(scope="module")
def chromium():
    """Not for the session: while Playwright is open, no other test could run an event loop."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
            args=[f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"],
        )


@pytest.fixture
def visit(chromium, dealer):
    """Opens an address in a new browser. The test fails if any of them logs an error."""
    dealer.reset()
    visitors = Visitors(chromium)
    yield visitors
    visitors.close()
    assert visitors.problems == []
