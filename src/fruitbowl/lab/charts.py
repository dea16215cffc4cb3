"""The geometry of the HTML page's charts. Positions are percentages, so text never shrinks."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fruitbowl.lab.intervals import Estimate

_MOST_BINS = 40


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    step: float

    @classmethod
    def over(cls, low: float, high: float, least_step: float) -> "Axis":
        """Cover a range with about five round ticks."""
        rough = max((high - low) / 4, least_step)
        power = 10 ** math.floor(math.log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        start = math.floor(low / step + 1e-9)
        return cls(start * step, max(math.ceil(high / step - 1e-9), start + 1) * step, step)

    @property
    def ticks(self) -> list[float]:
        steps = round((self.high - self.low) / self.step)
        return [round(self.low + index * self.step, 9) for index in range(steps + 1)]

    def at(self, value: float) -> str:
        return self.span(value - self.low)

    def span(self, length: float) -> str:
        return f"{100 * length / (self.high - self.low):.2f}%"


@dataclass(frozen=True)
class IntervalChart:
    """Rates with their intervals: a row for each name, and in it a mark for each series."""

    axis: Axis
    rows: Mapping[str, Sequence[Estimate]]
    fair: float

    @classmethod
    def of(cls, rows: Mapping[str, Sequence[Estimate]]) -> "IntervalChart":
        fair = 1 / len(rows)
        bounds = [fair, *(bound for row in rows.values() for rate in row for bound in rate)]
        return cls(Axis.over(min(bounds), max(bounds), 0.001), rows, fair)


@dataclass(frozen=True)
class Bar:
    first: int
    width: int
    share: float  # of the games
    height: float  # of the tallest bar


@dataclass(frozen=True)
class Histograms:
    """One above the other, on one axis and to one scale."""

    axis: Axis
    rows: Mapping[str, list[Bar]]

    @classmethod
    def of(cls, counts: Mapping[str, Counter[int]]) -> "Histograms":
        values = {value for row in counts.values() for value in row}
        low, high = min(values), max(values)
        grain = math.gcd(*(value - low for value in values)) or 1  # scores may go by fives
        width = grain * math.ceil(((high - low) // grain + 1) / _MOST_BINS)
        shares = {name: _shares(row, low, width) for name, row in counts.items()}
        tallest = max(share for row in shares.values() for share in row.values())
        rows = {
            name: [Bar(first, width, share, share / tallest) for first, share in row.items()]
            for name, row in shares.items()
        }
        end = max(bar.first for row in rows.values() for bar in row) + width
        return cls(Axis.over(low - (low == high) * 4, end + (low == high) * 4, 1), rows)


def _shares(counts: Counter[int], low: int, width: int) -> dict[int, float]:
    bins: Counter[int] = Counter()
    for value, games in counts.items():
        bins[value - (value - low) % width] += games
    return {first: games / counts.total() for first, games in sorted(bins.items())}
