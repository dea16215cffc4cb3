"""What one address can store, by any route, is bounded."""

import json
from contextlib import ExitStack

import pytest

from fruitbowl.web.server.settings import Limits
from tests.api import RACE, Api, Direct, refusal
from tests.serving import serving, wait_for
from tests.web.server.test_busy import ENDLESS, record_of, upload

FAR = {"X-Forwarded-For": "203.0.113.5"}
ALLOWANCE = 60_000


@pytest.fixture
def strict(tmp_path):
    """A server, and a visitor who may store little there."""
    with ExitStack() as stack:
        server = stack.enter_context(serving(tmp_path, pace=0, limits=Limits(stored=ALLOWANCE)))
        yield server, stack.enter_context(Api(server.url, headers=FAR))


def test_tables_and_uploads_share_one_allowance_and_others_keep_theirs(strict):
    server, far = strict
    answers = [far.create() for _ in range(30)]
    assert answers[0].is_success
    assert refusal(answers[-1]) == (429, "too-many-stored")
    assert (
        upload(far, json.dumps(record_of(RACE, turn_limit=300, edition=ENDLESS))).status_code == 429
    )
    with Api(server.url, headers={"X-Forwarded-For": "203.0.113.6"}) as other:
        assert other.create().is_success


def test_the_moves_of_bots_count_against_whoever_set_them_playing(strict, caplog):
    server, far = strict
    endless = {"edition": ENDLESS, "options": {"turn_limit": 10_000}, "pace": 0}
    table_id = far.create(RACE, ["random", "random"], **endless).json()["id"]
    wait_for(lambda: "past the limit on stored" in caplog.text)
    stopped = Direct(server).get(table_id)
    assert (stopped.phase, stopped.revision < ALLOWANCE / 60) == ("playing", True)
    server.site.limiter.spend(FAR["X-Forwarded-For"], "stored", -ALLOWANCE)
    wait_for(lambda: Direct(server).get(table_id).revision > stopped.revision + 50)


def test_changes_of_settings_have_an_hourly_limit_and_moves_go_on(tmp_path):
    with serving(tmp_path, limits=Limits(settings=6)) as server, Api(server.url) as api:
        table = api.seated(RACE)
        headers = {**FAR, "Cookie": f"fruitbowl-token={table.host}"}
        with api.socket(f"/t/{table.id}/live", additional_headers=headers) as page:
            page.next()
            for number in range(8):
                page.send(do="closed", on=number % 2 == 0)
            assert "Too many changes" in page.until(lambda it: "refusal" in it)["refusal"]
        with Api(server.url, headers=FAR) as far:
            assert far.move(table.id, table.tokens[0], 12, "draw").is_success
