"""Where a terminal game is saved, and how to come back to it."""

import json
import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.files import write_text


def write_record(path: Path, record: Mapping[str, Any]) -> None:
    write_text(path, json.dumps(record, indent=1, ensure_ascii=False) + "\n")


def save_anywhere(path: Path | None, record: Mapping[str, Any]) -> Path:
    """Save where asked, or else under a new name here, or else in the user's data folder."""
    for place in filter(None, (path, _new_name(Path(), record["game"]))):
        try:
            write_record(place, record)
        except UserError:
            continue
        return place
    place = _new_name(
        user_data_path("fruitbowl", appauthor=False, ensure_exists=True), record["game"]
    )
    write_record(place, record)
    return place


def _new_name(folder: Path, game: str) -> Path:
    names = (folder / f"{game}-{number}.json" for number in count(1))
    return next(name for name in names if not name.exists())


def resume_command(game: str, path: Path, seats: Sequence[str] = ()) -> str:
    words = ["fruitbowl", "play", game, "--resume", str(path)]
    if seats:
        words += ["--seats", ",".join(seats)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
