import csv
import json
import os
import re
import signal
import sys
from functools import partial

import pexpect
import pytest

from fruitbowl.games import CATALOGUE
from tests.lab.running import ROOT, bot, python, until

RANDOM = "--seats", "random,random", "--seed", 1


@pytest.fixture
def simulate(run):
    return partial(run, "simulate")


def test_json_is_one_object_whatever_a_bot_prints(simulate):
    seats = f"{bot('Chatty')}, random"
    out, err = simulate("fifty-fruity", "--seats", seats, "--games", 6, "--json")
    report = json.loads(out)
    assert (report["games"], report["decisions"]) == (6, 120)
    assert report["seconds"] > 0
    assert sum(report["win_rate"]) == pytest.approx(1)
    assert err == "thinking\n" * 60


@pytest.mark.long
def test_a_variant_is_the_match_that_its_options_would_give(simulate):
    common = "death-by-cantaloupe", *RANDOM, "--json", "--option", "shield=true"
    variants = "--compare", "Turn-Limit=30 target=50", "--compare", "target=20"
    study = json.loads(simulate(*common, "--option", "turn_limit=60", *variants).out)
    alone = json.loads(simulate(*common, "--option", "turn_limit=30", "--option", "target=50").out)
    first, second = study["compared"]
    assert (first["label"], second["label"]) == ("Turn-Limit=30 target=50", "target=20")
    assert all(first[key] == alone[key] for key in ("options", "win_rate", "stopped", "length"))
    assert study["stopped"] > second["stopped"]


def test_the_table_says_whether_a_rule_is_fair(simulate, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    flags = "--games", 4000, "--option", "turn_limit=1", "--compare", "target=15 turn_limit=2"
    out, _ = simulate("death-by-cantaloupe", *RANDOM, *flags)
    assert re.search(r"cut off +4,000 \(100.0%\) +\d,\d{3} \(", out)
    assert "baseline: No seat is clearly off its fair share" in out
    assert re.search(r"turn_limit=2: Seat 0 wins [\d.]+ points above its fair share", out)


def test_files_hold_the_same_figures_and_names_stay_text(simulate, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    box = tmp_path / "=1+1<b>[red].toml"
    text = CATALOGUE["fruit-passion"].standard_text
    box.write_text(text.replace('"standard"', '"<script>\\u001b[2J"').replace("[3, 3,", "[1, 3,"))
    flags = "--compare-edition", box.name, "--csv", "a.csv", "--html", "a.html"
    report = json.loads(simulate("fruit-passion", *RANDOM, *flags, "--json").out)
    assert report["compared"][0]["length"]["mean"] < report["length"]["mean"]
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    assert {row["rules"] for row in rows} == {"baseline", f"'{box.name}"}
    wins = [row for row in rows if (row["subject"], row["measure"]) == ("bot", "win_rate")]
    assert [[float(row["low"]), float(row["high"])] for row in wins[:2]] == report["win_interval"]

    table, _ = simulate("fruit-passion", *RANDOM, *flags, "--edition", box)
    page = (tmp_path / "a.html").read_text()
    assert "[red]" in table
    assert "&lt;script&gt;" in page
    assert page.count("<svg") == 4
    assert not re.search("\x1b|<script|<b>|src=|href=|url\\(", page)
    assert "\x1b" not in table


@pytest.mark.parametrize("games", [1, 2, 201])
def test_a_solo_game_reports_its_score(simulate, tmp_path, games):
    flags = "--seats", "random", "--games", games, "--html", tmp_path / "a.html"
    out, _ = simulate("fruit-passion", *flags)
    assert ("Mean score" in out, "Wins" in out) == (True, False)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--seats", "random"], "2 to 6 players"),
        (["--seats", "random,"], 'no bot ""'),
        (["--seats", "random,genius"], "Choose from: random, easy"),
        (["--seats", "random,nowhere:Bot"], "no module"),
        (["--games", 0], "Play 1 to"),
        (["--workers", 0], "Use 1 to"),
        (["--compare", "colour=red"], 'no option "colour"'),
        (["--compare", "harsh"], "NAME=VALUE"),
        (["--compare-edition", "missing.toml"], "missing.toml"),
        (["--games", 10**12, "--csv", "missing/a.csv"], "Cannot write"),
        (["--games", 10**12, "--html", "."], "Cannot write"),
    ],
)
def test_a_mistake_is_one_message_before_any_play(simulate, flags, words):
    out, err = simulate("fifty-fruity", *flags, status=2)
    assert out == ""
    assert words in err


def endless(name, folder, **environment):
    flags = "--seats", f"{bot(name)},random", "--games", 10**9, "--workers", 2, "--json"
    command = "fruitbowl", "simulate", "fifty-fruity", *flags, "--html", folder / "page.html"
    return python(*command, LAB_FOLDER=str(folder), **environment)


@pytest.mark.long
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_or_sigterm_reports_what_was_played(tmp_path, stop):
    with endless("Reports", tmp_path) as process:
        until(lambda: any(tmp_path.iterdir()))
        os.killpg(process.pid, stop)
        out, err = process.communicate(timeout=100)
    report = json.loads(out)
    assert (process.returncode, err, report["interrupted"]) == (130, "", True)
    assert report["games"] >= 10
    assert report["games"] % 2 == 0
    assert f"Interrupted after {report['games']:,}" in (tmp_path / "page.html").read_text()


@pytest.mark.slow
def test_ctrl_c_again_does_not_wait_for_a_bot_that_hangs(tmp_path):
    with endless("Hangs", tmp_path, LAB_HANG="1") as process:
        until(lambda: len(list(tmp_path.iterdir())) == 2)
        until(lambda: os.killpg(process.pid, signal.SIGINT) or process.poll() is not None, 100)
        out, _ = process.communicate(timeout=100)  # the pipes close when the workers have gone
    assert json.loads(out)["games"] == 0


@pytest.mark.long
def test_a_terminal_shows_progress():
    flags = ["-m", "fruitbowl", "simulate", "fifty-fruity", "--seats", "random,random"]
    environment = {**os.environ, "TERM": "xterm"}
    with pexpect.spawn(
        sys.executable, [*flags, "--games", str(10**10)], 150, cwd=ROOT, env=environment
    ) as terminal:
        terminal.expect(r"Playing.* [1-9]\d+/10000000000")
        terminal.sendintr()
        terminal.expect("Interrupted after")
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 130
