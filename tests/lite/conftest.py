import os

import pytest
from filelock import FileLock

from tests.lite.devices import build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder that `fruitbowl lite` writes. The first worker to need it builds it for all."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "lite" / "our-games"
    with FileLock(shared / "lite.lock"):
        if not (folder / "service-worker.js").exists():
            build(folder)
    return folder


@pytest.fixture(scope="module")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright
