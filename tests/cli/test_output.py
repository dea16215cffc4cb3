"""Output that goes nowhere, or to a console that cannot show it."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fruitbowl.web.server import run as server
from fruitbowl.web.server.settings import Settings
from tests.serving import answers, free_port

RECORD = Path(__file__).parents[1] / "fixtures/records/format-1-fifty-fruity.json"
SIMULATE = "simulate fifty-fruity --seats random,random --games 10 --csv out.csv --html out.html"
COMMANDS = [
    SIMULATE,
    f"{SIMULATE} --json",
    "--help",
    "rules fifty-fruity",
    "score fifty-fruity coconut --json",
    "edition show fifty-fruity",
    f"replay {RECORD}",
    "play fifty-fruity",
]


def run_into(output, command, folder):
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    done = subprocess.run(
        [sys.executable, "-m", "fruitbowl", *command.split()],
        cwd=folder,
        env=buffered,
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=subprocess.PIPE,
        text=True,
        timeout=200,
    )
    if "--csv" in command:
        assert "win_rate" in (folder / "out.csv").read_text()
        assert "<svg" in (folder / "out.html").read_text()
    return done.returncode, done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_a_reader_that_has_gone_ends_a_command_quietly(tmp_path, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert run_into(pipe, command, tmp_path) == (1, "")


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_gets_one_line(tmp_path, command):
    with Path("/dev/full").open("wb") as full:
        message = "fruitbowl: Cannot write the output: No space left on device.\n"
        assert run_into(full, command, tmp_path) == (2, message)


@pytest.mark.long
def test_a_server_that_cannot_greet_says_so_and_serves(tmp_path):
    port = free_port()
    command = [sys.executable, "-m", "fruitbowl", "--no-browser", f"--port={port}", "--db=t.db"]
    with (
        Path("/dev/full").open("wb") as full,
        subprocess.Popen(command, cwd=tmp_path, stdout=full, stderr=subprocess.PIPE) as process,
    ):
        try:
            assert b"Cannot write the output" in process.stderr.readline()
            assert answers(f"http://127.0.0.1:{port}/healthz")
        finally:
            process.terminate()
    assert process.returncode == 0


def test_a_file_that_cannot_be_written_costs_neither_the_other_nor_the_report(run, tmp_path):
    command = SIMULATE.replace("out.csv", str(tmp_path / "a.csv")).replace("out.html", "/dev/full")
    printed = run(*command.split(), "--json", status=2)
    assert "No space" in printed.err
    assert json.loads(printed.out)["games"] == 10
    assert (tmp_path / "a.csv").exists()


@pytest.mark.parametrize(("encoding", "drawn"), [("cp1252", False), ("cp437", True)])
def test_a_console_gets_the_qr_code_whole_or_the_address_alone(monkeypatch, encoding, drawn):
    console = io.TextIOWrapper(io.BytesIO(), encoding, errors="replace")
    monkeypatch.setattr(sys, "stdout", console)
    server.greet(Settings(public_url="http://games.test"), None, browser=False)
    printed = console.buffer.getvalue().decode(encoding)
    assert "http://games.test/" in printed
    assert ("?" in printed, "█" in printed) == (False, drawn)
