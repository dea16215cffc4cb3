"""The process behind `background.CompilerProcess`. It answers with a kernel or with a reason."""

import os
import pickle
import shutil
import sys
import tempfile
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from typing import BinaryIO


def main() -> None:
    # The pipes are moved off standard input and output. On Windows, importing a library hangs while
    # another thread reads standard input.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (sys.stdin, sys.stdout):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
    scratch = tempfile.tempdir = tempfile.mkdtemp(prefix="fruitbowl-")
    worker = ThreadPoolExecutor(1)
    with suppress(EOFError, OSError, pickle.PickleError):
        while True:
            worker.submit(_answer, pickle.load(requests), answers)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)  # The parent process has gone, so do not wait for its kernel to finish.


def _answer(request: bytes, answers: BinaryIO) -> None:
    answer: bytes | str = "Its compilation was interrupted."
    try:
        modules, module, name, *details = pickle.loads(request)
        for each in modules:
            # A missing module matters only if the kernel needs it, and then `pack` refuses.
            with suppress(ImportError):
                import_module(each)
        packed = getattr(import_module(module), name).pack(*details)
        answer = (
            packed or "The source has changed since the start, or the temporary folder is full."
        )
    except Exception:
        answer = traceback.format_exc()
    finally:
        pickle.dump(answer, answers)
        answers.flush()


main()
