"""The file of `--resume`: a line of settings, and then a line for each batch that was played."""

import json
import zlib
from bisect import bisect_left, insort
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from fruitbowl.bots.llm.settings import ModelSettings
from fruitbowl.bots.name import BotName
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.json_lines import JsonLinesWriter, json_line
from fruitbowl.engine.game import Game
from fruitbowl.lab.play.batches import Batch
from fruitbowl.lab.play.fingerprints import Fingerprint
from fruitbowl.lab.play.match import GameRange, Match, settings_of
from fruitbowl.lab.stats.tally import Tally

FORMAT = 2
_CHUNK = 1 << 20
_START = attrgetter("start")
_OTHER_RULES = {
    "game": "another game",
    "players": "another number of players",
    "options": "other options",
    "edition": "another edition",
}
_FLAGS = {
    "command": "fruitbowl {}",
    "seats": "other --seats",
    "games": "--games {}",
    "model_games": "--games {}",
    "seed": "--seed {}",
}
# A match is identified by the index of its rules and the identities of its bots.
_MatchKey = tuple[int, tuple[str, ...]]


@dataclass
class SavedMatch:
    tally: Tally
    ranges: list[range] = field(default_factory=list)  # These are kept sorted by first game.
    records: dict[int, str] = field(default_factory=dict)
    """The records of a model's deals, by first game. They wait here to be put in order."""

    def has_any_of(self, games: range) -> bool:
        earlier = bisect_left(self.ranges, games.stop, key=_START)
        return earlier > 0 and self.ranges[earlier - 1].stop > games.start

    def left(self, games: int) -> Iterator[range]:
        start = 0
        for played in [*self.ranges, range(games, games)]:
            if start < played.start:
                yield range(start, played.start)
            start = played.stop


