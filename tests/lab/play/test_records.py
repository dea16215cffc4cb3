"""`--records`: every game as a line of JSON."""

import json
from concurrent.futures import Future
from contextlib import nullcontext

import pytest

import fruitbowl
from fruitbowl.lab.play import schedule
from fruitbowl.lab.play.batches import play_batch
from fruitbowl.lab.play.match import BLOCK, GameRange
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.lab.play.workers import Workers
from tests.lab.running import bot, figures, match_of

SHORT = "fruit-passion", "--option", "set_aside=89", "--seed", 3, "--json"


@pytest.mark.parametrize("seats", ["random,random,random", f"easy,random,{bot('Learner')}"])
def test_the_records_replay_to_the_figures_which_are_as_without_them(run, tmp_path, seats):
    file, flags = tmp_path / "games.jsonl", ("--seats", seats, "--games", 9)
    file.write_text("an older run\n" * 9999)
    report = json.loads(run("simulate", *SHORT, *flags, "--records", file).out)
    assert figures(report) == figures(json.loads(run("simulate", *SHORT, *flags).out))
    records = [json.loads(line) for line in file.read_text().splitlines()]
    assert len(records) == 9
    scores = [fruitbowl.replay(record).outcome.scores for record in records]
    for entry, name in enumerate(report["seats"]):
        places = [(entry + number) % 3 for number in range(9)]
        assert {record["names"][at] for record, at in zip(records, places, strict=True)} == {name}
        own = [game[at] for game, at in zip(scores, places, strict=True)]
        assert report["score"][entry] == pytest.approx(sum(own) / 9)


def test_a_mistake_leaves_an_older_file_alone(run, tmp_path):
    file = tmp_path / "games.jsonl"
    file.write_text("kept")
    for command, seats in (("simulate", "--seats"), ("tournament", "--bots")):
        for mistake in ((seats, "easy,genius"), ("--workers", 0), ("--html", file)):
            run(command, *SHORT, seats, "easy,random", "--records", file, *mistake, status=2)
    assert file.read_text() == "kept"


def test_batches_wait_for_a_slow_one_in_order_and_only_so_many(monkeypatch):
    """The first batch comes back only when nothing more is handed out."""
    match = match_of(fruitbowl.load("fifty-fruity"), ("random", "random"), 10**4 * BLOCK, 0)
    batch, monitor, futures, received = play_batch(match, range(BLOCK)), Monitor(), [], []
    sizes = []

    def submit(_, games):
        futures.append(future := Future())
        if games.start:
            future.set_result(batch)
        return future

    def capacity():
        if sizes[-1:] == [len(futures)] and not futures[0].done():
            futures[0].set_result(batch)
        sizes.append(len(futures))
        return 2

    def receive(games, _):
        received.append((games.games, len(futures)))
        monitor.stop()

    workers = nullcontext(Workers(submit, capacity))
    monkeypatch.setattr(schedule, "dask_cluster", lambda _: workers)
    schedule.Scheduler(receive, monitor).play([GameRange(match, range(match.games))], 1, "here")
    assert received[0] == (range(BLOCK), 32)
    assert len(received) == 32


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_and_review_ask_which_game_of_many(run, tmp_path, encoding):
    file = tmp_path / "games.jsonl"
    run("simulate", *SHORT, "--seats", "easy,random", "--games", 3, "--records", file)
    lines = file.read_text().splitlines()
    file.write_bytes("\r\n".join([*lines, "", " "]).encode(encoding))
    for command in ("replay", "review"):
        assert "holds 3 games. Pick one with --game" in run(command, file, status=2).err
        assert "holds 3 games" in run(command, file, "--game", 4, status=2).err
    assert "holds 3 games" in run("play", "--resume", file, status=2).err
    for number, line in enumerate(lines, 1):
        shown = json.loads(run("replay", file, "--game", number, "--json").out)
        assert shown["scores"] == fruitbowl.replay(json.loads(line)).outcome.scores
        assert shown["step"] == len(json.loads(line)["moves"])
