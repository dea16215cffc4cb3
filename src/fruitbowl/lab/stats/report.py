"""What a match showed."""

from collections import Counter
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any

from fruitbowl.bots.llm.usage import Usage
from fruitbowl.bots.versions import versions_of
from fruitbowl.lab.play.match import Match
from fruitbowl.lab.stats.intervals import Estimate, Sums, mean_of, rate_of
from fruitbowl.lab.stats.tally import WIN, GameGrouping, TalliedQuantity, Tally

Interval = list[float | None]


@dataclass(frozen=True)
class Standing:
    """How one entry did in all seats, or one seat with all entries."""

    wins: Estimate
    score: Estimate


@dataclass(frozen=True, repr=False)
class MatchFigures:
    """The keys of a match's JSON, which docs/lab.md explains."""

    game: str
    options: dict[str, Any]
    edition: str
    versions: dict[str, Any]
    seats: list[str]
    seed: int
    games: int
    resumed: int
    interrupted: bool
    decisions: int
    seconds: float
    win_rate: list[float]
    win_interval: list[Interval]
    score: list[float]
    score_interval: list[Interval]
    seat_win_rate: list[float]
    seat_win_interval: list[Interval]
    seat_score: list[float]
    seat_score_interval: list[Interval]
    stopped: int
    shared: int
    length: dict[str, float] | None
    usage: list[dict[str, int] | None]


@dataclass(frozen=True, repr=False)
class Report(MatchFigures):
    """A match's figures, and the counts that its charts and ratings are made from."""

    match: Match
    # Entries are in the order of `seats`. This list and the next are empty if no game was played.
    entries: list[Standing]
    by_seat: list[Standing]
    lengths: Counter[int]  # This counts the games of each length, in decisions.
    scores: list[Counter[int]]  # For each entry, this counts the games with each score.
    rankings: Counter[tuple[int, ...]]
    learning: bool

    @property
    def model_usage(self) -> list[Usage | None]:
        return [Usage(**counts) if counts else None for counts in self.usage]

    def to_dict(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in MatchFigures.__dataclass_fields__}


def report_of(match: Match, tally: Tally, seconds: float, resumed: int = 0) -> Report:
    def sums(measure: TalliedQuantity, index: int) -> tuple[Sums, Sums | None]:
        blocks = tally.sums(GameGrouping.BLOCK, measure, index) if tally.learning else None
        return tally.sums(GameGrouping.DEAL, measure, index), blocks

    def standings(wins: TalliedQuantity, score: TalliedQuantity) -> list[Standing]:
        return [
            Standing(rate_of(*sums(wins, index), WIN), mean_of(*sums(score, index)))
            for index in range(tally.players if tally.games else 0)
        ]

    entries = standings(TalliedQuantity.ENTRY_WINS, TalliedQuantity.ENTRY_SCORE)
    seats = standings(TalliedQuantity.SEAT_WINS, TalliedQuantity.SEAT_SCORE)
    decisions = sum(length * games for length, games in tally.lengths.items())
    usage = [tally.usage.get(entry) for entry in range(tally.players)]
    return Report(
        game=match.game.name,
        options=match.game.options.to_dict(),
        edition=match.game.edition.name,
        versions=versions_of(match.game),
        seats=[entry.name for entry in match.entries],
        seed=match.seed,
        games=tally.games,
        resumed=resumed,
        interrupted=tally.games < match.games,
        decisions=decisions,
        seconds=seconds,
        **_columns("", entries),
        **_columns("seat_", seats),
        stopped=tally.stopped,
        shared=tally.shared,
        length=_length_summary(tally.lengths, decisions) if tally.games else None,
        usage=[asdict(counts) if counts else None for counts in usage],
        match=match,
        entries=entries,
        by_seat=seats,
        lengths=tally.lengths,
        scores=tally.scores,
        rankings=tally.rankings,
        learning=tally.learning,
    )


def _columns(prefix: str, standings: list[Standing]) -> dict[str, Any]:
    return {
        f"{prefix}win_rate": [each.wins.value for each in standings],
        f"{prefix}win_interval": [each.wins.bounds for each in standings],
        f"{prefix}score": [each.score.value for each in standings],
        f"{prefix}score_interval": [each.score.bounds for each in standings],
    }


def _length_summary(games_by_length: Counter[int], decisions: int) -> dict[str, float]:
    lengths, games = sorted(games_by_length), games_by_length.total()
    within = list(zip(lengths, accumulate(map(games_by_length.__getitem__, lengths)), strict=True))
    fractions = {"min": 0, "p5": 0.05, "median": 0.5, "p95": 0.95, "max": 1}
    quantiles = {
        name: next(length for length, count in within if count >= fraction * games)
        for name, fraction in fractions.items()
    }
    return {"mean": decisions / games, **quantiles}
