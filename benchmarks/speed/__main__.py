"""Decisions a second, beside other engines in the same run, and on two cores against one.

    uv run --extra research --group bench python benchmarks/speed [--quick]

The peers play other games, so this compares engines on card games of like size.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable

import ours
import peers
from loops import Work

from fruitbowl.games import CATALOGUE

# Each row: ours, the peer, and the ratios that we want at least and aim for.
ROWS = {
    "simulate": (ours.simulation, peers.openspiel_bots, 8, 20),
    "Python loop": (ours.python_loop, peers.openspiel_loop, 1, 2),
    "batch": (ours.batch_steps, peers.pgx_steps, 2, 5),
    "PettingZoo": (ours.pettingzoo_loop, peers.pettingzoo_loop, 5, 15),
}
TWO_CORES = {
    "simulate": ours.simulation,
    "batch of 16384": lambda name, cores: ours.batch_steps(name, cores, size=16384),
}


def rate(work: Work, seconds: float, clock: Callable[[], float]) -> float:
    start, decisions = clock(), 0
    while (spent := clock() - start) < seconds:
        decisions += work()
    return decisions / spent


def compare(
    one: Work, other: Work, rounds: int, seconds: float, clock: Callable[[], float]
) -> tuple[float, ...]:
    """Give the medians of both rates and of their ratio. Taking turns cancels a machine's drift."""
    one(), other()
    pairs = [(rate(one, seconds, clock), rate(other, seconds, clock)) for _ in range(rounds)]
    return tuple(map(statistics.median, (*zip(*pairs, strict=True), [a / b for a, b in pairs])))


def show(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(*titles: str) -> None:
    print()
    show(*titles)
    show(*["---"] * len(titles))


def per_second(decisions: float) -> str:
    return f"{decisions / 1e6:.3g} M" if decisions > 3e5 else f"{decisions / 1e3:.3g} k"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="one short round of each")
    timing = (1, 0.1) if parser.parse_args().quick else (5, 0.3)

    head("Two cores, wall time", "Game", "Two", "One", "Ratio", "At least")
    for title, make in TWO_CORES.items():
        for name in CATALOGUE:
            two, one, ratio = compare(make(name, 2), make(name, 1), *timing, time.perf_counter)
            show(title, name, per_second(two), per_second(one), f"{ratio:.2f}×", "1.7×")

    if hasattr(os, "sched_setaffinity"):  # before JAX starts its threads, which inherit this
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    head("One core, CPU time", "Game", "Ours", "Peer", "Ratio", "At least", "Aim")
    for title, (make, make_peer, least, aim) in ROWS.items():
        peer = make_peer()
        for name in CATALOGUE:
            *rates, ratio = compare(make(name), peer, *timing, time.process_time)
            show(title, name, *map(per_second, rates), f"{ratio:.1f}×", f"{least}×", f"{aim}×")


if __name__ == "__main__":
    main()
