"""The files of `--records` and `--transcripts`, while a run writes them."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.json_lines import JsonLinesWriter, json_line
from fruitbowl.lab.play.match import GameRange, Match


def check_outputs(*paths: Path | None) -> None:
    """Refuse a file that cannot be written now, and not after an hour of play."""
    files = set()
    for path in filter(None, paths):
        name = quoted(str(path), 200)
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            message = f"Cannot write {name}: name a file in a folder you may write."
            raise UserError("cannot-write", message)
        if (file := os.path.realpath(path)) in files and (path.is_file() or not path.exists()):
            message = f"{name} is named twice. Give each output its own file."
            raise UserError("cannot-write", message)
        files.add(file)


class ModelRecords:
    """Writes the records of the models' deals in order, though the deals finish in any order."""

    def __init__(self, file: JsonLinesWriter, matches: Sequence[Match]) -> None:
        self._file = file
        self._matches = [match for match in matches if match.has_model]
        self._waiting: dict[Match, dict[int, str]] = defaultdict(dict)
        self._deals = (
            (match, first)
            for match in self._matches
            for first in range(0, match.games, match.game.players)
        )
        self._due = next(self._deals, None)

    def hold(self, match: Match, first_game: int, records: str) -> None:
        self._waiting[match][first_game] = records

    def write_due(self) -> None:
        while self._due and self._due[1] in self._waiting[self._due[0]]:
            self._file.write(self._waiting[self._due[0]].pop(self._due[1]))
            self._due = next(self._deals, None)

    def write_all(self) -> None:
        for match in self._matches:
            for _, records in sorted(self._waiting.pop(match, {}).items()):
                self._file.write(records)


def continue_transcript(path: Path, left: Sequence[GameRange]) -> JsonLinesWriter:
    """Open a transcript to add to it. Calls in games that will be played again lose their id."""
    if not path.exists():
        return JsonLinesWriter(path)
    draft = path.resolve().with_name(f".{path.name}.tmp")
    with JsonLinesWriter(draft) as file:
        for line in _without_ids_of(left, path):
            file.write(line)
        file.sync()
    draft.replace(path.resolve())
    return JsonLinesWriter(path, path.stat().st_size)


def _without_ids_of(left: Sequence[GameRange], path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8", errors="replace") as lines:
        for line in lines:
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                call = json.loads(line)
                digest, _, number = call["game_id"].partition("-")
                if any(match.digest == digest and int(number) in games for match, games in left):
                    line = json_line(call | {"game_id": None})
            if line.endswith("\n"):  # A crash may have cut the last line short.
                yield line
