"""A run of matches, from its plan to its reports. `simulate` and `tournament` both build on it."""

import logging
import math
import secrets
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.json_lines import JsonLinesWriter
from fruitbowl.engine.game import Game, parse_seed
from fruitbowl.lab.play.batches import Batch
from fruitbowl.lab.play.entries import Entry
from fruitbowl.lab.play.fingerprints import fingerprint
from fruitbowl.lab.play.match import GameRange, Match, settings_of
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.lab.play.outputs import ModelRecords, check_outputs, continue_transcript
from fruitbowl.lab.play.resume_file import ResumeFile, SavedMatch, key_of, locked
from fruitbowl.lab.play.schedule import Scheduler, check_workers
from fruitbowl.lab.stats.report import Report, report_of
from fruitbowl.lab.stats.tally import Tally

MAX_GAMES = 10**12
MODEL_GAMES = 20
"""The default for a match with a language model, where each move costs money."""

FilePath = str | PathLike[str]
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RunResult:
    reports: list[Report]
    seconds: float
    stop_reason: str | None
    """Why a model could not go on, if that is what stopped the run."""


class Run:
    """The matches of one command. Settings are checked up front, and only `play` writes a file."""

    def __init__(
        self,
        command: str,
        rules: Sequence[Game],
        games: int | None,
        default_games: int,
        seed: int | None,
        records: FilePath | None,
        transcripts: FilePath | None,
        resume: FilePath | None,
    ) -> None:
        if games is not None and not (hasattr(games, "__index__") and 1 <= games <= MAX_GAMES):
            raise UserError("bad-games", f"Play 1 to {MAX_GAMES:,} games, not {quoted(games)}.")
        self._rules = list(rules)
        self._records, self._transcripts, self._resume = (
            None if path is None else Path(path) for path in (records, transcripts, resume)
        )
        check_outputs(self._records, self._transcripts, self._resume)
        self._saved = ResumeFile(self._resume) if self._resume else None
        before, players = self._saved.settings if self._saved else {}, rules[0].players
        model_games = math.ceil(MODEL_GAMES / players) * players
        if seed is not None:
            parse_seed(seed)
        self.settings: dict[str, Any] = {
            "command": command,
            "rules": [settings_of(game) for game in rules],
            "games": int(games or before.get("games", default_games)),
            "model_games": int(games or before.get("model_games", model_games)),
            "seed": before.get("seed", secrets.randbits(32)) if seed is None else int(seed),
            "records": self._records and self._records.name,
            "transcripts": self._transcripts and self._transcripts.name,
        }
        self.matches: list[Match] = []

    def add_match(self, game: Game, entries: Sequence[Entry], *, ranked: bool = False) -> None:
        games = self.settings["model_games" if any(it.is_model for it in entries) else "games"]
        kept = self._records is not None, self._transcripts is not None
        seed, has_resume_file = self.settings["seed"], self._resume is not None
        match = Match(game, tuple(entries), games, seed, *kept, ranked, has_resume_file)
        self.matches.append(next((it for it in self.matches if it.digest == match.digest), match))

    def has_saved(self, entries: Sequence[Entry]) -> bool:
        identities = tuple(entry.identity for entry in entries)
        return self._saved is not None and (0, identities) in self._saved.matches

    def games_left(self) -> list[GameRange]:
        if self._saved:
            self._saved.check_settings(self.settings, self._rules)
        return [
            GameRange(match, games)
            for match in dict.fromkeys(self.matches)
            for games in self._saved_part(match).left(match.games)
        ]

    def play(self, workers: int | None, cluster: str | None, monitor: Monitor | None) -> RunResult:
        check_workers(workers)
        for match in self.matches if cluster is None else ():
            for entry in match.entries:
                # Loading the factory now reports a missing API key before any game is played.
                _ = entry.factory
        with ExitStack() as stack:
            if self._resume:
                stack.enter_context(locked(self._resume))
                # The file is read again, since another run may have added to it before the lock.
                self._saved = ResumeFile(self._resume)
                self._begin_saving(self._saved, stack)
            return self._play(stack, workers, cluster, monitor or Monitor())

    def _begin_saving(self, saved: ResumeFile, stack: ExitStack) -> None:
        saved.check_settings(self.settings, self._rules)
        saved.check_outputs(self._records, self._transcripts)
        entries = {entry.identity: entry for match in self.matches for entry in match.entries}
        prints = {identity: fingerprint(it, self._rules[0]) for identity, it in entries.items()}
        saved.check_bots(prints)
        stack.enter_context(saved.writing(self.settings, prints))

    def _play(
        self, stack: ExitStack, workers: int | None, cluster: str | None, monitor: Monitor
    ) -> RunResult:
        left = self.games_left()
        monitor.total = sum(len(games) for _, games in left)
        tallies = {match: self._saved_part(match).tally for match in self.matches}
        resumed = {match: tally.games for match, tally in tallies.items()}
        records, model_records = self._open_records(stack)
        calls = self._open_transcript(stack, left)

        def receive(games: GameRange, batch: Batch) -> None:
            match = games.match
            tallies[match].add(batch.tally)
            if calls:
                calls.write(batch.calls)
            if records and not match.has_model:
                records.write(batch.records)
            if self._saved and batch.is_complete:
                for file in filter(None, (records, calls)):
                    file.sync()
                self._saved.add(self._rules.index(match.game), games, batch)
            if model_records and match.has_model:
                model_records.hold(match, games.games.start, batch.records)
                model_records.write_due()

        scheduler = Scheduler(receive, monitor, calls.write if calls else None)
        scheduler.play(left, workers, cluster)
        if stop := scheduler.unavailable:
            if all(tally.games == resumed[match] for match, tally in tallies.items()):
                raise stop
            log.warning("%s", stop)
        reports = [
            report_of(match, tallies[match], scheduler.seconds(match), resumed[match])
            for match in self.matches
        ]
        return RunResult(reports, scheduler.seconds(*self.matches), str(stop) if stop else None)

    def _saved_part(self, match: Match) -> SavedMatch:
        nothing = SavedMatch(Tally(match.game.players))
        key = key_of(match, self._rules.index(match.game))
        return self._saved.matches.get(key, nothing) if self._saved else nothing

    def _open_records(self, stack: ExitStack) -> tuple[JsonLinesWriter | None, ModelRecords | None]:
        """The models' records come last, and each run writes them anew from the resume file."""
        if self._records is None:
            return None, None
        saved = self._saved
        file = stack.enter_context(
            JsonLinesWriter(self._records, saved.records_size if saved else 0)
        )
        entered = {key_of(match, self._rules.index(match.game)): match for match in self.matches}
        models = ModelRecords(file, list(entered.values()))
        for key, part in saved.matches.items() if saved else ():
            for first_game, lines in part.records.items():
                if key in entered:
                    models.hold(entered[key], first_game, lines)
                else:  # A model that is no longer entered keeps its games.
                    stack.callback(file.write, lines)
        stack.callback(models.write_all)
        return file, models

    def _open_transcript(self, stack: ExitStack, left: list[GameRange]) -> JsonLinesWriter | None:
        if self._transcripts is None:
            return None
        if self._saved:
            return stack.enter_context(continue_transcript(self._transcripts, left))
        return stack.enter_context(JsonLinesWriter(self._transcripts))
