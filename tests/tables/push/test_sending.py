"""Notifications, from a table's change to a push service on loopback."""

import time
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from fruitbowl.tables.push import client, service
from fruitbowl.tables.runtime import NATIVE
from fruitbowl.tables.store import push as stored
from fruitbowl.tables.tokens import digest
from tests.api import BLUFF, MEMORY, RACE, Api, Direct
from tests.push_service import RETRY_AFTER, PushService, Receiver
from tests.serving import serving, wait_for
from tests.tables.simulation import token
from tests.web.pages.visitors import Dealer, started

ADA, BO = token("Ada"), token("Bo")
PUBLIC = "https://games.example.org"


@pytest.fixture
def push(monkeypatch):
    monkeypatch.setattr(service, "LOOK_EVERY", 0.2)
    with PushService() as running:
        yield running


def served(folder, transport, **settings):
    platform = NATIVE._replace(push_transport=transport)
    return serving(folder, pace=0, platform=platform, public_url=PUBLIC, **settings)


@pytest.fixture
def server(tmp_path, push):
    with served(tmp_path, push.transport) as running:
        yield running


@contextmanager
def browser(server, name, **headers):
    """A visitor who comes over HTTPS, through a proxy on the server's computer."""
    headers |= {"Host": "games.example.org", "X-Forwarded-Proto": "https"}
    with Api(server.url, cookies={"fruitbowl-token": token(name)}, headers=headers) as api:
        yield api


def over_days(server, push, game=MEMORY, **headers):
    """Ada is to move, and Bo's device is subscribed."""
    table = Direct(server).set_clock(started(server, game, "Ada", "Bo").id, ADA, "no-hurry")
    with browser(server, "Bo", **headers) as bo:
        bo.get("/push/key").raise_for_status()
        bo.post("/push/on", json=push.subscription("Bo")).raise_for_status()
    return table


def take(server, table, device):
    tables = Direct(server)
    return tables.move(table.id, device, tables.get(table.id).step, "take")


def all_sent(server):
    engine = server.tables.registry._store.engine
    return wait_for(lambda: stored.next_due(engine) is None, patience=30)


def bodies(server, push):
    all_sent(server)
    return [message["body"] for message in push.messages("Bo")]


def test_a_player_is_told_of_their_turn_a_question_an_end_and_a_start(server, push):
    tables, table = Direct(server), over_days(server, push)
    take(server, table, ADA)
    assert bodies(server, push) == ["Bo, it is your turn."]
    take(server, table, BO)
    tables.propose_end(table.id, ADA)
    assert bodies(server, push)[1:] == ["The others have a question for you."]
    tables.concede(table.id, ADA, 0)
    assert bodies(server, push)[2:] == ["The game is over."]
    tables.next_game(table.id, ADA)
    tables.set_starter(table.id, ADA, table.seats[0].id)
    tables.start(table.id, ADA)
    assert bodies(server, push)[3:] == ["A new game has begun."]

    first, _, end, _ = push.messages("Bo")
    assert (first["title"], first["route"]) == ("Fruit Passion", f"t/{table.id}")
    assert end["route"] == f"t/{table.id}?scores=1"
    (topic,) = {it["topic"] for it in push.taken}
    assert table.id not in topic
    with browser(server, "Bo") as bo:
        signed = {(bo.get("/push/key").json()["key"], "mailto:fruitbowl@games.example.org")}
    assert {(it["key"], it["subject"]) for it in push.taken} == signed


def test_none_is_sent_while_they_are_looking_or_at_a_live_table(server, push):
    tables, table = Direct(server), over_days(server, push, **{"Accept-Language": "fr"})
    with tables.feed(table.id, BO):
        take(server, table, ADA)
        take(server, table, BO)
    take(server, started(server, MEMORY, "Ada", "Bo"), ADA)
    assert bodies(server, push) == []
    take(server, table, ADA)
    assert bodies(server, push) == ["Bo, c’est à toi de jouer."]


@pytest.mark.parametrize("game", [BLUFF, RACE])
def test_two_games_that_differ_only_in_secrets_give_the_same_notification(tmp_path, push, game):
    hidden = {
        BLUFF: (["yellow-2", "coconut"], ["green-2", "yellow-3"]),
        RACE: (["apple-5"], ["pear-10"]),
    }
    dealer, views = Dealer(), []
    with served(tmp_path, push.transport, deal=dealer) as server:
        for cards in hidden[game]:
            dealer.reset(*cards)
            tables, table = Direct(server), started(server, game, "Ada", "Bo")
            tables.set_clock(table.id, ADA, "no-hurry")
            for name in ("Ada", "Bo"):
                with browser(server, name) as device:
                    device.post("/push/on", json=push.subscription(name)).raise_for_status()
            first = table.actor
            views.append(table.view(first))
            while table.actor == first:
                table = tables.move(table.id, (ADA, BO)[first], table.step, table.legal(first)[0])
            all_sent(server)
            push.taken[-1]["content"] = str(push.taken[-1]["content"]).replace(table.id, "ID")
    one, other = push.taken
    assert (one["content"], views[0] != views[1]) == (other["content"], True)


@pytest.mark.long
@pytest.mark.parametrize("trouble", [429, 503, "hang"])
def test_trouble_delays_no_move_and_the_message_is_sent_again(server, push, trouble, monkeypatch):
    monkeypatch.setattr(client, "PATIENCE", 1)
    monkeypatch.setattr(service, "FIRST_RETRY", 1.5)
    table, push.answers = over_days(server, push), [trouble]
    take(server, table, ADA)
    assert bodies(server, push) == ["Bo, it is your turn."]
    first, second = push.requests
    assert second["at"] - first["at"] >= (1 if trouble == "hang" else RETRY_AFTER)


