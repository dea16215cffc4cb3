"""`serve --bot`: a host's own bot at the tables, and what happens when it fails."""

import json
import os
import signal
from contextlib import suppress

import psutil
import pytest

from fruitbowl.bots.isolated import MAX_OUTPUT
from fruitbowl.engine.errors import UserError
from fruitbowl.games import replay_steps
from fruitbowl.tables import custom_bots
from tests.api import BLUFF, MEMORY, RACE, Api, Direct, refusal
from tests.custom_bots import Fickle, source
from tests.model_server import KEY, failure
from tests.serving import ServerProcess, serving, wait_for

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def stuck(tmp_path_factory):
    """Offers the bot Fickle, and gives the file in which it notes the process where it hangs."""
    path = tmp_path_factory.mktemp("guest") / "stuck"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STUCK", str(path))
        with custom_bots.offer_custom_bots([f"Fickle <3={source('Fickle')}"], timeout=120):
            yield path


@pytest.fixture
def server(stuck, tmp_path):
    with serving(tmp_path, pace=0) as server:
        yield server


def race(tables, target):
    return tables.started(RACE, ["Fickle <3", "human"], options={"target": target, "turn_limit": 8})


def assert_played_by_the_custom_bot(table):
    seat, told = [seat.bot for seat in table.seats].index("Fickle <3"), 0
    for state, move in zip(replay_steps(table.record()), table.moves, strict=False):
        told += len(state.events(seat))
        if state.actor == seat:
            assert move == state.legal_moves()[told % len(state.legal_moves())]
    assert "program" in table.setup.unrated_reasons


def test_a_custom_bot_plays_from_its_own_events_and_is_not_rated(server):
    tables = Direct(server)
    table = tables.create(MEMORY, ["human", "easy"], "Ada")
    tables.set_seat(table.id, "Ada", 1, "Fickle <3")
    tables.join(table.id, "Ada", "Ada")
    tables.set_game(table.id, "Ada", BLUFF)
    tables.start(table.id, "Ada")
    assert_played_by_the_custom_bot(tables.finish(table.id))
    tables.rematch(table.id, "Ada")
    assert_played_by_the_custom_bot(tables.finish(table.id))


def test_pages_offer_it_and_no_request_can_name_code(server):
    with Api(server.url) as api:
        form = {"game": BLUFF, "name": "Ada", "level": "Fickle <3"}
        assert '<option value="Fickle &lt;3"' in api.get("/").text
        assert "Fickle &lt;3" in api.post("/", data=form, follow_redirects=True).text
        for name in (source("Fickle"), "model=big", "Fickle"):
            assert refusal(api.create(seats=["human", name])) == (422, "unknown-bot")


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (Fickle.CRASH, "RuntimeError: out of ideas"),
        (Fickle.CHEAT, 'chose "deal apple-5", which is an illegal move'),
        (Fickle.BABBLE, 'chose "None", which is no move'),
    ],
)
def test_a_stand_in_moves_and_the_log_says_why(server, caplog, target, cause):
    tables = Direct(server)
    assert "stand-in" in tables.finish(race(tables, target).id).seats[0].help
    assert caplog.text.count(cause) == 3
    assert caplog.text.count("a stand-in finishes the game") == 1


def test_a_bot_that_hangs_holds_up_no_other_table_and_is_ended(server, stuck, caplog, monkeypatch):
    monkeypatch.setattr("fruitbowl.tables.running.bot_turns._MAX_FAILURES", 1)
    tables, guest = Direct(server), custom_bots.OFFERED["Fickle <3"]
    waiting = race(tables, Fickle.SLOW)
    process = int(wait_for(lambda: stuck.exists() and stuck.read_text()))
    assert_played_by_the_custom_bot(tables.finish(race(tables, 100).id))
    assert tables.get(waiting.id).step == waiting.step
    halfway = race(tables, 100)
    wait_for(lambda: tables.get(halfway.id).actor == 1)

    with monkeypatch.context() as patch:
        patch.setattr(guest, "timeout", 0.05)
        assert "stand-in" in tables.finish(race(tables, Fickle.SLOW).id).seats[0].help
        assert "took more than 0.05 seconds" in caplog.text
        wait_for(lambda: is_gone(process))
    assert_played_by_the_custom_bot(tables.finish(halfway.id))


