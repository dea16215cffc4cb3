"""Handing a match out to workers, and adding up what comes back."""

import secrets
import time
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import AbstractContextManager

from fruitbowl.bots import custom
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game import Game
from fruitbowl.engine.machine import cores
from fruitbowl.lab import workers as pools
from fruitbowl.lab.cluster import cluster as dask_cluster
from fruitbowl.lab.match import BLOCK, Match
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.play import Batch, warm_up
from fruitbowl.lab.report import Report, report_of
from fruitbowl.lab.tally import Tally
from fruitbowl.lab.workers import Workers

MAX_GAMES = 10**12
MAX_WORKERS = 256
_BATCH_SECONDS = 0.05  # quick blocks travel together, so that handing them out costs little
_BATCH_BLOCKS = 128


def simulate(
    game: Game,
    seats: Sequence[str],
    games: int = 1000,
    seed: int | None = None,
    *,
    workers: int | None = 1,
    cluster: str | None = None,
    monitor: Monitor | None = None,
) -> Report:
    """Play `seats` against each other, on paired deals with rotated seats.

    `workers=None` uses every core. Several workers may be processes, which import the main
    script again: it needs the usual `if __name__ == "__main__"`.
    """
    match = plan(game, seats, games, seed)
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise UserError("bad-workers", f"Use 1 to {MAX_WORKERS} workers, not {workers}.")
    monitor = monitor or Monitor()
    run = _Run(match, monitor)
    try:
        if not monitor.stopped:
            with _start_workers(match, workers, cluster, monitor) as started:
                run.play(started)
    except KeyboardInterrupt:
        if not monitor.stopped:  # else a second Ctrl-C: give up the games under way
            raise
    except BrokenExecutor as error:
        message = "A worker process died. Does a bot exit, or fill the memory? Try --workers 1."
        raise UserError("worker-died", message) from error
    return report_of(match, run.tally, run.seconds)


def plan(game: Game, seats: Sequence[str], games: int, seed: int | None) -> Match:
    """Check a match before anything is played."""
    if len(seats) != game.players:
        raise UserError("players", f"This game has {game.players} seats, not {len(seats)}.")
    if not 1 <= games <= MAX_GAMES:
        raise UserError("bad-games", f"Play 1 to {MAX_GAMES:,} games, not {games}.")
    for entry in seats:
        custom.factory(entry, game)
    return Match(game, tuple(seats), games, secrets.randbits(32) if seed is None else seed)


def _start_workers(
    match: Match, workers: int | None, cluster: str | None, monitor: Monitor
) -> AbstractContextManager[Workers]:
    if cluster is not None:
        return dask_cluster(cluster)
    warm_up(match.game, match.entries)  # here first, or every process would compile the same code
    count = min(workers or cores(), -(-match.games // BLOCK))
    if count == 1:
        return pools.inline(monitor)
    return pools.threads(count) if match.is_compiled else pools.processes(count, monitor)


class _Run:
    """Only a few batches are out at a time, so memory does not grow with the match."""

    def __init__(self, match: Match, monitor: Monitor) -> None:
        self.match, self.monitor = match, monitor
        self.tally = Tally(match.game.players)
        self.seconds = 0.0
        self._handed_out = 0
        self._began = float("inf")
        self._worked = 0.0

    def play(self, workers: Workers) -> None:
        out: set[Future[Batch]] = set()
        while workers.stoppable or not self.monitor.stopped:
            capacity = workers.capacity()
            while len(out) < capacity and (games := self._next_games(capacity)):
                out.add(workers.submit(self.match, games))
            if not out:
                return
            done, out = wait(out, timeout=0.5, return_when=FIRST_COMPLETED)
            for future in done:
                self._add(future.result())

    def _next_games(self, capacity: int) -> range:
        first, left = self._handed_out, self.match.games - self._handed_out
        if self.monitor.stopped:
            return range(0)
        affordable = int(_BATCH_SECONDS * self.tally.games / self._worked) if self._worked else 0
        blocks = min(affordable // BLOCK, left // (capacity * BLOCK), _BATCH_BLOCKS)
        self._handed_out += min(max(blocks, 1) * BLOCK, left)
        return range(first, self._handed_out)

    def _add(self, batch: Batch) -> None:
        """The clock runs from the first game on, so starting workers is not playing."""
        now = time.perf_counter()
        self._began = min(self._began, now - batch.seconds)
        self.seconds = now - self._began
        self._worked += batch.seconds
        self.tally.add(batch.tally)
        self.monitor.count(batch.tally.games)
