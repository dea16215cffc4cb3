"""The JSON routes, as a program uses them."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

import fruitbowl
from tests.api import BLUFF, GAMES, MEMORY, RACE, Direct, refusal
from tests.serving import wait_for

SHORT = {BLUFF: {}, MEMORY: {"set_aside": 45}, RACE: {"turn_limit": 12}}


def plain(value):
    return json.loads(json.dumps(value))


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_game_against_a_bot_ends_in_a_record_that_replays(api, game):
    table = api.seated(game, ["medium", "human"], options=SHORT[game])
    assert refusal(api.record(table.id)) == (403, "not-over")
    end = api.play(table)
    record = api.record(table.id).json()
    state = fruitbowl.replay(record)
    assert end["outcome"]["scores"] == state.outcome.scores
    assert end["outcome"]["winners"] == state.outcome.winners
    assert (end["actor"], end["legal"], end["step"]) == (None, [], len(record["moves"]))
    assert record["names"][1] == "Ada"


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_the_socket_gives_each_seat_exactly_the_engines_views_and_events(api, game):
    table = api.seated(game, options=SHORT[game])
    with api.live(table.id, table.tokens[0]) as player, api.live(table.id) as watcher:
        heard = {0: [player.next()], None: [watcher.next()]}
        end = api.play(table)
        for seat, live in ((0, player), (None, watcher)):
            while heard[seat][-1]["step"] < end["step"]:
                heard[seat].append(live.next())
    record = api.record(table.id).json()
    for seat, (hello, *changes) in heard.items():
        assert hello["events"] == []
        state = fruitbowl.replay({**record, "moves": record["moves"][: hello["step"]]})
        for message in changes:
            events = []
            for move in record["moves"][state.step : message["step"]]:
                state.play(move)
                events += [event.to_dict() for event in state.events(seat)]
            assert message["events"] == plain(events)
            assert message["view"] == plain(state.view(seat).to_dict())
            assert message["legal"] == (state.legal_moves() if state.actor == seat == 0 else [])


def test_play_starts_when_the_last_seat_fills(api):
    table_id = api.create().json()["id"]
    first = api.join(table_id, "Ada").json()
    waiting = api.look(table_id, first["token"]).json()
    assert (waiting["step"], waiting["actor"], waiting["view"]) == (0, None, None)
    assert api.move(table_id, first["token"], 0, "keep first").status_code == 403
    with api.live(table_id, first["token"]) as live:
        live.next()
        assert api.join(table_id, "Bo").json()["seat"] == 1
        started = live.next()
    assert (started["phase"], started["names"], started["actor"]) == ("playing", ["Ada", "Bo"], 1)


def test_a_refused_move_has_its_status_and_changes_nothing(api):
    table = api.seated(RACE)
    before = api.turn(table)
    step, mine, theirs = before["step"], table.tokens[0], table.tokens[1]
    assert refusal(api.move(table.id, theirs, step, "draw")) == (403, "not-your-move")
    assert refusal(api.move(table.id, None, step, "draw")) == (403, "not-your-move")
    assert refusal(api.move(table.id, table.host, step, "draw")) == (403, "not-your-move")
    assert refusal(api.move(table.id, mine, step - 1, "draw")) == (409, "stale")
    for move in ("wipe", "deal apple-5", "", "draw\ndraw", "\x00"):
        assert api.move(table.id, mine, step, move).status_code == 422
    assert api.turn(table) == before


def test_a_player_cannot_choose_the_deal(api):
    table = api.seated(RACE)
    drawn = api.move(table.id, table.tokens[0], api.turn(table)["step"], "draw").json()
    assert drawn["actor"] == 0
    assert not any(move.startswith("deal") for move in drawn["legal"])


@pytest.mark.parametrize(
    "wish",
    [
        {"seats": []},
        {"seats": ["human"] * 99},
        {"seats": ["human", "grandmaster"]},
        {"seats": ["human", "hard:100000"]},
        {"seats": "human"},
        {"game": "chess"},
        {"options": {"jokers": True}},
        {"options": {"players": 3}},
        {"options": {"edition": "standard.toml"}},
        {"options": {"bomb": "atomic"}},
        {"edition": {"cards": 3}},
        {"edition": "standard.toml"},
        {"pace": -1},
        {"seed": 7},
    ],
    ids=str,
)
def test_a_table_that_cannot_be_is_refused(api, wish):
    response = api.create(**wish)
    assert response.status_code == 422
    assert response.json()["error"]["message"]


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe", b'{"name": "\\ud800"}', b"1e999"])
def test_a_malformed_body_is_refused(api, body):
    table_id = api.create().json()["id"]
    assert api.post(f"/api/tables/{table_id}/join", content=body).status_code == 422


@pytest.mark.parametrize("table_id", ["0" * 24, "x", "%00", "%F0%9F%8D%8C"])
def test_an_unknown_table(api, table_id):
    assert refusal(api.look(table_id)) == (404, "no-table")
    with api.live(table_id) as live:
        assert live.next()["error"]["code"] == "no-table"


def test_ten_joins_at_once_for_three_seats(api):
    table_id = api.create(seats=["human"] * 3).json()["id"]
    with ThreadPoolExecutor(10) as pool:
        answers = list(pool.map(lambda n: api.join(table_id, f"Guest {n}"), range(10)))
    assert sorted(it.json()["seat"] for it in answers if it.is_success) == [0, 1, 2]
    assert [refusal(it) for it in answers if it.is_error] == [(409, "table-full")] * 7


def test_a_join_with_a_key_takes_effect_once_even_after_the_start(api):
    table_id = api.create().json()["id"]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: api.join(table_id, "Ada", key="k").json(), range(4)))
    assert api.join(table_id, "Bo", key="other").json()["seat"] == 1
    assert answers == [api.join(table_id, "Ada", key="k").json()] * 4
    elsewhere = api.join(api.create().json()["id"], "Ada", key="k").json()
    assert elsewhere["token"] != answers[0]["token"]


def test_of_two_moves_on_one_step_the_loser_gets_a_reason_and_a_fresh_view(api):
    table = api.seated()
    now = api.turn(table)
    token = table.tokens[now["actor"]]
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda it: api.move(table.id, token, now["step"], it), now["legal"][:2])
        won, lost = sorted(answers, key=lambda it: it.status_code)
    assert refusal(lost) == (409, "stale")
    assert lost.json()["view"] == won.json()["view"]
    assert won.json()["step"] == api.turn(table)["step"] == now["step"] + 1


def test_a_socket_survives_its_mistakes(api):
    table = api.seated(RACE)
    with api.live(table.id, table.tokens[0]) as live:
        step = live.next()["step"]
        for mistake in ("{", b"\xff", '{"step": true, "move": "draw"}', "[" * 999):
            live.socket.send(mistake)
            assert live.next()["error"]["code"] in ("bad-request", "too-deep")
        live.send(step=step, move="draw")
        live.send(step=step, move="draw")
        answers = sorted([live.next(), live.next()], key=lambda it: "error" in it)
    assert [it["step"] for it in answers] == [step + 2] * 2
    assert "error" not in answers[0]
    assert answers[1]["error"]["code"] == "stale"


def test_no_public_id_works_as_a_token(api, server):
    table = api.seated()
    inner = Direct(server).get(table.id)
    now = api.turn(table)
    stored = [inner.seats[now["actor"]].devices[0], inner.row.salt]
    for guess in ["", table.id, inner.code, "0", "1", "Bo", "None", *stored]:
        assert refusal(api.look(table.id, guess)) == (403, "not-a-player")
        assert api.move(table.id, guess, now["step"], now["legal"][0]).status_code == 403
    other = api.seated()
    assert api.look(table.id, other.tokens[1]).status_code == 403


def test_a_socket_with_a_wrong_token_hears_nothing(api):
    table = api.seated()
    with api.live(table.id, "wrong") as live:
        api.play(table, moves=2)
        assert list(live.next()) == ["error"]
        with pytest.raises(ConnectionClosed) as closed:
            live.next()
    assert closed.value.rcvd.code == 1008


def test_the_new_connection_beats_the_old_ones_close(api, server):
    table = api.seated(RACE)
    audience = server.tables.registry.open[table.id].audience
    with api.live(table.id, table.tokens[0]) as old, api.live(table.id, table.tokens[0]) as new:
        step = old.next()["step"]
        new.next()
        old.socket.close()
        wait_for(lambda: len(audience.feeds) == 1)
        assert audience.table.present == {0}
        new.send(step=step, move="draw")
        assert new.next()["step"] == step + 2
    wait_for(lambda: not audience.table.present)


def test_looking_changes_nothing(api):
    table_id = api.create().json()["id"]
    assert api.get(f"/api/tables/{table_id}/join").status_code == 405
    assert api.look(table_id).json()["revision"] == api.look(table_id).json()["revision"] == 1


def test_a_table_plays_with_its_own_box(api):
    edition = fruitbowl.load(BLUFF, players=2).new().record()["edition"] | {"name": "Grandma's"}
    table = api.seated(edition=edition)
    api.play(table)
    assert api.record(table.id).json()["edition"] == edition


def test_the_example_bot_plays_a_game(server):
    example = Path(__file__).parents[3] / "examples" / "remote_bot.py"
    assert len(example.read_text().splitlines()) <= 30
    done = subprocess.run([sys.executable, example, server.url], capture_output=True, text=True)
    assert done.stdout.startswith("I had seat 0. The scores are ["), done.stderr


def test_a_program_that_polls_learns_of_a_pause_and_of_an_ended_game(server, api):
    tables = Direct(server)
    table = tables.create(MEMORY, ["human"] * 2, "Ada", autostart=True)
    token = api.join(table.id, "Rob").json()["token"]
    tables.join(table.id, "Ada", "Ada")
    before = api.look(table.id, token).json()
    tables.pause(table.id, "Ada")
    paused = api.look(table.id, token).json()
    assert (before["paused"], paused["paused"], paused["legal"]) == (False, True, [])
    api.move(table.id, token, before["step"], before["legal"][0]).raise_for_status()  # It was late.

    tables.propose_end(table.id, "Ada")
    wait_for(lambda: tables.get(table.id).phase == "lobby")
    ended = api.look(table.id, token).json()
    assert (ended["phase"], ended["paused"], ended["actor"]) == ("over", False, None)
    assert (ended["outcome"]["reason"], ended["outcome"]["winners"]) == ("ended", [])
    assert before["legal"][0] in api.record(table.id).json()["moves"]
    tables.start(table.id, "Ada")
    assert api.look(table.id, token).json()["outcome"] is None