def is_gone(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return True
    return False


@pytest.mark.slow
def test_a_bot_that_ends_its_process_gets_another(server, caplog, monkeypatch):
    monkeypatch.setattr("fruitbowl.tables.running.bot_turns._MAX_FAILURES", 1)
    tables = Direct(server)
    tables.finish(race(tables, Fickle.DIE).id)
    assert "lost its process, with status 7" in caplog.text
    assert_played_by_the_custom_bot(tables.finish(race(tables, 100).id))


def test_a_table_whose_bot_is_gone_finishes_and_plays_on(stuck, tmp_path, monkeypatch, caplog):
    with serving(tmp_path, pace=10) as server:
        table = race(Direct(server), 100)
    monkeypatch.delitem(custom_bots.OFFERED, "Fickle <3")
    with serving(tmp_path, pace=0) as server:
        tables = Direct(server)
        tables.stand_in(table.id, "Ada", 1)
        assert tables.finish(table.id).outcome
        assert caplog.text.count("is no longer offered") == 1
        tables.rematch(table.id, "Ada")
        assert tables.finish(table.id).number == 2


@pytest.mark.parametrize("flag", ["mine:Bot", "Mine=hard", "=a:B", "Hard=a:B", "hard:2=a:B"])
def test_bad_flags(flag):
    with (
        pytest.raises(UserError, match=r"Write --bot|is taken"),
        custom_bots.offer_custom_bots([flag]),
    ):
        pass


@pytest.mark.slow
def test_a_missing_class_stops_the_start():
    with (
        pytest.raises(UserError, match="no class"),
        custom_bots.offer_custom_bots([f"A={source('Absent')}"]),
    ):
        pass
    assert "A" not in custom_bots.OFFERED


@pytest.mark.slow
def test_the_command_with_a_model(tmp_path, model):
    model.script.append(failure(400, f"Bad day for {KEY}"))
    file = tmp_path / "calls"
    flags = "--bot", "model=lab/tiny:1b", "--pace", "0", "--verbose", "--transcripts", str(file)
    with ServerProcess(tmp_path, *flags) as server, Api(server.url) as api:
        table = api.seated(BLUFF, ["human", "tiny:1b"])
        assert api.play(table)["outcome"]
        shown = api.record(table.id).text + api.get(f"/t/{table.id}").text + server.log.read_text()
        moves = api.record(table.id).json()["moves"]
    refused, *calls = map(json.loads, file.read_text().splitlines())
    assert "Bad day for [key]" in refused["error"]
    assert [call["move"] for call in calls] == [moves[call["step"]] for call in calls]
    assert len(model.prompts) == 1 + len(calls) == 10
    assert [secret for secret in (KEY, table.id) if secret in file.read_text()] == []
    assert "Bad day for [key]" in shown
    assert "tokens: 900 in, 63 out" in shown
    assert KEY not in shown


@pytest.mark.parametrize(
    "how", [signal.SIGTERM, pytest.param(signal.SIGKILL, marks=pytest.mark.slow)]
)
def test_a_bots_children_end_with_the_server_and_its_output_is_bounded(tmp_path, monkeypatch, how):
    noted = tmp_path / "children"
    monkeypatch.setenv("CHILDREN", str(noted))
    with (
        ServerProcess(tmp_path, "--bot", f"U={source('Unruly')}") as server,
        Api(server.url) as api,
    ):
        api.seated(RACE, ["U", "human"])
        ids = wait_for(lambda: noted.exists() and noted.read_text().split())
        children = [psutil.Process(int(pid)) for pid in ids]
        server.kill(how)
        wait_for(lambda: not any(map(is_running, children)), patience=30)
    log = server.log.read_text()
    assert MAX_OUTPUT < len(log) < MAX_OUTPUT + 5000
    assert "prints too much" in log


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
