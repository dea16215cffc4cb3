"""What Python's documentation says of Windows and macOS, simulated on this system."""

import json
import mimetypes
import os
import signal
import sys
from concurrent.futures import process
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

import fruitbowl
from fruitbowl.engine import cpu
from fruitbowl.lab.play import workers
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.terminal.saves import SaveFile
from tests.api import GAMES
from tests.serving import serving
from tests.terminal.keyboard import Terminal, piped

WINDOWS = """
import os, signal, sys, asyncio, multiprocessing.connection, subprocess, typer
for name in ("SIGHUP", "SIGKILL", "pthread_sigmask"):
    delattr(signal, name)
del os.sched_getaffinity
sys.modules["resource"] = sys.modules["fcntl"] = None
"""


@pytest.mark.long
def test_scripts_keep_their_type_whatever_the_registry_says(tmp_path, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    expected = {
        "table/table.js": "text/javascript",
        "shared/base.css": "text/css",
        "art.svg": "image/svg+xml",
    }
    with serving(tmp_path) as server:
        for name, kind in expected.items():
            assert httpx.get(f"{server.url}/static/{name}").headers["content-type"].startswith(kind)


def test_a_pool_stays_within_what_windows_can_wait_for(monkeypatch):
    for module in (workers, process):
        monkeypatch.setattr(module, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
    with pytest.raises(ValueError, match="61"):
        process.ProcessPoolExecutor(128)
    with workers.processes(128, Monitor()) as pool:
        assert pool.capacity() == 2 * 61


def test_cores_are_counted_without_affinity(monkeypatch):
    monkeypatch.delattr(os, "sched_getaffinity", raising=False)
    assert cpu.usable_cores() == os.cpu_count()


@pytest.mark.long
def test_a_terminal_that_is_closed_without_a_signal_loses_no_move(tmp_path):
    with Terminal(tmp_path, "play", "fruit-passion", "--seats", "you") as terminal:
        terminal.wait()
        for move in ("take", "draw left", "discard"):
            terminal.type(move)
        terminal.child.kill(signal.SIGKILL)
    (file,) = tmp_path.glob("*.json")
    moves = json.loads(file.read_text())["moves"]
    assert [move for move in moves if "deal" not in move] == ["take", "draw left", "discard"]


def test_a_save_file_that_another_program_holds_open_is_stood_in_for(tmp_path, monkeypatch):
    """Windows cannot replace an open file."""
    replace, held = Path.replace, {"game.json"}

    def unless_open(draft, target):
        if target.name in held:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Path, "replace", unless_open)
    file, record = SaveFile(Path("game.json")), fruitbowl.load("fifty-fruity").new().record()
    assert file.write(record) == file.write(record) == Path("fifty-fruity-1.json")
    held.clear()
    file.write(record)
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_commands_need_neither_utf_8_nor_what_only_posix_has(tmp_path, name):
    (tmp_path / "sitecustomize.py").write_text(WINDOWS)
    path = os.pathsep.join([str(tmp_path), str(Path(fruitbowl.__file__).parents[1])])
    system = {"PYTHONPATH": path, "PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0", "LC_ALL": "C"}

    def output(*command):
        done = piped(tmp_path, *command, typed="1\n" * 2000, encoding="cp1252", **system)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    output("play", name, "--save=g.json")
    assert "??" not in output("replay", "g.json")
    assert "é" in output("rules", name, "--language=fr")
    (tmp_path / "box.toml").write_text(output("edition", "show", name), "cp1252")
    output("edition", "check", "box.toml")
