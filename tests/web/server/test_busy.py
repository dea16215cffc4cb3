"""A crowd at one link or one table, and games that are very long."""

import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import pytest

import fruitbowl
from fruitbowl import coach
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.seats import CHANCE
from fruitbowl.games import replay_steps
from fruitbowl.tables.workers import LONG_GAME, POOLS
from fruitbowl.web.pages.replays.replay_index import ReplayIndex
from fruitbowl.web.server import shared_work
from fruitbowl.web.server.settings import Limits
from tests.api import BLUFF, RACE, Api, Direct
from tests.serving import PATIENCE, serving, wait_for
from tests.web.pages.visitors import started, token

ENDLESS = {"game": RACE, "fruits": {"kiwi": [0, 0, 40]}}  # fifteens never make 100


def record_of(name, seed=0, **more):
    state = fruitbowl.load(name, **more).new(seed)
    while state.actor is not None:
        state.play(state.legal_actions()[0])
    return state.record()


def upload(api, content):
    return api.post("/replay", files={"record": ("game.json", content)})


@contextmanager
def held_up(server, cost):
    """Every thread for work of that cost is busy meanwhile."""
    release = threading.Event()
    for _ in range(15):
        job = server.tables.work(release.wait, PATIENCE, cost=cost)
        last = asyncio.run_coroutine_threadsafe(job, server.loop)
    try:
        yield
    finally:
        release.set()
        last.result(PATIENCE)


@pytest.mark.long
def test_a_crowd_shares_one_review_and_steps_through_the_replay_meanwhile(server, api):
    saved = Direct(server).save_game(record_of(BLUFF, seed=1))
    api.get(f"/review/{Direct(server).save_game(record_of(BLUFF))}").raise_for_status()  # compiles
    with ThreadPoolExecutor(70) as crowd, patch.object(coach, "review", wraps=coach.review) as spy:
        with held_up(server, "expensive"):
            reviews = [crowd.submit(api.get, f"/review/{saved}") for _ in range(35)]
            steps = crowd.map(lambda move: api.get(f"/replay/{saved}?move={move}"), range(35))
            assert [step.status_code for step in steps] == [200] * 35
            assert not any(review.done() for review in reviews)
        assert [review.result().status_code for review in reviews] == [200] * 35
    assert spy.call_count == 1


def test_a_hint_a_second_try_and_an_upload_do_not_wait_for_reviews(server, api):
    table = started(server, BLUFF, "Ada", "Bo")
    cookie = {"Cookie": f"fruitbowl-token={token(table.names[table.actor])}"}
    with (
        held_up(server, "expensive"),
        patch.object(coach, "retry_solution", wraps=coach.retry_solution) as spy,
    ):
        assert api.get(f"/t/{table.id}/hint?step={table.step}", headers=cookie).json()["move"]
        saved = upload(api, json.dumps(record_of(BLUFF, seed=2))).headers["location"][-24:]
        with held_up(server, "search"):
            assert api.get(f"/review/{saved}/again?move=1").status_code == 200
        solutions = {api.get(f"/review/{saved}/verdict?move=1").json()["move"] for _ in range(3)}
    assert (len(solutions), spy.call_count) == (1, 1)
    server.call(server.tables.clearing.clear(before=float("inf")))
    assert api.get(f"/review/{saved}/again?move=1").status_code == 404


@pytest.fixture
def reviews(server, monkeypatch):
    """Gives links to new reviews, the moves of those that began, and the event that ends them."""
    begun, release = [], threading.Event()

    def review(state, names):
        begun.append(state.record()["moves"])
        release.wait(PATIENCE)
        raise UserError("done", "Reviewed.")

    monkeypatch.setattr(coach, "review", review)
    records = [record_of(BLUFF, seed=100 + number) for number in range(18)]
    links = {f"/review/{Direct(server).save_game(it)}": it["moves"] for it in records}
    yield links, begun, release
    release.set()


def ask_from(server, address, link):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    request = f"GET {link} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {address}\r\n\r\n"
    connection.sendall(request.encode())
    return connection


def waiting_reviews(server):
    return len(server.site.shared._kinds[coach.review])


