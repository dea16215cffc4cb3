import pytest

from tests.api import Api
from tests.serving import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), pace=0) as server:
        yield server


@pytest.fixture
def api(server):
    with Api(server.url) as api:
        yield api
