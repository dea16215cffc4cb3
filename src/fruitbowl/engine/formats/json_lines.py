"""Files with one JSON object a line, which grow as games are played."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from fruitbowl.engine.errors import UserError


def json_line(data: Mapping[str, Any]) -> str:
    """Encode one line in ASCII, so that no name can break the line or control a terminal."""
    return json.dumps(data, separators=(",", ":")) + "\n"


def append_line(path: Path, line: str) -> None:
    """Add to a file in one write, so that several threads or processes can share it."""
    try:
        with path.open("ab", buffering=0) as file:
            file.write(line.encode())
    except OSError as error:
        raise UserError("cannot-write", f"Cannot write {path}: {error.strerror}.") from error


class JsonLinesWriter:
    """Opens a file for writing after its first `keep` bytes, and drops the rest."""

    def __init__(self, path: Path, keep: int = 0) -> None:
        self.path = path
        with self._explained():
            self._file = path.open("ab")
            if path.is_file():  # A pipe cannot be truncated.
                self._file.truncate(keep)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._explained():
            self._file.close()

    def write(self, lines: str) -> None:
        with self._explained():
            self._file.write(lines.encode())
            self._file.flush()

    def sync(self) -> None:
        """Wait until what was written is on the disk."""
        with self._explained():
            os.fsync(self._file.fileno())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = f"Cannot write {self.path}: {error.strerror}."
            raise UserError("cannot-write", message) from error
