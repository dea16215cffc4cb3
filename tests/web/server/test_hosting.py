"""A server that is left open: limits, headers, origins and proxies."""

import re
import socket
from contextlib import suppress
from dataclasses import asdict
from types import SimpleNamespace

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from websockets.exceptions import ConnectionClosed, InvalidStatus

from fruitbowl.web.server import limits, protocols
from fruitbowl.web.server.limits import Limiter, TooMany
from fruitbowl.web.server.settings import Limits
from tests.api import RACE, Api, Direct, bearer, refusal
from tests.nginx import HOSTING, behind_nginx
from tests.serving import PATIENCE, serving, wait_for

FORWARDED = {"X-Forwarded-For": "203.0.113.5"}


def last_words(live):
    message = live.until(lambda it: "step" not in it)
    with pytest.raises(ConnectionClosed) as closed:
        live.next()
    return message["error"]["code"], closed.value.rcvd.code


def test_the_documented_limits_are_the_defaults():
    section = HOSTING.read_text().partition("## Limits")[2]
    rows = re.findall(r"^\| `(\w+)` \| (\d+) \|", section, re.MULTILINE)
    assert {name: int(number) for name, number in rows} == asdict(Limits())


@pytest.mark.parametrize("path", ["/healthz", "/nowhere", "/api/tables/x", "/openapi.json"])
def test_every_response_has_the_security_headers(api, path):
    headers = api.get(path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["referrer-policy"], headers["cache-control"]) == ("same-origin", "no-store")


def test_large_responses_are_compressed(api):
    assert api.get("/openapi.json").headers["content-encoding"] == "gzip"


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_another_sites_page_is_refused(server, api, origin):
    table = api.seated()
    with Api(server.url, headers={"Origin": origin}) as page:
        assert refusal(page.create()) == (403, "bad-origin")
    with pytest.raises(InvalidStatus, match="403"), api.live(table.id, origin=origin):
        pass
    with api.live(table.id, origin=server.url) as live:
        assert live.next()["phase"] == "playing"


def test_sizes_and_nesting_are_limited(api):
    large = b" " * (Limits.body + 1)
    assert refusal(api.post("/api/tables", content=large)) == (413, "too-large")
    assert refusal(api.post("/api/tables", content=iter([large]))) == (413, "too-large")
    assert refusal(api.post("/api/tables", content=b"[" * 200_000)) == (422, "too-deep")
    table = api.create().json()["id"]
    assert api.join(table, '"' + "[" * 20).is_success
    with api.live(table) as live:
        live.send(step=0, move="x" * Limits.message)
        assert last_words(live) == ("too-large", 1008)


def test_headers_cannot_go_on_for_ever(server, api, monkeypatch):
    def answer(start):
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as link:
            link.sendall(start)
            return link.recv(4096)

    assert answer(b"GET / HTTP/1.1\r\nCookie: ".ljust(65_537, b"a")).startswith(b"HTTP/1.1 400")
    assert api.get("/", headers={"Host": "a" * 5000 + ".localhost"}).status_code == 421
    monkeypatch.setattr(protocols, "HEADER_TIMEOUT", 0.05)
    assert answer(b"") == b""


def test_a_message_cannot_go_on_for_ever(api):
    with api.live(api.create().json()["id"]) as live:
        live.next()
        with suppress(ConnectionClosed):
            live.socket.send(["{"] + [""] * 2000)
        with pytest.raises(ConnectionClosed):
            live.next()


def test_a_monitor_may_ask_with_head(api):
    response = api.head("/healthz")
    assert (response.status_code, response.content) == (200, b"")


def test_rates_spare_a_direct_client_but_not_a_forwarded_one(tmp_path):
    with serving(tmp_path, limits=Limits(tables=2, connections=1)) as server:
        with Api(server.url) as own:
            table = [own.create() for _ in range(4)][-1].json()["id"]
        for address in ("203.0.113.5", "203.0.113.6", "127.0.0.1"):
            headers = {"X-Forwarded-For": address}
            with Api(server.url, headers=headers) as far:
                *granted, refused = (far.create() for _ in range(3))
                assert [it.status_code for it in granted] == [200, 200]
                assert refusal(refused) == (429, "too-many-tables")
                assert 1000 < int(refused.headers["retry-after"]) <= 1800
                with far.live(table, additional_headers=headers) as first:
                    first.next()
                    with far.socket(f"/api/tables/{table}/live", additional_headers=headers) as it:
                        assert last_words(it) == ("too-many-connections", 1008)

                def room_again():
                    with far.live(table, additional_headers=headers) as again:  # noqa: B023
                        return "step" in again.next()

                wait_for(room_again)


