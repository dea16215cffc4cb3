"""What a match showed."""

from collections import Counter
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any

from fruitbowl.bots.llm.usage import Usage
from fruitbowl.lab.intervals import Estimate, Sums, mean_of, rate_of
from fruitbowl.lab.match import Match
from fruitbowl.lab.tally import WIN, Measure, Tally, Unit


@dataclass(frozen=True)
class Standing:
    """How one entry did in all seats, or one seat with all entries."""

    wins: Estimate
    score: Estimate


@dataclass(frozen=True)
class Report:
    match: Match
    games: int
    seconds: float
    entries: list[Standing]  # in the order of --seats; both lists are empty if no game was played
    seats: list[Standing]
    stopped: int
    shared: int
    lengths: Counter[int]  # games, by their number of decisions
    scores: list[Counter[int]]  # games by score, for each entry
    learning: bool
    usage: list[Usage | None]  # for each entry; None unless it is a language model

    @property
    def decisions(self) -> int:
        return sum(length * games for length, games in self.lengths.items())

    @property
    def interrupted(self) -> bool:
        return self.games < self.match.games

    def length(self, fraction: float) -> int:
        """The length that this fraction of the games do not exceed."""
        lengths = sorted(self.lengths)
        within = accumulate(self.lengths[length] for length in lengths)
        enough = fraction * self.games
        return next(n for n, games in zip(lengths, within, strict=True) if games >= enough)

    def to_dict(self) -> dict[str, Any]:
        game = self.match.game
        return {
            "game": game.name,
            "options": game.options.to_dict(),
            "edition": game.edition.name,
            "seats": list(self.match.entries),
            "seed": self.match.seed,
            "games": self.games,
            "interrupted": self.interrupted,
            "decisions": self.decisions,
            "seconds": self.seconds,
            **_columns("", self.entries),
            **_columns("seat_", self.seats),
            "stopped": self.stopped,
            "shared": self.shared,
            "length": self._length_summary() if self.games else None,
            "usage": [usage and asdict(usage) for usage in self.usage],
        }

    def _length_summary(self) -> dict[str, float]:
        marks = {"min": 0, "p5": 0.05, "median": 0.5, "p95": 0.95, "max": 1}
        quantiles = {name: self.length(fraction) for name, fraction in marks.items()}
        return {"mean": self.decisions / self.games, **quantiles}


def _columns(prefix: str, standings: list[Standing]) -> dict[str, list[Any]]:
    return {
        f"{prefix}win_rate": [each.wins.value for each in standings],
        f"{prefix}win_interval": [[each.wins.low, each.wins.high] for each in standings],
        f"{prefix}score": [each.score.value for each in standings],
        f"{prefix}score_interval": [each.score.bounds for each in standings],
    }


def report_of(match: Match, tally: Tally, seconds: float) -> Report:
    def sums(measure: Measure, index: int) -> tuple[Sums, Sums | None]:
        blocks = tally.sums(Unit.BLOCK, measure, index) if tally.learning else None
        return tally.sums(Unit.DEAL, measure, index), blocks

    def standings(wins: Measure, score: Measure) -> list[Standing]:
        return [
            Standing(rate_of(*sums(wins, index), WIN), mean_of(*sums(score, index)))
            for index in range(tally.players if tally.games else 0)
        ]

    return Report(
        match=match,
        games=tally.games,
        seconds=seconds,
        entries=standings(Measure.ENTRY_WINS, Measure.ENTRY_SCORE),
        seats=standings(Measure.SEAT_WINS, Measure.SEAT_SCORE),
        stopped=tally.stopped,
        shared=tally.shared,
        lengths=tally.lengths,
        scores=tally.scores,
        learning=tally.learning,
        usage=[tally.usage.get(entry) for entry in range(tally.players)],
    )