def test_an_address_that_asks_for_many_reviews_takes_turns_with_another(server, reviews):
    links, begun, release = reviews
    *many, one = links
    with ExitStack() as stack:
        for link in many:
            stack.enter_context(ask_from(server, "203.0.113.5", link))
        wait_for(lambda: waiting_reviews(server) == len(many))
        other = stack.enter_context(ask_from(server, "203.0.113.6", one))
        wait_for(lambda: waiting_reviews(server) == len(links))
        release.set()
        assert other.recv(100).startswith(b"HTTP/1.1 422")
    assert begun.index(links[one]) <= 2 * POOLS["expensive"].threads


def test_reviews_that_nobody_awaits_are_dropped(server, api, reviews):
    links, begun, release = reviews
    *abandoned, last = links
    with ExitStack() as stack:
        for link in abandoned:
            stack.enter_context(ask_from(server, "203.0.113.5", link))
        wait_for(lambda: waiting_reviews(server) == len(abandoned))
    wait_for(lambda: not waiting_reviews(server))
    release.set()
    assert api.get(last, headers={"X-Forwarded-For": "203.0.113.5"}).status_code == 422
    assert len(begun) <= POOLS["expensive"].threads + 1


def test_shared_work_outlives_its_first_caller_if_another_waits_and_keeps_no_error():
    shared, runs = shared_work.SharedWork(), []

    async def job():
        runs.append(len(runs))
        await asyncio.sleep(0)
        if len(runs) == 1:
            raise UserError("busy", "Not now.")
        return len(runs)

    async def ask():
        with pytest.raises(UserError):
            await shared.once(job, "first", job)
        leaver = asyncio.create_task(shared.once(job, "first", job))
        stayer = asyncio.create_task(shared.once(job, "first", job))
        await asyncio.sleep(0)
        leaver.cancel()
        assert [await stayer, await shared.once(job, "first", job)] == [2, 2]
        for key in range(shared_work.KEPT):
            await shared.once(job, key, job)
        assert await shared.once(job, "first", job) == shared_work.KEPT + 3

    asyncio.run(ask())


def test_a_replay_index_shows_every_moment_as_a_replay_from_the_start_does():
    record = record_of(RACE, turn_limit=40)
    index, events, move = ReplayIndex(record), [], 0
    for state in replay_steps(record):
        events += state.events(None) if state.step else []
        if state.actor != CHANCE:
            moment = index.moment(move, None)
            assert (moment.state.open_view(), moment.events) == (state.open_view(), events)
            events, move = [], move + 1
    assert (moment.last, moment.finished) == (move - 1, True)


@pytest.mark.long
def test_a_long_record_goes_up_and_down_and_holds_up_no_short_one(server, api):
    record = record_of(RACE, edition=ENDLESS, turn_limit=12_000)
    assert len(record["moves"]) > LONG_GAME
    link = upload(api, json.dumps(record, separators=(",", ":"))).headers["location"]
    written = api.get(f"{link}/download").content
    assert len(written) > Limits.body
    assert upload(api, written).headers["location"] == link
    short = upload(api, json.dumps(record_of(RACE, turn_limit=5))).headers["location"]
    with ThreadPoolExecutor() as visitor:
        with held_up(server, "expensive"):
            waiting = visitor.submit(api.get, link)
            assert (api.get(short).status_code, waiting.done()) == (200, False)
        assert waiting.result().status_code == 200
    with held_up(server, "expensive"):
        assert api.get(f"{link}/frame?move=9000&cues=true").json()["move"] == 9000


def test_the_longest_record_is_within_the_limit():
    turn = ["draw", "deal strawberry-15", "attack 2 with cantaloupe-apple-cherry-grape"]
    assert len(json.dumps({"moves": turn * 100_000}, indent=1)) < Limits.record


def test_a_large_upload_counts_as_several_and_has_its_own_limit(tmp_path):
    limits = Limits(body=4000, record=40_000, tables=8, loopback=1)
    record = json.dumps(record_of(BLUFF))
    with serving(tmp_path, limits=limits) as server, Api(server.url) as api:
        assert upload(api, record.ljust(41_000)).status_code == 413
        assert [upload(api, record.ljust(20_000)).status_code for _ in range(2)] == [303, 429]
