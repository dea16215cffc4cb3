"""`fruitbowl join`: a bot at a server's table is told what it would be told at home."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest

from fruitbowl.games import replay_steps
from fruitbowl.terminal.join import join
from tests.api import BLUFF, MEMORY, RACE, Api, Direct
from tests.custom_bots import Diarist, Fickle, source
from tests.model_server import KEY
from tests.serving import PATIENCE, free_port, serving, wait_for

SMALL_BOX = {"game": RACE, "fruits": {"kiwi": [9, 9, 9]}, "penalties": [["kiwi"]] * 6}


@pytest.fixture(autouse=True)
def diary(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(Diarist, "diary", [])
    monkeypatch.setattr(Diarist, "before_move", lambda: None)
    return Diarist.diary


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("join"), pace=0) as server:
        yield server


@contextmanager
def joined(server, table, bot=source("Diarist"), games=None):  # noqa: B008
    pool = ThreadPoolExecutor(1)
    job = pool.submit(join, f"{server.url}/t/{table.id}", bot, None, games, 0, None)
    pool.shutdown(wait=False)
    yield
    job.result(PATIENCE)


def at_home(table, name="Diarist"):
    seat, game, told = table.names.index(name), table.game, []
    for state in replay_steps(table.record()):
        told += state.events(seat)
        if state.actor == seat:
            told.append((game.options, game.edition, state.view(seat), state.legal_moves()))
    return told


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        (BLUFF, {"options": {"modules": "draft"}}),
        (MEMORY, {"options": {"set_aside": 80, "open_piles": [1]}}),
        (RACE, {"options": {"turn_limit": 30}, "edition": SMALL_BOX}),
    ],
)
def test_it_gets_the_views_and_events_of_home(server, run, diary, game, rules):
    tables = Direct(server)
    table = tables.create(game, ["easy", "human", "level:1"], "Ada", autostart=True, **rules)
    link = f"Come and play: {server.url}/t/{table.id}?lang=fr"
    printed = run("join", link, "--bot", source("Diarist"), "--games", 1).out
    table = tables.get(table.id)
    assert diary == at_home(table)
    assert (
        f"Game 1: {table.names[0]} {table.outcome.scores[0]}, Diarist {table.outcome.scores[1]}"
        in printed
    )


def test_a_model_s_transcript_follows_the_table_s_moves(server, run, model, tmp_path):
    tables, file = Direct(server), tmp_path / "calls"
    table = tables.create(BLUFF, ["easy", "human"], "Ada", autostart=True)
    link = f"{server.url}/t/{table.id}"
    run("join", link, "--bot", "model=joining+name=Tiny", "--games", 1, "--transcripts", file)
    moves, calls = tables.get(table.id).moves, list(map(json.loads, file.read_text().splitlines()))
    assert [(it["bot"], it["move"]) for it in calls] == [
        ("Tiny", moves[it["step"]]) for it in calls
    ]
    assert [it["prompt"] for it in calls] == model.prompts != []
    assert [secret for secret in (KEY, table.id) if secret in file.read_text()] == []


def test_it_waits_through_a_pause_and_learns_that_its_game_was_ended(server, capsys):
    tables, printed = Direct(server), []

    def has_said(words):
        printed.append(capsys.readouterr().out)
        return words in "".join(printed)

    table = tables.join(
        tables.create(MEMORY, ["human"] * 2, "Ada", autostart=True).id, "Ada", "Ada"
    )
    with joined(server, table, games=1):
        wait_for(lambda: tables.get(table.id).phase == "playing" and has_said("has a seat"))
        tables.pause(table.id, "Ada")
        wait_for(lambda: has_said("The game is paused."))
        tables.resume(table.id, "Ada")
        tables.decide(table.id)
        wait_for(lambda: tables.get(table.id).actor == 0)
        tables.propose_end(table.id, "Ada")
    assert has_said("Game 1: ended by its players.")


def test_it_stays_for_a_rematch_and_leaves_with_the_game(server, diary, capsys):
    tables = Direct(server)
    table = tables.create(BLUFF, ["human", "easy"], "Ada", autostart=True)

    def over():
        return wait_for(lambda: (now := tables.get(table.id)).phase == "over" and now)

    with joined(server, table):
        first = over()
        tables.rematch(table.id, "Ada")
        second = over()
        tables.next_game(table.id, "Ada")
        tables.set_game(table.id, "Ada", RACE)
    assert diary == [*at_home(first), [1, 0], *at_home(second)]
    assert "has left the table" in capsys.readouterr().out


@pytest.mark.long
def test_it_misses_nothing_when_the_server_restarts(tmp_path, diary, monkeypatch, capsys):
    thinking, restarted, moves = threading.Event(), threading.Event(), count()

    def pause():
        if next(moves) == 3:
            thinking.set()
            restarted.wait(PATIENCE)

    monkeypatch.setattr(Diarist, "before_move", pause)
    with ExitStack() as servers:
        server = servers.enter_context(serving(tmp_path, pace=0))
        rules = {"options": {"set_aside": 70}, "autostart": True}
        table = Direct(server).create(MEMORY, ["human", "easy"], "Ada", **rules)
        with joined(server, table, games=1):
            assert thinking.wait(PATIENCE)
            servers.close()
            server = servers.enter_context(serving(tmp_path, pace=0, port=server.port))
            restarted.set()
        assert diary == at_home(Direct(server).get(table.id))
    assert "Connected again" in capsys.readouterr().out


def test_a_key_gets_the_seat_back_with_all_that_was_missed(server, run, diary):
    tables = Direct(server)
    options = {"target": Fickle.CHEAT, "turn_limit": 10}
    table = tables.create(RACE, ["easy", "human"], "Ada", options=options, autostart=True)
    command = "join", f"{server.url}/t/{table.id}", "--key", "mine", "--games", 1, "--bot"
    assert "illegal move" in run(*command, source("Fickle"), status=2).err
    run(*command, source("Diarist"))
    assert diary == at_home(tables.get(table.id), "Fickle")


@pytest.mark.long
def test_two_of_ours_and_a_model(server, run, model):
    tables = Direct(server)
    table = tables.create(BLUFF, ["human"] * 3, "Ada", autostart=True)
    with joined(server, table, "easy", 1), joined(server, table, "easy", 1):
        printed = run("join", f"{server.url}/t/{table.id}", "--bot", "model=a/b", "--games", 1).out
    assert sorted(tables.get(table.id).names) == ["b", "easy", "easy 2"]
    assert "0 of 8 moves made at random" in printed


def test_only_a_program_can_catch_up(server):
    table = Direct(server).started(MEMORY)
    with Api(server.url) as api:
        for token, code in (("Ada", "not-a-program"), (None, "not-a-player")):
            with api.socket(f"/api/tables/{table.id}/live") as live:
                live.send(token=token, catch_up=True)
                assert (list(answer := live.next()), answer["error"]["code"]) == (["error"], code)


def test_mistakes_take_no_seat(server, run, monkeypatch):
    monkeypatch.setattr("fruitbowl.terminal.remote._PAUSES", [0])
    tables = Direct(server)
    table, full = (
        tables.create(BLUFF, ["human", "human"], "Ada"),
        tables.started(BLUFF, ["easy"] * 2),
    )
    for link, bot, cause in [
        (table.code, "easy", "not an invitation"),
        (f"{server.url}/t/{table.id}", "eazy", "no bot"),
        (f"{server.url}/t/{table.id}", source("Absent"), "no class"),
        (f"{server.url}/t/{full.id}", "easy", "Every seat is taken"),
        (f"{server.url}/t/{'0' * 24}", "easy", "The server says"),
        (f"{server.url}/else/t/{table.id}", "easy", "No Fruitbowl server"),
        (f"http://127.0.0.1:{free_port()}/t/{table.id}", "easy", "No Fruitbowl server"),
    ]:
        assert cause in run("join", link, "--bot", bot, status=2).err
    assert tables.get(table.id).names == ["", ""]
