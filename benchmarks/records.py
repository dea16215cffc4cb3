"""What `--records` costs compiled seats, in time and in process size.

    python -m benchmarks.records [FOLDER]

The files are written to FOLDER, or else to a temporary one, and deleted. This needs Linux or macOS.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from fruitbowl import lab

GAMES = {"fifty-fruity": 100_000, "fruit-passion": 20_000, "death-by-cantaloupe": 30_000}
ROUNDS = 3


def compare_times(file: Path) -> None:
    for game, games in GAMES.items():
        for bot in ("medium", "random"):
            plain, recorded = (
                min(
                    lab.simulate(game, [bot, bot], games, 1, records=records).seconds
                    for _ in range(ROUNDS)
                )
                for records in (None, file)
            )
            size = file.stat().st_size / games
            print(f"{game}, {bot}: {recorded / plain:.1f} times as long, {size:,.0f} bytes a game")


def peak_megabytes(games: int, file: Path) -> float:
    command = "simulate", "fifty-fruity", "--games", str(games), "--records", str(file)
    child = subprocess.Popen(
        [sys.executable, "-m", "fruitbowl", *command], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return usage.ru_maxrss / (10**6 if sys.platform == "darwin" else 10**3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=next(iter(sys.argv[1:]), None)) as folder:
        file = Path(folder, "games.jsonl")
        # These come first, as a child's peak starts at the size of this process.
        peak_megabytes(1, file)  # It compiles, if need be.
        for games in (10_000, 100_000, 1_000_000):
            print(f"{games:,} games: {peak_megabytes(games, file):.0f} MB at the peak", flush=True)
        compare_times(file)
