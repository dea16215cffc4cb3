import pytest

from tests.api import Direct
from tests.postgres import Postgres
from tests.serving import serving


@pytest.fixture
def tables(tmp_path):
    """A server on which nobody has played yet."""
    with serving(tmp_path, pace=0) as server:
        yield Direct(server)


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres
