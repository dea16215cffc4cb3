import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.web.pages.visitors import LAN_HOST


@pytest.fixture(scope="module")
def chromium():
    """Not for the session: while Playwright is open, no other test could run an event loop."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
            args=[f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"],
        )