def test_moves_go_on_while_the_service_hangs_and_one_message_waits_for_a_table(server, push):
    table, push.answers = over_days(server, push), ["hang"] * 3
    for count in (1, 2, 3):
        take(server, table, ADA)
        wait_for(lambda count=count: len(push.requests) == count)
        take(server, table, BO)
    with server.tables.registry._store.engine.connect() as connection:
        assert len(connection.execute(stored.notifications.select()).all()) == 1


@pytest.mark.parametrize(("status", "is_kept"), [(410, False), (404, False), (403, True)])
def test_a_refused_message_is_dropped_and_so_is_a_subscription_that_is_gone(
    server, push, status, is_kept
):
    table, push.answers = over_days(server, push), [status]
    take(server, table, ADA)
    assert (bodies(server, push), len(push.requests)) == ([], 1)
    engine = server.tables.registry._store.engine
    assert bool(stored.subscription_of(engine, digest(BO))) == is_kept


@pytest.mark.long
def test_a_message_and_the_key_outlive_a_restart(tmp_path, push, monkeypatch):
    monkeypatch.setattr(service, "FIRST_RETRY", 3)
    with served(tmp_path, push.transport) as server:
        table, push.answers = over_days(server, push), ["hang"]
        take(server, table, ADA)
        wait_for(lambda: push.requests)
    with served(tmp_path, push.transport) as server:
        assert bodies(server, push) == ["Bo, it is your turn."]
    assert len({it["key"] for it in push.requests}) == 1


def test_of_two_servers_one_sends(postgres, tmp_path, push, monkeypatch):
    monkeypatch.setattr(service, "LOOK_EVERY", 0.01)
    with ExitStack() as stack:
        db = postgres.database()
        one, other = (stack.enter_context(served(tmp_path, push.transport, db=db)) for _ in "12")
        table = over_days(one, push)
        for _ in range(5):
            take(one, table, ADA)
            all_sent(one)
            take(other, table, BO)
        time.sleep(0.1)
        assert len(push.requests) == 5


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (201, "took the test"),
        (410, "no longer knows"),
        (429, "busy"),
        (403, "403"),
        ("hang", "no answer"),
    ],
)
def test_the_test_button_says_what_happened(server, push, answer, words, monkeypatch):
    monkeypatch.setattr(client, "PATIENCE", 0.3 if answer == "hang" else 30)
    over_days(server, push)
    push.answers = [answer]
    with browser(server, "Bo") as bo:
        assert words in bo.post("/push/test").json()["message"]


def test_a_deleted_player_and_a_device_that_turns_it_off_keep_no_subscription(server, push):
    table, engine = over_days(server, push), server.tables.registry._store.engine
    with browser(server, "Ada") as ada, browser(server, "Bo") as bo:
        ada.post("/push/on", json=push.subscription("Ada")).raise_for_status()
        assert "web.push.apple.com" in ada.get(f"/player/{table.seats[0].player}/data").text
        ada.post(f"/player/{table.seats[0].player}/delete").raise_for_status()
        bo.post("/push/off").raise_for_status()
    assert [stored.subscription_of(engine, digest(it)) for it in (ADA, BO)] == [None, None]


def test_a_device_keeps_its_subscription_until_its_last_player_forgets_it(server, push):
    tables, engine = Direct(server), server.tables.registry._store.engine
    over_days(server, push)
    tables.players("named", BO, "Kit")
    for player in tables.players("on", BO):
        assert stored.subscription_of(engine, digest(BO))
        tables.players("forget_device", BO, player.id, digest(BO))
    assert stored.subscription_of(engine, digest(BO)) is None


UNKNOWN = [
    "http://fcm.googleapis.com/send/1",
    "https://fcm.googleapis.com.example.org/1",
    "https://fcm.googleapis.com@example.org/1",
    "https://example.org/fcm.googleapis.com/1",
    "https://example.org\\.push.apple.com/1",
    "https://example.org#.push.apple.com/1",
    "https://web.push.apple.com:8443/1",
    "https://webpush.apple.com/1",
    "https://localhost/1",
    "https://127.0.0.1/1",
    "https://web.push.apple.com/1\n",
]


def test_only_known_services_are_called_over_https_and_no_redirect_is_followed(tmp_path):
    called = []

    def record(request):
        called.append(str(request.url))
        return httpx.Response(307, headers={"Location": "https://example.org/"})

    subscription = Receiver("Bo").subscription
    with (
        served(tmp_path, lambda: httpx.MockTransport(record)) as server,
        browser(server, "Bo") as bo,
    ):
        assert bo.post("/push/on", json=subscription).status_code == 403  # It has no player yet.
        started(server, MEMORY, "Ada", "Bo")
        for endpoint in UNKNOWN:
            assert (
                bo.post("/push/on", json=subscription | {"endpoint": endpoint}).status_code == 422
            )
            assert bo.post("/push/test").status_code == 409
        short = subscription | {"keys": subscription["keys"] | {"auth": "AAAA"}}
        assert bo.post("/push/on", json=short).status_code == 422
        assert called == []
        bo.post("/push/on", json=subscription).raise_for_status()
        assert "307" in bo.post("/push/test").json()["message"]
    assert called == [subscription["endpoint"]]
