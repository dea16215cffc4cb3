"""Runs with a language model: transcripts, dry runs, ratings and resuming."""

import json
import shutil
import signal
import threading
import time
from functools import partial
from itertools import count

import pytest

import fruitbowl
from fruitbowl import lab
from fruitbowl.adapters import llm
from tests.lab.running import ROOT, python, until
from tests.model_server import KEY, completion, failure, first_move, listed_moves

_models = count()


@pytest.fixture
def seat(model):
    """A name of its own, as a process counts a seat's calls for as long as it runs."""
    return f"model=tiny-{next(_models)}"


@pytest.fixture
def tournament(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return partial(run, "tournament", "fifty-fruity", "--workers", 1, "--seed", 1)


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def assert_joined(records, calls, decisions=10):
    """Each decision of the model has one line with its move, at that step of its record."""
    games = {record["id"]: record for record in records}
    last = [call for call in calls if call["game_id"] and (call["move"] or call["random_move"])]
    steps = {(call["game_id"], call["step"]) for call in last}
    assert len(steps) == len(last) == decisions * len(games)
    for call in last:
        record = games[call["game_id"]]
        assert record["moves"][call["step"]] == (call["move"] or call["random_move"])
        assert (call["step"] in record["random_moves"]) == bool(call["random_move"])
        assert record["names"][call["seat"]] == call["bot"]


def test_a_transcript_joins_with_the_records(model, seat, run, tmp_path):
    def with_reasoning(prompt):
        return completion(f"Move: {listed_moves(prompt)[0]}", reasoning_content=f"I saw {KEY}.")

    model.script += [completion("Hello!")] * 3
    model.usual = with_reasoning
    files = tmp_path / "games", tmp_path / "calls"
    seats = f"{seat}+parallel=1+temperature=0+name=Tiny,random"
    flags = "--games", 4, "--records", files[0], "--transcripts", files[1], "--json"
    report = json.loads(run("simulate", "fifty-fruity", "--seats", seats, *flags).out)
    records, calls = map(lines_of, files)
    assert_joined(records, calls)
    assert [call["prompt"] for call in calls] == model.prompts
    assert [call["attempt"] for call in calls[:4]] == [1, 2, 3, 1]
    assert (calls[0]["reply"], "did not end" in calls[0]["error"]) == ("Hello!", True)
    assert (calls[-1]["reasoning"], calls[-1]["prompt_tokens"]) == ("I saw [key].", 100)
    assert calls[0]["versions"] == report["versions"]
    assert calls[0]["settings"] == {"model": seat.removeprefix("model="), "temperature": 0}
    assert [len(record["random_moves"]) for record in records] == [1, 0, 0, 0]
    assert fruitbowl.replay(records[0]).outcome


def test_a_function_has_a_transcript_and_few_games_by_default(tmp_path):
    mine = llm.bot(lambda prompt: f"Move: {listed_moves(prompt)[0]}")
    files = {"records": tmp_path / "games", "transcripts": tmp_path / "calls"}
    result = lab.tournament("fifty-fruity", {"mine": mine, "a": "easy", "b": "random"}, **files)
    assert sorted(match["games"] for match in result.pairings) == [20, 20, 400]
    records, calls = map(lines_of, files.values())
    assert_joined(records[400:], calls)


@pytest.mark.parametrize("game", ["fifty-fruity", "fruit-passion"])
def test_a_dry_run_makes_no_call_and_no_file_and_is_about_right(model, seat, run, tmp_path, game):
    flags = game, "--seats", f"{seat},medium", "--games", 2, "--seed", 1
    flags += "--records", tmp_path / "games", "--resume", tmp_path / "file"
    estimate = json.loads(run("simulate", *flags, "--dry-run", "--json").out)
    assert f"{estimate['prompt_tokens']:,}" in run("simulate", *flags, "--dry-run").out
    assert (model.prompts, list(tmp_path.iterdir())) == ([], [])
    run("simulate", *flags)
    assert estimate["calls"] == pytest.approx(len(model.prompts), rel=0.7)
    characters = sum(map(len, model.prompts)) / len(model.prompts)
    assert estimate["prompt_tokens"] / estimate["calls"] == pytest.approx(characters / 3, rel=0.2)
    assert json.loads(run("simulate", *flags, "--dry-run", "--json").out)["calls"] == 0


def test_a_model_that_moved_largely_at_random_has_no_rating(model, seat, tournament, tmp_path):
    model.usual = completion("Hello!")
    flags = "--bots", f"{seat},easy,medium", "--games", 2, "--resume", "file"
    report = json.loads(tournament(*flags, "--json", "--html", "page").out)
    assert report["ratings"].keys() == {"easy", "medium"}
    assert "100% of its moves were made at random" in report["unrated"][seat]
    for shown in (tournament(*flags).out, (tmp_path / "page").read_text()):
        assert f"{seat} has no rating: 100%" in " ".join(shown.split())


@pytest.mark.long
def test_a_tournament_counts_a_model_s_calls_and_never_pays_twice(
    model, seat, tournament, tmp_path
):
    def play(limits, *more, status=0):
        files = "--resume", "file", "--records", "games", "--transcripts", "calls"
        bots = f"{seat}+parallel=1+name=Tiny{limits},random,easy"
        return tournament("--bots", bots, "--games", 4, *files, *more, status=status).out

    model.script += [completion("Hello!")] * 3 + [first_move] * 19 + [failure(401)]
    assert json.loads(play("", "--json", status=130))["games"] == 4 + 2
    stopped = json.loads(play("+max-calls=25", "--json", status=130))
    assert (stopped["games"], "its 25 calls" in stopped["stop_reason"]) == (4 + 4, True)
    report = json.loads(play("+max-calls=500+timeout=9", "--json"))
    assert (report["games"], report["resumed"], len(model.prompts)) == (12, 8, 82 + 1 + 5)
    usage = report["usage"]["Tiny"]
    assert (usage["calls"], usage["bad_replies"], usage["prompt_tokens"]) == (82, 3, 8200)
    shown = " ".join(play("").split())
    assert "1 of 80 moves made at random" in shown
    assert "12 of the 12 games came from the resume file" in shown
    records = lines_of(tmp_path / "games")
    assert len(records) == 12
    assert_joined(records[4:], lines_of(tmp_path / "calls"))


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_a_kill_repeats_only_the_deals_under_way(model, seat, tournament, tmp_path, stop):
    """The first call is kept waiting, so later deals finish before the first one does."""
    released, bots = threading.Event(), f"{seat}+parallel=2,random"

    def held(prompt):
        released.wait(100)
        return first_move(prompt)

    model.script += [held, *[first_move] * 107, held]
    names = "--resume", tmp_path / "file", "--records", tmp_path / "games"
    flags = "--bots", bots, *names, "--transcripts", tmp_path / "calls", "--json"
    with python("fruitbowl", "tournament", "fifty-fruity", "--seed", 1, *flags) as process:
        until(lambda: len(model.prompts) == 109)
        assert "another command is using" in tournament(*flags, status=2).err
        process.send_signal(stop)
        if stop == signal.SIGKILL:
            process.wait()
        else:
            time.sleep(0.2)
            process.send_signal(stop)  # As `timeout` does, which must not give up the deals.
        released.set()
        out, _ = process.communicate(timeout=100)
    if stop == signal.SIGTERM:
        assert (process.returncode, json.loads(out)["games"]) == (130, 14)
    report = json.loads(tournament(*flags).out)
    repeated = 9 if stop == signal.SIGKILL else 0
    assert (report["games"], len(model.prompts)) == (20, 200 + repeated)
    assert_joined(lines_of(tmp_path / "games"), lines_of(tmp_path / "calls"))
    tournament("--bots", bots, "--records", "whole")
    assert (tmp_path / "games").read_text() == (tmp_path / "whole").read_text()


def test_a_model_s_file_of_the_first_format_resumes_with_other_limits(model, tournament):
    shutil.copy(ROOT / "tests/fixtures/tournaments/format-1-model.jsonl", "file")
    report = json.loads(tournament("--bots", "model=old,random", "--resume", "file", "--json").out)
    assert (report["games"], report["resumed"], len(model.prompts)) == (6, 4, 20)


def test_a_model_s_files_of_the_second_format_resume_together(model, tmp_path):
    """The run was against llama.cpp. Its resume file lacks the first deal, as after a kill."""
    shutil.copytree(ROOT / "tests/fixtures/tournaments/format-2-model", tmp_path / "old")
    games, calls, resume = (tmp_path / f"old/{name}.jsonl" for name in ("games", "calls", "run"))
    games_before, calls_before = lines_of(games), lines_of(calls)
    assert lab.analyse(games).games == 4
    seats = "model=local+temperature=0+seed=1+max-tokens=32+schema=on+name=Smol", "random"
    game = fruitbowl.replay(games_before[0]).game
    result = lab.simulate(game, seats, records=games, transcripts=calls, resume=resume)
    assert (result.games, result.resumed, len(model.prompts)) == (4, 2, 4)
    assert result.usage[0]["prompt_tokens"] == 2047 + 4 * 100
    assert lines_of(games)[2:] == games_before[2:]
    assert [call["reply"] for call in lines_of(calls)[:8]] == [it["reply"] for it in calls_before]
    assert_joined(lines_of(games), lines_of(calls), decisions=2)
