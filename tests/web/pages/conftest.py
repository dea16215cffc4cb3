import random
import secrets

import pytest

from tests.serving import serving
from tests.web.pages.visitors import Dealer, Visitors


@pytest.fixture(scope="module")
def dealer():
    return Dealer()


@pytest.fixture(scope="module")
def server(tmp_path_factory, dealer):
    with serving(tmp_path_factory.mktemp("server"), pace=0, deal=dealer) as running:
        yield running


@pytest.fixture
def seeded_bots(monkeypatch):
    """A table's bots draw their seeds from the system."""
    monkeypatch.setattr(secrets, "randbits", random.Random(5).getrandbits)


@pytest.fixture
def visit(chromium, dealer, seeded_bots):
    """Opens an address in a new browser. The test fails if any of them logs an error."""
    dealer.reset()
    visitors = Visitors(chromium)
    yield visitors
    visitors.close()
    assert visitors.problems == []
