import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.timeout(900)
@pytest.mark.slow
def test_editions_at_the_limits_work_everywhere_with_bounds_checking():
    """Numba reads the flag once a process."""
    checks = Path(__file__).with_name("extreme_checks.py")
    command = [sys.executable, "-m", "pytest", "-qx", "-p", "no:cacheprovider", checks]
    environment = {**os.environ, "NUMBA_BOUNDSCHECK": "1"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:]
