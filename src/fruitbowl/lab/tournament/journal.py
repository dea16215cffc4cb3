"""The file of `--resume`: a line of settings, and then a line for each batch that was played."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.json_lines import JsonLinesWriter, json_line
from fruitbowl.lab.match import Match
from fruitbowl.lab.play import Batch
from fruitbowl.lab.schedule import Receiver, Stretch
from fruitbowl.lab.tally import Tally

FORMAT = 1
_CHUNK = 1 << 20
_FLAGS = {
    "game": "another game",
    "options": "other options",
    "edition": "another edition",
    "games": "--games {}",
    "seed": "--seed {}",
}


class Journal:
    """It need not exist yet. A last line that a crash cut short is played again."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seed: int | None = None
        self.records_size = self._records_checksum = self._size = 0
        self._settings: dict[str, Any] = {}
        self._played: dict[tuple[str, ...], dict[int, int]] = defaultdict(dict)  # first game: end
        self._tallies: dict[tuple[str, ...], Tally] = defaultdict(lambda: Tally(2))
        try:
            if path.exists():
                self._read()
        except OSError as error:
            raise UserError("cannot-read", f"Cannot read {path}: {error.strerror}.") from error

    def check(self, match: Match, records: Path | None) -> None:
        """Refuse to mix two tournaments, or to cut a file that this one did not write."""
        if records and records.exists() and not records.is_file():
            raise self._refusal("needs a plain file for --records")
        if not self._settings:
            return
        now = _settings_of(match)
        for name, flag in _FLAGS.items():
            if (was := self._settings.get(name)) != now[name]:
                raise self._refusal(f"was begun with {flag.format(was)}")
        if self._settings.get("records") != match.recorded:
            raise self._refusal(f"was begun {'without' if match.recorded else 'with'} --records")
        if records and _checksum(records, self.records_size) != self._records_checksum:
            raise self._refusal(f"wrote other records than {records} now holds")

    def tally(self, match: Match) -> Tally:
        return self._tallies[match.entries]

    def left(self, match: Match) -> Iterator[range]:
        start = 0
        for first, end in [*sorted(self._played[match.entries].items()), (match.games, 0)]:
            if start < first:
                yield range(start, first)
            start = end

    @contextmanager
    def writing(self, match: Match) -> Iterator[Receiver]:
        with JsonLinesWriter(self.path, self._size) as file:
            if not self._settings:
                file.write(json_line(_settings_of(match)))

            def note(stretch: Stretch, batch: Batch) -> None:
                lines = batch.records.encode()
                self.records_size += len(lines)
                self._records_checksum = zlib.crc32(lines, self._records_checksum)
                entry = {
                    "bots": stretch.match.entries,
                    "games": [[games.start, games.stop] for games in batch.settled],
                    "records": [self.records_size, self._records_checksum],
                    "tally": batch.tally.to_dict(),
                }
                file.write(json_line(entry))
                file.sync()

            yield note

    def _read(self) -> None:
        if not self.path.is_file():
            raise self._refusal("must be a plain file")
        with self.path.open("rb") as file:
            for number, line in enumerate(file, 1):
                if not line.endswith(b"\n"):
                    if number == 1:
                        raise self._refusal("is something else")
                    return
                try:
                    (self._add if number > 1 else self._begin)(json.loads(line))
                except UserError:
                    raise
                except (ValueError, LookupError, TypeError, RecursionError):
                    fault = f"is damaged at line {number}" if number > 1 else "is something else"
                    raise self._refusal(fault) from None
                self._size += len(line)

    def _begin(self, settings: dict[str, Any]) -> None:
        if settings["tournament"] > FORMAT:
            raise self._refusal("was begun by a newer Fruitbowl")
        self._settings, self.seed = settings, int(settings["seed"])

    def _add(self, entry: dict[str, Any]) -> None:
        bots = tuple(entry["bots"])
        for first, end in entry["games"]:
            if first in self._played[bots]:
                raise ValueError  # two commands wrote at once
            self._played[bots][int(first)] = int(end)
        self._tallies[bots].add(Tally.from_dict(entry["tally"]))
        self.records_size, self._records_checksum = map(int, entry["records"])

    def _refusal(self, fault: str) -> UserError:
        message = f"Cannot resume: the tournament file {self.path} {fault}. Nothing was changed."
        return UserError("cannot-resume", message)


def _settings_of(match: Match) -> dict[str, Any]:
    game = match.game
    return {
        "tournament": FORMAT,
        "game": game.name,
        "options": game.options.to_dict(),
        "edition": game.edition.to_dict(),
        "games": match.games,
        "seed": match.seed,
        "records": match.recorded,
    }


def _checksum(path: Path, size: int) -> int | None:
    """Of a file's first `size` bytes, if it has as many."""
    checksum = 0
    try:
        with path.open("rb") as file:
            while size > 0 and (chunk := file.read(min(size, _CHUNK))):
                checksum, size = zlib.crc32(chunk, checksum), size - len(chunk)
    except OSError:
        return None if size else 0
    return None if size else checksum
