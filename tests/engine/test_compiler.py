import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fruitbowl

ROOT = Path(__file__).parent.parent.parent
PROBE = """
from fruitbowl.engine.compiler import kernel
from fruitbowl.games.fifty_fruity.scoring import chili_points

@kernel()
def probe(cards):
    return chili_points(cards)
"""
RUN = """
import numpy
from fruitbowl.games.probe import probe
cards = numpy.ones(19, int)[:1]
try:
    print(probe(cards), "cached" if probe.dispatcher(cards).stats.cache_hits else "compiled")
except IndexError:
    print("out of bounds")
"""


@pytest.fixture
def run_probe(tmp_path):
    """Run a kernel that calls a rule in another file, from a copy of the package."""
    shutil.copytree(Path(fruitbowl.__file__).parent, tmp_path / "fruitbowl")
    (tmp_path / "fruitbowl/games/probe.py").write_text(PROBE)

    def run(**extra):
        home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
        environment = {**os.environ, **home, "NUMBA_BOUNDSCHECK": "0", **extra}
        command = [sys.executable, "-B", "-c", RUN]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).strip()

    return run


@pytest.mark.long
def test_the_cache_follows_edits_in_other_files_and_the_bounds_flag(run_probe, tmp_path):
    assert [run_probe(), run_probe()] == ["5 compiled", "5 cached"]
    assert run_probe(NUMBA_BOUNDSCHECK="1") == "out of bounds"
    rules = tmp_path / "fruitbowl/games/fifty_fruity/scoring.py"
    rules.write_text(rules.read_text().replace("LONE_CHILI = 5", "LONE_CHILI = 6"))
    assert run_probe() == "6 compiled"


@pytest.mark.long
def test_without_a_cache_folder_kernels_still_run_and_leave_nothing_stale(run_probe, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert run_probe() == "5 compiled"
    assert not list(tmp_path.rglob("*.nbi"))


@pytest.mark.slow
def test_the_rules_tests_pass_with_bounds_checking():
    command = [sys.executable, "-m", "pytest", "-qx", "-p", "no:cacheprovider", "tests/games"]
    command += ["--ignore-glob=*bots*", "--ignore-glob=*coach*"]
    environment = {**os.environ, "NUMBA_BOUNDSCHECK": "1"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:]
