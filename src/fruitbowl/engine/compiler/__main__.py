"""The process behind `background.Compiler`. If it fails, the asker compiles for itself."""

import os
import pickle
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from typing import BinaryIO


def main() -> None:
    # Libraries get neither pipe: on Windows, loading one hangs while standard input is being read.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (sys.stdin, sys.stdout):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
    scratch = tempfile.tempdir = tempfile.mkdtemp(prefix="fruitbowl-")
    worker = ThreadPoolExecutor(1)
    with suppress(EOFError, OSError, pickle.PickleError):
        while True:
            worker.submit(_answer, pickle.load(requests), answers)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)  # The asker has gone, so do not finish its kernel.


def _answer(request: bytes, answers: BinaryIO) -> None:
    packed = None
    try:
        modules, module, name, *details = pickle.loads(request)
        for each in modules:
            with suppress(ImportError):  # If the kernel needed it, its name will not match.
                import_module(each)
        packed = getattr(import_module(module), name).pack(*details)
    finally:
        pickle.dump(packed, answers)
        answers.flush()


main()