def test_a_flood_of_messages_is_cut_off_and_others_play_on(tmp_path):
    with serving(tmp_path, limits=Limits(messages=10)) as server, Api(server.url) as api:
        table = api.seated(RACE)
        with api.live(table.id, table.tokens[1], additional_headers=FORWARDED) as live:
            live.next()
            for _ in range(100):
                live.send(step=0, move="draw")
                if "step" not in (answer := live.next()):
                    break
        assert answer["error"]["code"] == "too-many-messages"
        assert api.play(table, moves=1)["step"] == 14


def test_only_wrong_codes_count_as_guesses(tmp_path):
    with serving(tmp_path, limits=Limits(guesses=2)) as server:
        table = Direct(server).started()
        with Api(server.url, headers={"X-Forwarded-For": "203.0.113.5"}) as browser:
            codes = [*[table.code] * 5, "AAAAAA"] * 2 + [table.code]
            statuses = [browser.get("/", params={"code": code}).status_code for code in codes]
    assert statuses == [*[303] * 5, 404] * 2 + [429]


def test_a_bucket_refills_and_a_household_shares_one(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(limits, "time", clock)
    limiter = Limiter(Limits(tables=1))
    phone, laptop = (limiter.client({"client": (f"2001:db8::{n}", 1)}) for n in (1, 2))
    limiter.spend(phone, "tables")
    with pytest.raises(TooMany):
        limiter.spend(laptop, "tables")
    clock.monotonic = lambda: 3600
    limiter.spend(laptop, "tables")


def test_a_client_that_stops_reading_is_dropped(server, api):
    table = api.seated(RACE)
    audience = server.tables.registry.open[table.id].audience
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.connect(("127.0.0.1", server.port))
    with api.live(table.id, table.tokens[1], sock=deaf, max_queue=1, close_timeout=0) as live:
        live.next()

        def send_until_dropped():
            for _ in range(1_000_000):
                live.send(step=0, move="draw")  # each is answered with a whole position

        with pytest.raises(ConnectionClosed):
            send_until_dropped()
        wait_for(lambda: not audience.feeds)
    assert api.play(table, moves=1)["step"] == 14


@pytest.mark.parametrize("strip_prefix", [False, True])
@pytest.mark.service
def test_a_whole_game_behind_nginx_under_a_sub_path(tmp_path, strip_prefix):
    few = Limits(tables=1)
    with behind_nginx(tmp_path, strip_prefix=strip_prefix, pace=0, limits=few) as server:
        origin = server.url.removesuffix("/games")
        with Api(server.url, headers={"Origin": origin}) as api:
            table = api.seated(seats=["human", "random"])
            with api.live(table.id, table.tokens[0], origin=origin) as live:
                while not (now := live.next())["outcome"]:
                    if now["legal"]:
                        live.send(step=now["step"], move=now["legal"][0])
            assert len(api.record(table.id).json()["moves"]) == now["step"]
            assert api.get("/openapi.json").json()["servers"] == [{"url": "/games"}]
        with Api(server.url, headers=FORWARDED) as claims_to_be_another:
            assert refusal(claims_to_be_another.create()) == (429, "too-many-tables")
        assert server.site.url(None, "/t/x") == f"{origin}/games/t/x"
    assert table.tokens[0] not in (tmp_path / "nginx" / "access.log").read_text()


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(server, api, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) == 7
    playing, lobby = api.seated(RACE), api.create(seats=["human"] * 6).json()["id"]
    cases = st.one_of(
        operation.as_strategy(generation_mode=mode)
        for operation in operations
        for mode in schemathesis.GenerationMode
        if "{id}" in operation.path or operation.body or mode.is_positive
    )

    @settings(
        max_examples=120, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
    )
    @given(cases, st.sampled_from([None, playing.id, playing.id, lobby]))
    def check(case, real_table):
        if real_table and "{id}" in case.path:
            case.path_parameters = {"id": real_table}
        case.call_and_validate(
            headers=bearer(playing.tokens[0]) if real_table else None,
            checks=[not_a_server_error, status_code_conformance, response_schema_conformance],
        )

    check()
