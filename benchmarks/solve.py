"""Time and memory of the Fifty Fruity solver, beside a linear programme for each turn.

    python -m benchmarks.solve           about a minute
    python -m benchmarks.solve --quick   fewer turns, and not the largest deck

It ends with status 1 if the standard deck misses a target, or if a check of a turn fails.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

MAX_SECONDS, MAX_MEGABYTES, MAX_ERROR = 5, 500, 1e-9

NEAR_THE_LIMIT = {
    **{f"yellow-{number}": 3 for number in range(1, 6)},
    **{f"green-{number}": 1 for number in range(1, 6)},
    "yellow-6": 1,
    "coconut": 6,
}


def run_command(label: str, *flags: str, cache: str | None = None) -> tuple[float, float]:
    """Time `fruitbowl solve` from start to exit, and read its peak memory."""
    command = [sys.executable, "-m", "fruitbowl", "solve", "--json", *flags]
    environment = os.environ | ({"XDG_CACHE_HOME": cache} if cache else {})
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        _, _, usage = os.wait4(process.pid, 0)
        seconds, answer = time.perf_counter() - start, json.loads(process.stdout.read())
    megabytes = usage.ru_maxrss * 1024 / 1e6
    print(
        f"{label:28} {seconds:5.2f} s ({usage.ru_utime + usage.ru_stime:5.2f} s of CPU)"
        f" {megabytes:4.0f} MB {answer['positions']:11,} positions, value {answer['value']:.12f}"
    )
    return seconds, megabytes


def check_turns(games: int) -> float:
    """Compare turns of random games with a linear programme and with best responses."""
    # These are imported late, because a child process's peak memory starts from its parent's.
    from fruitbowl.games.fifty_fruity.bots.solver import Solution, solve
    from tests.games.fifty_fruity.bots import exact
    from tests.games.fifty_fruity.bots.tables import load, turn_starts

    game = load()
    solution = solve(game)
    start = time.process_time()
    Solution(game.edition.deck_for(2))
    ours = time.process_time() - start
    theirs, errors, gains = [], [], []
    for seed in range(games):
        for state in turn_starts(game, seed):
            turn = exact.turn_of(state, exact.solved_value)
            start = time.process_time()
            value = exact.linear_programme(turn)
            theirs.append(time.process_time() - start)
            errors.append(abs(value - solution.value_of(state.view(None))))
            gains.append(abs(exact.best_listener(turn) - exact.best_speaker(turn)))
    each = ours / solution.positions
    print(f"Solving alone takes {ours:.3f} s of CPU, {each * 1e9:.0f} ns a position.")
    print(f"SciPy takes {fmean(theirs) * 1e3:.0f} ms for one: {fmean(theirs) / each:,.0f} times.")
    print(f"On {len(errors)} turns, the two differ by at most {max(errors):.1e},")
    print(f"and best responses to `perfect` gain at most {max(gains):.1e}.")
    return max(errors + gains)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    with tempfile.TemporaryDirectory() as folder:
        run_command("standard deck, first run", cache=folder)
        seconds, megabytes = run_command("standard deck", cache=folder)
        if not quick:
            large = Path(folder, "large.toml")
            cards = "".join(f"{card} = {copies}\n" for card, copies in NEAR_THE_LIMIT.items())
            large.write_text(f'game = "fifty-fruity"\n[deck.2]\n{cards}')
            run_command("a deck near the limit", "--edition", str(large), cache=folder)
    error = check_turns(games=1 if quick else 30)
    return int(seconds > MAX_SECONDS or megabytes > MAX_MEGABYTES or error > MAX_ERROR)


if __name__ == "__main__":
    sys.exit(main())
