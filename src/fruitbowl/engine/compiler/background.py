"""Compiling in another process, for programs that people are waiting on."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

_IDLE_SECONDS = 10  # after which the process gives its memory back


class CompilerStopped(BaseException):
    """Ends a thread that waits for a kernel when the program stops. Like Ctrl-C, it is no error."""


class CompilerProcess:
    """A process that compiles one kernel at a time. It starts when needed, and ends with us."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = threading.Lock()
        self._idle: threading.Timer | None = None
        self._closed = False
        self._thread = ThreadPoolExecutor(1, "compiler")
        self._jobs: dict[object, Future[Any]] = {}

    def later(self, key: object, work: Callable[[], object]) -> Future[Any]:
        """Do something that needs a kernel, once for each key, without waiting for it."""
        if key not in self._jobs:
            self._jobs[key] = self._thread.submit(work)
        return self._jobs[key]

    def compile(self, request: object) -> bytes | None:
        """Give the packed kernel, or None if the process could not make it."""
        packed = None
        with self._turn:
            if self._idle:
                self._idle.cancel()
            try:
                packed = self._ask(request)
            except (OSError, ValueError, EOFError, pickle.PickleError):
                self._stop()
            if self._closed:
                self._stop()
                raise CompilerStopped
            self._idle = threading.Timer(_IDLE_SECONDS, self._rest)
            self._idle.daemon = True
            self._idle.start()
        return packed

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if (process := self._process) and process.stdin:
            with suppress(OSError):
                process.stdin.close()  # It quits at once, and whoever waits for it cleans up.
        self._rest()

    def _ask(self, request: object) -> bytes | None:
        process = self._process = self._process or _start()
        if self._closed or not (process.stdin and process.stdout):
            return None
        process.stdin.write(pickle.dumps(pickle.dumps(request)))
        process.stdin.flush()
        packed: bytes | None = pickle.load(process.stdout)
        return packed

    def _rest(self) -> None:
        if self._turn.acquire(blocking=False):
            try:
                self._stop()
            finally:
                self._turn.release()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # closes its pipes, and waits for it
                pass


def _start() -> "subprocess.Popen[bytes]":
    """Apart from the terminal, so that Ctrl-C is ours alone."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "fruitbowl.engine.compiler"],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


_compilers: list[CompilerProcess] = []


@contextmanager
def in_background() -> Iterator[CompilerProcess]:
    """Meanwhile the rules start as plain Python, and kernels compile in another process."""
    compiler = current_compiler() or CompilerProcess()
    _compilers.append(compiler)
    try:
        yield compiler
    finally:
        _compilers.remove(compiler)
        if compiler not in _compilers:
            compiler.close()


def current_compiler() -> CompilerProcess | None:
    return next(iter(_compilers), None)
