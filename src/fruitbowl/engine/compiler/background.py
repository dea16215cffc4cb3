"""Compiles kernels in another process, so that a server or a terminal stays responsive."""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO, Any

log = logging.getLogger(__name__)

_IDLE_SECONDS = 10  # After this long without work, the process ends to free its memory.


class CompilerStopped(BaseException):
    """Raised in a thread that is waiting for a kernel when the program stops.

    It is not an error.
    """


class CompilerProcess:
    """A process that compiles one kernel at a time. It starts when needed, and ends with us."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._stderr: IO[bytes] | None = None
        self._turn = threading.Lock()
        self._idle: threading.Timer | None = None
        self._closed = False
        self._thread = ThreadPoolExecutor(1, "compiler")
        self._jobs: dict[object, Future[Any]] = {}

    def later(self, key: object, work: Callable[[], object]) -> Future[Any]:
        """Run `work` on a background thread, once for each key, and return its future."""
        if key not in self._jobs:
            self._jobs[key] = self._thread.submit(work)
        return self._jobs[key]

    def compile(self, request: object) -> bytes | None:
        """Return the packed kernel, or log why the process could not make it and return None."""
        with self._turn:
            if self._idle:
                self._idle.cancel()
            try:
                answer = self._ask(request)
            except (OSError, ValueError, EOFError, pickle.PickleError) as error:
                answer = f"{type(error).__name__}: {error}. {self._stop()}"
            if self._closed:
                self._stop()
                raise CompilerStopped
            self._idle = threading.Timer(_IDLE_SECONDS, self._rest)
            self._idle.daemon = True
            self._idle.start()
        if isinstance(answer, bytes):
            return answer
        log.warning("The compiler process failed, so this process compiles instead. %s", answer)
        return None

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if (process := self._process) and process.stdin:
            with suppress(OSError):
                # The process exits when its input closes. The waiting thread then cleans up.
                process.stdin.close()
        self._rest()

    def _ask(self, request: object) -> bytes | str:
        """Return the packed kernel, or the reason why there is none."""
        if self._process is None:
            self._stderr = TemporaryFile()  # noqa: SIM115  (`_stop` closes it)
            self._process = _start(self._stderr)
        process = self._process
        if self._closed or not (process.stdin and process.stdout):
            return "The program is stopping."
        process.stdin.write(pickle.dumps(pickle.dumps(request)))
        process.stdin.flush()
        answer: bytes | str = pickle.load(process.stdout)
        return answer

    def _rest(self) -> None:
        if self._turn.acquire(blocking=False):
            try:
                self._stop()
            finally:
                self._turn.release()

    def _stop(self) -> str:
        """End the process, and describe how it ended."""
        process, stderr, printed = self._process, self._stderr, ""
        self._process = self._stderr = None
        if process:
            with suppress(OSError), process:  # Leaving this block closes its pipes and waits.
                pass
        if stderr:
            with stderr:
                stderr.seek(0)
                printed = stderr.read()[-2000:].decode(errors="replace")
        return f"It ended with status {process.returncode}. {printed}" if process else ""


def _start(stderr: IO[bytes]) -> "subprocess.Popen[bytes]":
    """Start the process in a session of its own, so that Ctrl-C does not reach it."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "fruitbowl.engine.compiler"],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


_compilers: list[CompilerProcess] = []


@contextmanager
def in_background() -> Iterator[CompilerProcess]:
    """Inside this block, the rules run as plain Python and kernels compile in another process."""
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
