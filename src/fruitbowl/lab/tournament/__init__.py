"""Every bot against every other, two at a time, and their ratings."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.json_lines import JsonLinesWriter
from fruitbowl.engine.game import Game
from fruitbowl.lab import schedule
from fruitbowl.lab.match import Match
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.play import Batch
from fruitbowl.lab.report import report_of
from fruitbowl.lab.run import plan
from fruitbowl.lab.schedule import Stretch
from fruitbowl.lab.tally import Tally
from fruitbowl.lab.tournament.journal import Journal
from fruitbowl.lab.tournament.standings import Standings


class Tournament:
    """Making one checks the settings and reads the journal. Only `play` writes."""

    def __init__(
        self,
        game: Game,
        bots: Sequence[str],
        games: int,
        seed: int | None = None,
        *,
        records: Path | None = None,
        resume: Path | None = None,
    ) -> None:
        _check_bots(bots)
        self._records = records
        self._journal = Journal(resume) if resume else None
        if seed is None and self._journal:
            seed = self._journal.seed
        self.matches: list[Match] = []
        for pair in combinations(sorted(bots), 2):  # so that the order of --bots changes nothing
            match = replace(plan(game, pair, games, seed), recorded=records is not None)
            self.matches.append(match)
            seed = match.seed
        if self._journal:
            self._journal.check(self.matches[0], records)

    @property
    def stretches(self) -> list[Stretch]:
        """What is left to play."""
        return [
            Stretch(match, games)
            for match in self.matches
            for games in (self._journal.left(match) if self._journal else [range(match.games)])
        ]

    def play(
        self, workers: int | None = 1, cluster: str | None = None, monitor: Monitor | None = None
    ) -> Standings:
        schedule.check_workers(workers)
        journal, stretches = self._journal, self.stretches
        tallies = {match: journal.tally(match) if journal else Tally(2) for match in self.matches}
        with ExitStack() as files:
            kept = journal.records_size if journal else 0
            records = self._records and files.enter_context(JsonLinesWriter(self._records, kept))
            note = journal and files.enter_context(journal.writing(self.matches[0]))

            def receive(stretch: Stretch, batch: Batch) -> None:
                tallies[stretch.match].add(batch.tally)
                if records:
                    records.write(batch.records)
                if note and batch.settled:
                    if records:
                        records.sync()
                    note(stretch, batch)

            seconds = schedule.play(stretches, receive, workers, cluster, monitor or Monitor())
        return Standings([report_of(match, tallies[match], 0) for match in self.matches], seconds)


def _check_bots(bots: Sequence[str]) -> None:
    if len(bots) < 2:
        raise UserError("bad-bots", "A tournament needs two bots or more, as in --bots easy,hard.")
    for place, name in enumerate(bots):
        if name in bots[:place]:
            raise UserError("bad-bots", f"The bot {quoted(name)} is named twice.")
