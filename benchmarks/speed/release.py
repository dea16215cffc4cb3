"""Gymnasium as the first release ran it, in a process of its own, taken from the git history."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from loops import Meter, gymnasium_loop, meter

COMMIT = "ecc10be"


@contextmanager
def gymnasium_meter(name: str) -> Iterator[Meter]:
    # One folder for every run, as the release's cache of kernels goes by its path.
    folder = Path(__file__).parents[2] / ".tools" / f"release-{COMMIT}"
    if not folder.exists():
        with tempfile.TemporaryDirectory() as scratch:
            archive = Path(scratch, "src.zip")
            git = ["git", "archive", f"--output={archive}", COMMIT, "src"]
            subprocess.run(git, cwd=folder.parents[1], check=True)
            shutil.unpack_archive(archive, folder)
    environment = {**os.environ, "PYTHONPATH": str(folder / "src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, __file__, name], env=environment, **pipes) as process:

        def measure(seconds: float) -> float:
            print(seconds, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield measure


if __name__ == "__main__":
    from fruitbowl.adapters import gymnasium

    measure = meter(
        gymnasium_loop(gymnasium.env(sys.argv[1], opponents="medium")), time.process_time
    )
    for line in sys.stdin:
        print(measure(float(line)), flush=True)
