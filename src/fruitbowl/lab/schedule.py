"""Handing games out to workers, and passing on what comes back."""

import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import AbstractContextManager
from typing import NamedTuple

from fruitbowl.engine.cpu import usable_cores
from fruitbowl.engine.errors import UserError
from fruitbowl.lab import workers as pools
from fruitbowl.lab.cluster import cluster as dask_cluster
from fruitbowl.lab.match import BLOCK, Match
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.play import Batch, warm_up
from fruitbowl.lab.workers import Workers

MAX_WORKERS = 256
_BATCH_SECONDS = 0.05  # quick blocks travel together, so that handing them out costs little
_BATCH_BLOCKS = 128
_BACKLOG = 16  # how many rounds of batches may wait behind a slow one


class Stretch(NamedTuple):
    """Games of one match in a row, from the start of a block, or with a model of a deal."""

    match: Match
    games: range


Receiver = Callable[[Stretch, Batch], None]


def check_workers(workers: int | None) -> None:
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise UserError("bad-workers", f"Use 1 to {MAX_WORKERS} workers, not {workers}.")


def play(
    stretches: Sequence[Stretch],
    receive: Receiver,
    workers: int | None,
    cluster: str | None,
    monitor: Monitor,
) -> float:
    """Play them all, those of language models last, and give the seconds that it took.

    `receive` gets the batches in the order of their games. Those that a stop cut short come last.
    """
    check_workers(workers)
    run = _Run(receive, monitor)
    computing = [stretch for stretch in stretches if not stretch.match.models]
    calling = [stretch for stretch in stretches if stretch.match.models]
    try:
        # The limits on a model's calls hold within one process.
        for group, count in (computing, workers), (calling, 1):
            if group and not monitor.stopped:
                with _start_workers(group, count, cluster, monitor) as started:
                    run.play(group, started)
    except KeyboardInterrupt:
        if not monitor.stopped:  # else a second Ctrl-C: give up the games under way
            raise
    except BrokenExecutor as error:
        message = "A worker process died. Does a bot exit, or fill the memory? Try --workers 1."
        raise UserError("worker-died", message) from error
    finally:
        run.pass_on_the_rest()
    return run.seconds


def _start_workers(
    stretches: Sequence[Stretch], workers: int | None, cluster: str | None, monitor: Monitor
) -> AbstractContextManager[Workers]:
    if cluster is not None:
        return dask_cluster(cluster)
    for match, _ in stretches:  # here first, or every process would compile the same code
        warm_up(match.game, match.entries, match.recorded)
    count = min(workers or usable_cores(), sum(-(-len(games) // BLOCK) for _, games in stretches))
    if count == 1:
        return pools.inline(monitor)
    compiled = all(match.is_compiled for match, _ in stretches)
    return pools.threads(count) if compiled else pools.processes(count, monitor)


class _Run:
    """Only a few batches are out or waiting at a time, so memory does not grow with the games."""

    def __init__(self, receive: Receiver, monitor: Monitor) -> None:
        self.seconds = 0.0
        self._receive, self._monitor = receive, monitor
        self._left: deque[Stretch] = deque()
        self._queue: deque[tuple[Stretch, Future[Batch]]] = deque()  # handed out, in order
        self._back: dict[Future[Batch], Batch] = {}
        self._began = float("inf")
        self._played: Counter[Match] = Counter()
        self._worked: defaultdict[Match, float] = defaultdict(float)

    def play(self, stretches: Sequence[Stretch], workers: Workers) -> None:
        self._left += stretches
        out: set[Future[Batch]] = set()
        while workers.stoppable or not self._monitor.stopped:
            capacity = workers.capacity()
            while len(out) < capacity and (stretch := self._next_stretch(capacity)):
                out.add(future := workers.submit(*stretch))
                self._queue.append((stretch, future))
            if not out:
                return
            done, out = wait(out, timeout=0.5, return_when=FIRST_COMPLETED)
            for stretch, future in self._queue:
                if future in done:
                    self._back[future] = self._timed(stretch.match, future.result())
            while self._queue and self._queue[0][1] in self._back and not self._monitor.stopped:
                stretch, future = self._queue.popleft()
                self._receive(stretch, self._back.pop(future))

    def pass_on_the_rest(self) -> None:
        """After a stop or a failure: what came back, whether or not its turn has come."""
        rest = [(stretch, self._back[sent]) for stretch, sent in self._queue if sent in self._back]
        for stretch, batch in sorted(rest, key=lambda pair: not pair[1].settled):
            self._receive(stretch, batch)

    def _next_stretch(self, capacity: int) -> Stretch | None:
        if not self._left or self._monitor.stopped or len(self._queue) >= _BACKLOG * capacity:
            return None
        match, games = self._left.popleft()
        worked = self._worked[match]
        affordable = int(_BATCH_SECONDS * self._played[match] / worked) if worked else 0
        blocks = min(affordable // BLOCK, len(games) // (capacity * BLOCK), _BATCH_BLOCKS)
        size = max(blocks, 1) * BLOCK
        if games[size:]:
            self._left.appendleft(Stretch(match, games[size:]))
        return Stretch(match, games[:size])

    def _timed(self, match: Match, batch: Batch) -> Batch:
        """The clock runs from the first game on, so starting workers is not playing."""
        now = time.perf_counter()
        self._began = min(self._began, now - batch.seconds)
        self.seconds = now - self._began
        self._worked[match] += batch.seconds
        self._played[match] += batch.tally.games
        self._monitor.count(batch.tally.games)
        return batch
