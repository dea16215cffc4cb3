"""Handing games out to workers, and passing on what comes back."""

import math
import pickle
import sys
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import AbstractContextManager

from fruitbowl.bots.llm.player import ModelUnavailable
from fruitbowl.bots.llm.settings import ModelSettings
from fruitbowl.bots.llm.transcripts import WriteLine
from fruitbowl.engine.cpu import usable_cores
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.lab.play import workers as pools
from fruitbowl.lab.play.batches import Batch, warm_up
from fruitbowl.lab.play.cluster import cluster as dask_cluster
from fruitbowl.lab.play.entries import Entry, Kind
from fruitbowl.lab.play.match import BLOCK, GameRange, Match
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.lab.play.workers import Workers

MAX_WORKERS = 256
# A batch holds about this much work, so that sending it to a worker costs little in comparison.
_BATCH_SECONDS = 0.05
_BATCH_BLOCKS = 128
_RECORDED_BATCH_BLOCKS = 4  # The records of this many blocks take about 2 MB.
# Results are passed on in order, so this multiple of the workers' capacity limits how many batches
# can pile up behind a slow one.
_BACKLOG = 16

Receiver = Callable[[GameRange, Batch], None]


def check_workers(workers: int | None) -> None:
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise UserError("bad-workers", f"Use 1 to {MAX_WORKERS} workers, not {workers}.")


class Scheduler:
    """Only a few batches are out or waiting at a time, so memory does not grow with the games.

    `receive` gets the batches in the order of their games, and last those that a stop cut short.
    A deal with a language model has been paid for, so it is passed on as soon as it is finished.
    """

    def __init__(
        self, receive: Receiver, monitor: Monitor, write_call: WriteLine | None = None
    ) -> None:
        self.unavailable: ModelUnavailable | None = None
        self._receive, self._monitor, self._write_call = receive, monitor, write_call
        self._left: deque[GameRange] = deque()
        # The batches are kept in the order of their games.
        self._sent: dict[Future[Batch], GameRange] = {}
        self._back: dict[Future[Batch], Batch] = {}
        self._began: dict[Match, float] = {}
        self._ended: dict[Match, float] = {}
        self._played: Counter[Match] = Counter()
        self._worked: defaultdict[Match, float] = defaultdict(float)

    def seconds(self, *matches: Match) -> float:
        """Return how long these matches took to play, without the time to start the workers."""
        played = [match for match in matches if match in self._began]
        began = min((self._began[match] for match in played), default=0)
        return max((self._ended[match] for match in played), default=0) - began

    def play(self, ranges: Sequence[GameRange], workers: int | None, cluster: str | None) -> None:
        """Play all the games: first those with no model, and last those that call a server."""
        groups = defaultdict(list)
        for games in ranges:
            groups[games.match.has_model, bool(_served_models(games.match))].append(games)
        try:
            for _, group in sorted(groups.items()):
                if not self._monitor.stopped:
                    with self._start_workers(group, workers, cluster) as started:
                        self._play(group, started)
        except KeyboardInterrupt:
            if not self._monitor.stopped:  # A second Ctrl-C gives up the games under way.
                raise
        except BrokenExecutor as error:
            message = "A worker process died. Does a bot exit, or fill the memory? Try --workers 1."
            raise UserError("worker-died", message) from error
        finally:
            back = [future for future in self._sent if future in self._back]
            for future in sorted(back, key=lambda it: not self._back[it].is_complete):
                self._pass_on(future)

    def _start_workers(
        self, ranges: Sequence[GameRange], workers: int | None, cluster: str | None
    ) -> AbstractContextManager[Workers]:
        if cluster is not None:
            return dask_cluster(cluster)
        matches = dict.fromkeys(match for match, _ in ranges)
        for match in matches:  # Otherwise every process would compile the same code.
            warm_up(match)
        if models := {entry for match in matches for entry in _served_models(match)}:
            # The limits on a model's calls hold within one process.
            count = sum(ModelSettings.read(str(entry.source)).parallel for entry in models)
            return pools.model_threads(count, self._monitor, self._write_call)
        count = min(
            workers or usable_cores(), sum(math.ceil(len(games) / BLOCK) for _, games in ranges)
        )
        if count == 1:
            return pools.inline(self._monitor, self._write_call)
        if all(match.is_compiled for match in matches):
            return pools.threads(count)
        for entry in {entry for match in matches for entry in match.entries}:
            _check_importable(entry)
        return pools.processes(count, self._monitor)

    def _play(self, ranges: Sequence[GameRange], workers: Workers) -> None:
        self._left += ranges
        out: set[Future[Batch]] = set()
        while workers.stoppable or not self._monitor.stopped:
            capacity = workers.capacity()
            while len(out) < capacity and (games := self._next_games(capacity)):
                out.add(future := workers.submit(*games))
                self._sent[future] = games
            if not out:
                return
            done, out = wait(out, timeout=0.5, return_when=FIRST_COMPLETED)
            for future in sorted(done, key=lambda it: it.exception() is not None):
                self._take_back(future)
            while not self._monitor.stopped and (first := next(iter(self._sent), None)):
                if first not in self._back:
                    break
                self._pass_on(first)

    def _next_games(self, capacity: int) -> GameRange | None:
        if not self._left or self._monitor.stopped or len(self._sent) >= _BACKLOG * capacity:
            return None
        match, games = self._left.popleft()
        worked = self._worked[match]
        affordable = int(_BATCH_SECONDS * self._played[match] / worked) if worked else 0
        most = _RECORDED_BATCH_BLOCKS if match.recorded else _BATCH_BLOCKS
        blocks = max(min(affordable // BLOCK, len(games) // (capacity * BLOCK), most), 1)
        size = len(match.deal_from(games.start)) if match.has_model else blocks * BLOCK
        if games[size:]:
            self._left.appendleft(GameRange(match, games[size:]))
        return GameRange(match, games[:size])

    def _take_back(self, future: Future[Batch]) -> None:
        match, batch = self._sent[future].match, future.result()
        self._back[future] = batch
        self._ended[match] = now = time.perf_counter()
        self._began[match] = min(self._began.get(match, now), now - batch.seconds)
        self._worked[match] += batch.seconds
        self._played[match] += batch.tally.games
        self._monitor.count(batch.tally.games)
        if batch.unavailable:
            self.unavailable = self.unavailable or batch.unavailable
            self._monitor.stop()
        if match.has_model:
            self._pass_on(future)

    def _pass_on(self, future: Future[Batch]) -> None:
        self._receive(self._sent.pop(future), self._back.pop(future))


def _served_models(match: Match) -> list[Entry]:
    return [entry for entry in match.entries if entry.kind is Kind.SERVED_MODEL]


def _check_importable(entry: Entry) -> None:
    """A worker process imports a factory by its name, which a lambda or a notebook's lacks."""
    try:
        is_in_main = b"__main__" in pickle.dumps(entry.source)
    except (pickle.PicklingError, AttributeError, TypeError):
        pass
    else:
        if not is_in_main or hasattr(sys.modules["__main__"], "__file__"):
            return
    message = (
        f"Other processes cannot import the bot {quoted(entry.name)}. "
        "Define it at the top of a module, or pass workers=1."
    )
    raise UserError("bad-bot", message)
