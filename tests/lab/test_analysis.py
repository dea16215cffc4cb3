"""What records show beyond wins."""

import json

import pytest

import fruitbowl
from fruitbowl import lab
from tests.positions import after

LIE = "deal yellow-5; deal yellow-1; say 2 green bananas, 1 yellow banana; keep second"
TRUTH = "deal yellow-4; deal yellow-1; say 4 yellow bananas, 1 yellow banana; keep second"
FORCED = "deal yellow-2; deal yellow-2; say 2 yellow bananas, 5 yellow bananas; keep second"


def counts(record):
    rows = lab.analyse([record]).rows()
    return {(row["player"], row["measure"]): (row["count"], row["out_of"]) for row in rows}


def test_fibs_and_belief_are_counted_but_not_a_forced_fib_or_a_random_move():
    record = after("fifty-fruity", f"{LIE}; {TRUTH}; {FORCED}").record(["Ann", "Bo"])
    assert counts(record) == {
        ("Bo", "fibs"): (1, 1),
        ("Bo", "is believed when fibbing"): (1, 1),
        ("Ann", "fibs"): (0, 1),
        ("Ann", "is believed when truthful"): (0, 1),
        ("Ann", "believes"): (2, 2),
        ("Bo", "believes"): (0, 1),
    }
    assert ("Bo", "fibs") not in counts(record | {"random_moves": [2]})


def test_a_slip_is_counted_by_the_turns_since_its_card_was_covered():
    moves = [
        "deal fig-1; take; deal fig-2; take",  # The 2 covers the 1.
        "deal fig-1; draw left; deal papaya-5; discard",  # It is on offer, and is left.
        "draw left; deal papaya-4; discard",
        "draw left; deal fig-1; keep",
        "draw left; deal fig-2; keep",  # The pile is spoiled by now.
    ]
    record = after("fruit-passion", "; ".join(moves), players=1).record(["Ann"])
    assert counts(record) == {
        ("Ann", "keeps a duplicate, covered 1 to 2 turns ago"): (0, 1),
        ("Ann", "keeps a duplicate, covered 3 to 5 turns ago"): (1, 1),
    }


def test_the_command_tells_an_honest_bot_from_a_fibber(run, tmp_path):
    file = tmp_path / "games"
    lab.simulate("fifty-fruity", ["honest", "medium"], 60, 1, records=file)
    file.write_text(file.read_text() + "\n")
    measures = json.loads(run("analyse", file, "--json").out)["measures"]
    fibs = {row["player"]: row["rate"] for row in measures if row["measure"] == "fibs"}
    assert fibs == {"honest": 0, "medium": pytest.approx(0.75, abs=0.1)}
    assert f"Fruitbowl {fruitbowl.__version__}" in run("analyse", file).out
    file.write_text(file.read_text() + '{"format": 1}\n')
    assert "In game 61" in run("analyse", file, status=2).err
