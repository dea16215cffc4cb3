"""Decisions a second, beside other engines in the same run, and on two cores against one.

    uv run --extra research --group bench python benchmarks/speed [--quick] [--only TEXT]

The peers play other games, so this compares engines on card games of like size.
"""

import argparse
import os
import statistics
import time
from functools import partial

import ours
import peers
from loops import Meter, Work, meter

from fruitbowl.games import CATALOGUE

MEDIUM = {"opponents": "medium"}
# Each row has our work, the peer's, the lowest acceptable ratio, and the ratio that we aim for.
ROWS = {
    "simulate, medium": (partial(ours.simulation, level="medium"), peers.openspiel_bots, 1, 3),
    "simulate, random": (ours.simulation, peers.openspiel_bots, 14, 20),
    "Python loop": (ours.python_loop, peers.openspiel_loop, 1, 2),
    "batch against medium": (partial(ours.batch_steps, **MEDIUM), peers.pgx_steps, 1, 2),
    "batch": (ours.batch_steps, peers.pgx_steps, 2, 5),
    "PettingZoo": (ours.pettingzoo_loop, peers.pettingzoo_loop, 5, 15),
}
GYMNASIUM = "Gymnasium against medium"
LARGE = partial(ours.batch_steps, size=16384)
TWO_CORES = {
    "simulate, medium": partial(ours.simulation, level="medium"),
    "simulate, random": ours.simulation,
    "batch of 16384": LARGE,
    "batch of 16384, reused, int16": partial(LARGE, reuse=True, dtype="int16"),
}


def compare(one: Meter, other: Meter, rounds: int, seconds: float) -> tuple[float, ...]:
    """Give the medians of both rates and of their ratio. Taking turns cancels a machine's drift."""
    pairs = [(one(seconds), other(seconds)) for _ in range(rounds)]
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
    parser.add_argument("--only", default="", help="the rows whose titles hold this")
    parser.add_argument("--one-core", action="store_true", help="leave out the two-core table")
    args = parser.parse_args()
    timing = (1, 0.1) if args.quick else (5, 0.3)
    if not args.one_core:
        two_cores(args.only, timing)
    one_core(args.only, timing)


def two_cores(only: str, timing: tuple[int, float]) -> None:
    head("Two cores, wall time", "Game", "Two", "One", "Ratio", "At least")
    for title, make in TWO_CORES.items():
        for name in CATALOGUE if only in title else ():
            both = (meter(make(name, cores), time.perf_counter) for cores in (2, 1))
            two, one, ratio = compare(*both, *timing)
            show(title, name, per_second(two), per_second(one), f"{ratio:.2f}×", "1.7×")


def one_core(only: str, timing: tuple[int, float]) -> None:
    def row(title: str, name: str, work: Work, peer: Meter, least: int, aim: int) -> None:
        *rates, ratio = compare(meter(work, time.process_time), peer, *timing)
        show(title, name, *map(per_second, rates), f"{ratio:.1f}×", f"{least}×", f"{aim}×")

    if hasattr(os, "sched_setaffinity"):  # JAX's threads start later, and inherit this.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    head("One core, CPU time", "Game", "Ours", "Peer", "Ratio", "At least", "Aim")
    for title, (make, make_peer, *goals) in ROWS.items():
        if only in title:
            peer = meter(make_peer(), time.process_time)
            for name in CATALOGUE:
                row(title, name, make(name), peer, *goals)
    for name in CATALOGUE if only in GYMNASIUM else ():
        measure = meter(ours.gymnasium_steps(name), time.process_time)
        rate = statistics.median(measure(timing[1]) for _ in range(timing[0]))
        show(GYMNASIUM, name, per_second(rate), "", "", "", "")  # No peer has built-in opponents.


if __name__ == "__main__":
    main()
