"""Where a terminal game is saved, and how to come back to it."""

import json
import os
import shlex
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.files import write_text


def write_record(path: Path, record: Mapping[str, Any]) -> None:
    write_text(path, json.dumps(record, indent=1, ensure_ascii=False) + "\n")


class SaveFile:
    """Saves where asked, or else under a new name here, or else in the user's data folder."""

    def __init__(self, wanted: Path | None) -> None:
        self.wanted = wanted
        self._spare: Path | None = None  # This is the file whose name we chose, if any.

    def write(self, record: Mapping[str, Any]) -> Path:
        failures = []
        for place in self._places(record["game"]):
            try:
                write_record(place, record)
            except UserError as error:
                failures.append(error)
                continue
            if place != self._spare:
                self.remove_spare()
                self._spare = None if place == self.wanted else place
            return place
        raise failures[0]

    def remove_spare(self) -> None:
        if self._spare:
            with suppress(OSError):
                self._spare.unlink()

    def _places(self, game: str) -> Iterator[Path]:
        yield from filter(None, (self.wanted, self._spare))
        yield _new_name(Path(), game)
        with suppress(OSError):
            yield _new_name(user_data_path("fruitbowl", appauthor=False, ensure_exists=True), game)


def _new_name(folder: Path, game: str) -> Path:
    names = (folder / f"{game}-{number}.json" for number in count(1))
    return next(name for name in names if not name.exists())


def resume_command(game: str, path: Path, seats: Sequence[str] = ()) -> str:
    words = ["fruitbowl", "play", game, "--resume", str(path)]
    if seats:
        words += ["--seats", ",".join(seats)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
