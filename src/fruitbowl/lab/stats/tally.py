"""What is kept of played games: whole numbers only, so that tallies add up alike in any order."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.bots.llm.usage import Usage
from fruitbowl.engine.compiler import kernel, rule
from fruitbowl.lab.play.match import BLOCK, seat_of
from fruitbowl.lab.stats.intervals import Sums

Results = NDArray[np.int32]
"""One row a game, with these columns."""
DECISIONS, WINNERS, FIRST_SCORE = range(3)  # The WINNERS column has one bit for each seat.

WIN = 60
"""A whole win, in parts that one to six winners can share evenly."""


class TalliedQuantity(IntEnum):
    """A quantity that is summed over games, once for every entry or seat."""

    ENTRY_WINS = 0
    SEAT_WINS = 1
    ENTRY_SCORE = 2
    SEAT_SCORE = 3


class GameGrouping(IntEnum):
    """A group of games whose results may be correlated."""

    DEAL = 0
    BLOCK = 1


_MEASURES, _UNITS, _SUMS = len(TalliedQuantity), len(GameGrouping), len(Sums._fields)


def blank_results(games: int, players: int) -> Results:
    return np.zeros((games, FIRST_SCORE + players), np.int32)


@dataclass
class Tally:
    """The running totals of a match, whose size does not grow with the number of games."""

    players: int
    stopped: int = 0
    shared: int = 0
    learning: bool = False  # This is true if a bot keeps what it learns between games.
    lengths: Counter[int] = field(default_factory=Counter)
    scores: list[Counter[int]] = field(init=False)  # These are indexed by entry.
    # Each entry that is a language model has its usage here, under its index.
    usage: dict[int, Usage] = field(default_factory=dict)
    rankings: Counter[tuple[int, ...]] = field(default_factory=Counter)
    """Games by the place of each entry, from 0. It is empty unless the match is ranked."""
    _sums: NDArray[Any] = field(init=False)

    def __post_init__(self) -> None:
        self.scores = [Counter() for _ in range(self.players)]
        # Python's own integers never overflow.
        self._sums = np.zeros((_UNITS, _MEASURES * self.players, _SUMS), object)

    @classmethod
    def of(cls, results: Results, first: int, *, ranked: bool = False) -> "Tally":
        """Tally consecutive games, from the start of a block."""
        tally = cls(players := results.shape[1] - FIRST_SCORE)
        sums = np.zeros(tally._sums.shape, np.int64)
        measures = np.empty((len(results), _MEASURES * players), np.int32)
        _count(results, first, measures, np.zeros(sums.shape[:2], np.int64), sums)
        tally._sums += sums
        winners = _histogram(results[:, WINNERS])
        tally.stopped = winners[0]
        tally.shared = sum(games for seats, games in winners.items() if seats.bit_count() > 1)
        tally.lengths = _histogram(results[:, DECISIONS])
        first_score = TalliedQuantity.ENTRY_SCORE * players
        tally.scores = [_histogram(measures[:, first_score + entry]) for entry in range(players)]
        if ranked:
            tally.rankings = Counter(_places(measures, players))
        return tally

    def to_dict(self) -> dict[str, Any]:
        """For a resume file, which later releases must still read."""
        return {
            "stopped": self.stopped,
            "shared": self.shared,
            "learning": self.learning,
            "lengths": sorted(self.lengths.items()),
            "scores": [sorted(scores.items()) for scores in self.scores],
            "sums": self._sums.tolist(),
            "usage": [[entry, asdict(usage)] for entry, usage in self.usage.items()],
            "rankings": sorted(self.rankings.items()),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Tally":
        tally = cls(len(data["scores"]), data["stopped"], data["shared"], data["learning"])
        tally.lengths = Counter(dict(data["lengths"]))
        tally.scores = [Counter(dict(scores)) for scores in data["scores"]]
        tally.usage = {entry: Usage(**counts) for entry, counts in data["usage"]}
        tally.rankings = Counter({tuple(places): n for places, n in data.get("rankings", ())})
        tally._sums += np.array(data["sums"], object)
        return tally

    def add(self, other: "Tally") -> None:
        self.stopped += other.stopped
        self.shared += other.shared
        self.learning |= other.learning
        self.lengths.update(other.lengths)
        self.rankings.update(other.rankings)
        for mine, theirs in zip(self.scores, other.scores, strict=True):
            mine.update(theirs)
        for entry, usage in other.usage.items():
            self.usage[entry] = self.usage.get(entry, Usage()) + usage
        self._sums += other._sums

    @property
    def games(self) -> int:
        return self.lengths.total()

    def sums(self, unit: GameGrouping, measure: TalliedQuantity, index: int) -> Sums:
        return Sums(*self._sums[unit, measure * self.players + index])


def _places(measures: Results, players: int) -> list[tuple[int, ...]]:
    """Winners share the first place, and the others follow by score."""
    by_measure = measures.reshape(len(measures), _MEASURES, players)
    has_won, scores = (
        by_measure[:, TalliedQuantity.ENTRY_WINS] > 0,
        by_measure[:, TalliedQuantity.ENTRY_SCORE],
    )
    merit = np.where(has_won, np.inf, scores)
    places = (merit[:, None, :] > merit[:, :, None]).sum(axis=2)
    return list(map(tuple, places.tolist()))


def _histogram(values: NDArray[np.int32]) -> Counter[int]:
    least = int(values.min(initial=0))
    counts = np.bincount(values - least)
    found = counts.nonzero()[0]
    return Counter(dict(zip((found + least).tolist(), counts[found].tolist(), strict=True)))


@kernel()
def _count(
    results: Results, first: int, measures: Results, running: NDArray[Any], sums: NDArray[Any]
) -> None:
    players = results.shape[1] - FIRST_SCORE
    in_deal = in_block = 0
    for row in range(len(results)):
        _measure(results, row, first + row, measures)
        for column in range(measures.shape[1]):
            running[GameGrouping.DEAL.value, column] += measures[row, column]
            running[GameGrouping.BLOCK.value, column] += measures[row, column]
        in_deal += 1
        in_block += 1
        block_ends = in_block == BLOCK or row + 1 == len(results)
        if block_ends or (first + row + 1) % players == 0:
            _close(GameGrouping.DEAL.value, in_deal, running, sums)
            in_deal = 0
        if block_ends:
            _close(GameGrouping.BLOCK.value, in_block, running, sums)
            in_block = 0


@rule
def _measure(results: Results, row: int, number: int, measures: Results) -> None:
    """A shared win is split, and a stopped game is split among all."""
    players = results.shape[1] - FIRST_SCORE
    winners = results[row, WINNERS] or (1 << players) - 1
    sharing = 0
    for seat in range(players):
        sharing += winners >> seat & 1
    for entry in range(players):
        seat = seat_of(entry, number, players)
        share, score = (winners >> seat & 1) * (WIN // sharing), results[row, FIRST_SCORE + seat]
        measures[row, TalliedQuantity.ENTRY_WINS * players + entry] = share
        measures[row, TalliedQuantity.SEAT_WINS * players + seat] = share
        measures[row, TalliedQuantity.ENTRY_SCORE * players + entry] = score
        measures[row, TalliedQuantity.SEAT_SCORE * players + seat] = score


@rule
def _close(unit: int, games: int, running: NDArray[Any], sums: NDArray[Any]) -> None:
    """Add one finished deal or block to the sums, in the order of `Sums`."""
    for column in range(running.shape[1]):
        total = running[unit, column]
        running[unit, column] = 0
        sums[unit, column, 0] += 1
        sums[unit, column, 1] += games
        sums[unit, column, 2] += total
        sums[unit, column, 3] += games * games
        sums[unit, column, 4] += games * total
        sums[unit, column, 5] += total * total
