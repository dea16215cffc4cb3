import pytest

from tests.api import Direct
from tests.serving import serving


@pytest.fixture
def tables(tmp_path):
    """A server on which nobody has played yet."""
    with serving(tmp_path, pace=0) as server:
        yield Direct(server)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.service)])
def either(request, tmp_path):
    """The same on each kind of database."""
    on_postgres = request.param == "postgres"
    where = {"db": request.getfixturevalue("postgres").database()} if on_postgres else {}
    with serving(tmp_path, pace=0, **where) as server:
        yield Direct(server)
