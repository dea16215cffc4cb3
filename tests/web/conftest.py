import pytest
from playwright.sync_api import sync_playwright

from tests.web.pages.visitors import launch


@pytest.fixture(scope="module")
def chromium():
    """Not for the session: while Playwright is open, no other test could run an event loop."""
    with sync_playwright() as playwright:
        yield launch(playwright)
