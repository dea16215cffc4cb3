"""The seat `model=NAME`, through the real client to a server on loopback."""

import json
import threading
from itertools import count

import pytest

from tests.model_server import KEY, completion, failure, first_move
from tests.serving import PATIENCE, free_port

_models = count()


@pytest.fixture
def seat(model):
    """A name of its own, as a process counts a seat's calls for as long as it runs."""
    return f"model=lab/tiny:{next(_models)}b"


@pytest.fixture
def simulate(run):
    def simulate(seat, games=1, *more, status=0):
        match = "simulate", "fifty-fruity", "--seats", f"{seat},random", "--seed", 1
        return run(*match, "--games", games, *more, status=status)

    return simulate


def usage_in(printed):
    own, other = json.loads(printed.out)["usage"]
    assert other is None
    return own


def test_rate_limits_and_empty_and_cut_off_replies(model, seat, simulate):
    def cut_off(prompt):
        return completion(first_move(prompt)[1]["choices"][0]["message"]["content"], "length")

    model.script += [failure(429), failure(429), failure(503), first_move]
    model.script += [completion(""), cut_off, first_move]
    model.script += [completion(None), (200, {"choices": []}), completion("Hello!")]
    model.script += [failure(429)] * 5
    assert usage_in(simulate(seat, 1, "--json")) == {
        "moves": 10,
        "random_moves": 2,
        "calls": 14,
        "bad_replies": 5,
        "failed_calls": 1,
        "prompt_tokens": 1200,
        "reply_tokens": 84,
    }
    assert "cut off" in model.prompts[6]
    assert model.callers == {("/v1/chat/completions", seat.removeprefix("model="), f"Bearer {KEY}")}


def test_every_report_counts_the_random_moves(model, seat, simulate, run, tmp_path):
    files = [tmp_path / name for name in ("lab.csv", "lab.html", "game.json")]
    model.script += [completion("Hello!")] * 3
    text = simulate(seat, 1, "--csv", files[0], "--html", files[1]).out
    model.script += [completion("Hello!")] * 3
    played = run("play", "fifty-fruity", "--seats", f"{seat},easy", "--save", files[2]).out
    table, page, record = (file.read_text("utf-8") for file in files)
    for report in (text, page, played):
        assert "1 of 10 moves made at random" in " ".join(report.split())
    assert f"bot,{seat},random_moves,1," in table
    assert KEY not in text + table + page + played + record


def test_a_saved_game_calls_no_model_by_itself(model, seat, run, tmp_path):
    run("play", "fifty-fruity", "--seats", f"{seat},you", "--save", tmp_path / "game.json")
    assert "--seats" in run("play", "--resume", tmp_path / "game.json", status=2).err


def test_games_run_side_by_side_up_to_the_limit(model, seat, simulate):
    three = threading.Barrier(3)

    def with_two_others(prompt):
        three.wait(PATIENCE)
        return first_move(prompt)

    model.script += [with_two_others] * 3
    together = json.loads(simulate(f"{seat}+parallel=3", 8, "--json", "--workers", 4).out)
    assert model.most_busy == 3
    model.most_busy = 0
    alone = json.loads(simulate(f"{seat}+parallel=1", 8, "--json").out)
    assert model.most_busy == 1
    for figure in ("games", "win_rate", "score", "usage"):
        assert together[figure] == alone[figure]


@pytest.mark.long
def test_a_call_that_hangs_is_given_up(model, seat, simulate):
    over = threading.Event()
    model.script.append(lambda prompt: over.wait(PATIENCE) and failure(400))
    try:
        assert usage_in(simulate(f"{seat}+timeout=0.5", 1, "--json"))["moves"] == 10
    finally:
        over.set()
    assert model.prompts[0] == model.prompts[1]


def test_the_last_call_ends_a_match_and_keeps_its_deals(model, seat, simulate, caplog):
    report = json.loads(simulate(f"{seat}+max-calls=45+parallel=1", 500, "--json", status=130).out)
    assert (report["games"], report["interrupted"], len(model.prompts)) == (4, True, 45)
    assert "has had its 45 calls" in caplog.text


def test_history_can_be_left_out(model, seat, simulate):
    simulate(f"{seat}+history=off")
    assert not any("seen so far" in prompt for prompt in model.prompts)
    simulate(seat)
    assert "seen so far" in model.prompts[-1]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (failure(401, f"Wrong key: {KEY[:12]}***"), "OPENAI_API_KEY was refused"),
        (failure(404, f"No such model for {KEY}.\x1b[2J"), "No such model for [key]"),
        (failure(500, f"Out of memory, {KEY}"), "Out of memory"),
        ((200, "Welcome!"), "does not speak"),
    ],
)
def test_a_server_that_cannot_serve_stops_the_match(model, seat, simulate, caplog, answer, cause):
    model.usual = answer
    caplog.set_level("DEBUG")
    printed = simulate(seat, 2, status=2)
    assert cause in printed.err
    assert KEY[:12] not in printed.out + printed.err + caplog.text
    assert "\x1b" not in printed.err


def test_a_server_that_is_not_there(seat, simulate, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{free_port()}/v1")
    monkeypatch.setattr("fruitbowl.bots.llm.served._CLIENT_RETRIES", 0)
    assert "cannot be reached" in simulate(seat, status=2).err


def test_a_local_server_needs_no_key(model, seat, simulate, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert usage_in(simulate(seat, 1, "--json"))["random_moves"] == 0


@pytest.mark.parametrize("seat", ["model=", "model=a+speed=3", "model=a+timeout=0"])
def test_bad_settings(model, simulate, seat):
    assert "Write model=NAME" in simulate(seat, status=2).err


@pytest.mark.long
def test_a_tournament_counts_a_model_s_calls_and_never_pays_twice(model, seat, run, tmp_path):
    def tournament(*more, status=0):
        match = "tournament", "fifty-fruity", "--bots", f"{seat},random,easy", "--games", 4
        files = "--resume", tmp_path / "file", "--records", tmp_path / "games"
        return run(*match, "--workers", 1, *files, *more, status=status).out

    seat += "+parallel=1"
    model.script += [completion("Hello!")] * 3 + [first_move] * 19 + [failure(401)]
    assert json.loads(tournament("--json", status=130))["games"] == 4 + 2
    report = json.loads(tournament("--json", "--html", tmp_path / "page"))
    assert (report["games"], len(model.prompts)) == (12, 82 + 1)
    usage = report["usage"][seat]
    assert (usage["calls"], usage["bad_replies"], usage["prompt_tokens"]) == (82, 3, 8200)
    for shown in (tournament(), (tmp_path / "page").read_text()):
        assert "1 of 80 moves made at random" in " ".join(shown.split())
    records = (tmp_path / "games").read_text()
    assert (len(set(records.splitlines())), KEY in records) == (12, False)