class ResumeFile:
    """A run's saved progress. The file need not exist yet.

    If a crash cut its last line short, the games of that line are played again.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings: dict[str, Any] = {}
        self.matches: dict[_MatchKey, SavedMatch] = {}
        self.records_size = self._records_checksum = self._size = 0
        self._fingerprints: dict[str, Fingerprint] = {}
        try:
            if path.exists():
                self._read()
        except OSError as error:
            raise UserError("cannot-read", f"Cannot read {path}: {error.strerror}.") from error

    def check_settings(self, settings: Mapping[str, Any], games: Sequence[Game]) -> None:
        """Refuse to mix the games of two different runs."""
        if not self.settings:
            return
        for name, flag in _FLAGS.items():
            if (was := self.settings.get(name)) != settings.get(name):
                raise self._refusal(f"was begun with {flag.format(was)}")
        if len(games) != len(self.settings["rules"]):
            raise self._refusal("was begun with another --compare or --sweep")
        for game, saved in zip(games, self.settings["rules"], strict=True):
            # An option that is newer than the file had its default value then.
            saved = saved | {"options": game.listing.Options().to_dict() | saved["options"]}
            for name, value in settings_of(game).items():
                if saved[name] != value:
                    raise self._refusal(f"was begun with {_OTHER_RULES[name]}")

    def check_outputs(self, records: Path | None, transcripts: Path | None) -> None:
        """Refuse to cut or to change a file that this run did not write."""
        for flag, path in (("records", records), ("transcripts", transcripts)):
            if path and path.exists() and not path.is_file():
                raise self._refusal(f"needs a plain file for --{flag}")
            is_used = path is not None and path.exists() and path.stat().st_size > 0
            if is_used and not self.settings:
                fault = f"is new, but {path} is not. Check the first name, or remove the second"
                raise self._refusal(fault)
            is_checked_below = flag == "records" and self.records_size > 0
            if path and is_used and not is_checked_below and self._named_another(flag, path):
                raise self._refusal(f"wrote other {flag} than {path} now holds")
        if self.settings and bool(self.settings["records"]) != bool(records):
            raise self._refusal(f"was begun {'without' if records else 'with'} --records")
        if records and _checksum(records, self.records_size) != self._records_checksum:
            raise self._refusal(f"wrote other records than {records} now holds")

    def check_bots(self, fingerprints: Mapping[str, Fingerprint]) -> None:
        """Refuse to give a bot the results of an earlier version of itself."""
        played = {identity for _, identities in self.matches for identity in identities}
        for identity in played & fingerprints.keys():
            before, now = self._fingerprints.get(identity, {}), fingerprints[identity]
            for aspect in sorted(before.keys() & now.keys()):
                if before[aspect] != now[aspect]:
                    raise self._refusal(
                        f"holds games of {quoted(identity)}, whose {aspect} has changed since. "
                        "Give the bot a new name, or use a new file"
                    )

    @contextmanager
    def writing(
        self, settings: Mapping[str, Any], fingerprints: Mapping[str, Fingerprint]
    ) -> Iterator[None]:
        with JsonLinesWriter(self.path, self._size) as self._file:
            if not self.settings:
                self._append({"tournament": FORMAT, **settings, "fingerprints": fingerprints})
            elif any(self._fingerprints.get(bot) != it for bot, it in fingerprints.items()):
                self._append({"fingerprints": fingerprints})
            yield

    def add(self, rules: int, games: GameRange, batch: Batch) -> None:
        """Save a complete batch. Unless a model played, its records must be on disk by now."""
        line = {
            "rules": rules,
            "bots": [entry.identity for entry in games.match.entries],
            "games": [[games.games.start, games.games.stop]],
            "tally": batch.tally.to_dict(),
        }
        if games.match.has_model:
            line["model_records"] = batch.records
        else:
            records = batch.records.encode()
            self.records_size += len(records)
            self._records_checksum = zlib.crc32(records, self._records_checksum)
        self._append(line | {"records": [self.records_size, self._records_checksum]})

    def _append(self, line: Mapping[str, Any]) -> None:
        self._file.write(json_line(line))
        self._file.sync()

    def _named_another(self, flag: str, path: Path) -> bool:
        """The first format says only whether records were kept."""
        name = self.settings.get(flag)
        return isinstance(name, str) and name != path.name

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
                    if line.strip() or number == 1:
                        (self._read_line if number > 1 else self._read_settings)(json.loads(line))
                except UserError:
                    raise
                except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                    fault = f"is damaged at line {number}" if number > 1 else "is something else"
                    raise self._refusal(fault) from None
                self._size += len(line)

    def _read_settings(self, line: dict[str, Any]) -> None:
        if line["tournament"] > FORMAT:
            raise self._refusal("was begun by a newer Fruitbowl")
        if line["tournament"] == 1:
            rules = {name: line[name] for name in ("game", "options", "edition")} | {"players": 2}
            line |= {"command": "tournament", "rules": [rules], "model_games": line["games"]}
        numbers = {name: int(line[name]) for name in ("seed", "games", "model_games")}
        rules_used = [{name: rules[name] for name in _OTHER_RULES} for rules in line["rules"]]
        self.settings = line | numbers | {"rules": rules_used, "records": line["records"]}
        self._fingerprints |= line.get("fingerprints", {})

    def _read_line(self, line: dict[str, Any]) -> None:
        if "fingerprints" in line:
            self._fingerprints |= line["fingerprints"]
            return
        is_first_format = "rules" not in line
        identities = map(_identity_of, line["bots"]) if is_first_format else line["bots"]
        key = line.get("rules", 0), tuple(identities)
        tally, ranges = Tally.from_dict(line["tally"]), [range(*it) for it in line["games"]]
        self.records_size, self._records_checksum = map(int, line["records"])
        saved = self.matches.setdefault(key, SavedMatch(Tally(tally.players)))
        if any(map(saved.has_any_of, ranges)):
            if is_first_format and any(BotName(bot).is_model for bot in key[1]):
                # The first format may repeat games, because the release that wrote it played a
                # model's games again when its limits changed.
                return
            raise ValueError
        for games in ranges:
            insort(saved.ranges, games, key=_START)
        saved.tally.add(tally)
        if line.get("model_records"):
            saved.records[ranges[0].start] = str(line["model_records"])

    def _refusal(self, fault: str) -> UserError:
        message = f"Cannot resume: the file {self.path} {fault}. Nothing was changed."
        return UserError("cannot-resume", message)


def key_of(match: Match, rules: int) -> _MatchKey:
    return rules, tuple(entry.identity for entry in match.entries)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other commands off a resume file. The lock ends with the process, however that ends."""
    lock = FileLock(f"{path.resolve()}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        message = f"Cannot resume: another command is using {path}. Nothing was changed."
        raise UserError("cannot-resume", message) from None
    except OSError as error:
        raise UserError("cannot-write", f"Cannot lock {path}: {error.strerror}.") from error
    try:
        yield
    finally:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()


def _identity_of(bot: str) -> str:
    return ModelSettings.read(bot).identity if BotName(bot).is_model else bot


def _checksum(path: Path, size: int) -> int | None:
    """The checksum of a file's first `size` bytes, if it has as many."""
    checksum = 0
    try:
        with path.open("rb") as file:
            while size > 0 and (chunk := file.read(min(size, _CHUNK))):
                checksum, size = zlib.crc32(chunk, checksum), size - len(chunk)
    except OSError:
        return None if size else 0
    return None if size else checksum
