import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fruitbowl


@pytest.fixture
def python(tmp_path):
    """Run Python beside a copy of the package, with an empty kernel cache."""
    shutil.copytree(Path(fruitbowl.__file__).parent, tmp_path / "fruitbowl")

    def run(*arguments, **extra):
        home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
        environment = {**os.environ, **home, "NUMBA_BOUNDSCHECK": "0", **extra}
        command = [sys.executable, "-B", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).strip()

    return run
