"""Where games are played: here, in threads, in processes or on a cluster, all as an `Executor`."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection

from fruitbowl.bots.llm.transcripts import WriteLine
from fruitbowl.lab.play.batches import Batch, play_batch
from fruitbowl.lab.play.match import Match
from fruitbowl.lab.play.monitor import STOP_SIGNALS, Monitor

_WINDOWS_PROCESSES = 61  # On Windows, a process pool cannot have more workers than this.


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Match, range], Future[Batch]]
    capacity: Callable[[], int]
    """How many batches keep every worker busy."""
    stoppable: bool = True
    """Whether batches under way end early when the monitor says so."""


@contextmanager
def inline(monitor: Monitor, write_call: WriteLine | None) -> Iterator[Workers]:
    """Play in the caller's thread, where a debugger and a profiler can follow a bot."""

    def submit(match: Match, games: range) -> Future[Batch]:
        done: Future[Batch] = Future()
        done.set_result(play_batch(match, games, monitor, write_call))
        return done

    yield Workers(submit, lambda: 1)


@contextmanager
def threads(count: int) -> Iterator[Workers]:
    """For compiled play, which needs no GIL."""
    with ThreadPoolExecutor(count) as pool:
        yield Workers(lambda match, games: pool.submit(play_batch, match, games), lambda: 2 * count)


@contextmanager
def model_threads(count: int, monitor: Monitor, write_call: WriteLine | None) -> Iterator[Workers]:
    """For deals that wait for a server. Unlike a pool's, these threads let the program exit."""

    def submit(match: Match, games: range) -> Future[Batch]:
        def play() -> None:
            try:
                future.set_result(play_batch(match, games, monitor, write_call))
            except BaseException as error:
                future.set_exception(error)

        future: Future[Batch] = Future()
        threading.Thread(target=play, daemon=True).start()
        return future

    yield Workers(submit, lambda: count)


@contextmanager
def processes(count: int, monitor: Monitor) -> Iterator[Workers]:
    """Workers hold one end of a pipe, and quit when we close the other, or die."""
    count = min(count, _WINDOWS_PROCESSES) if sys.platform == "win32" else count
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, _start_process, (monitor, lifeline))

    def submit(match: Match, games: range) -> Future[Batch]:
        # Submitting may start a process, which inherits the blocked signals.
        with _stop_signals_blocked():
            return pool.submit(_play_in_process, match, games)

    try:
        yield Workers(submit, lambda: 2 * count)
        pool.shutdown()
    finally:
        our_end.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """A terminal sends Ctrl-C to every process, even one that is still importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_monitor: Monitor | None = None  # This is set only in a worker process.


def _start_process(monitor: Monitor, lifeline: Connection) -> None:
    global _monitor
    _monitor = monitor
    for stop in STOP_SIGNALS:
        signal.signal(stop, signal.SIG_IGN)
    sys.stdout = sys.stderr  # A bot's prints must not end up in a report.
    threading.Thread(target=_exit_with_parent, args=(lifeline,), daemon=True).start()


def _exit_with_parent(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(1)


def _play_in_process(match: Match, games: range) -> Batch:
    return play_batch(match, games, _monitor)
