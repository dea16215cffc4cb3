"""The geometry of the charts. Most positions are percentages, so that text never shrinks."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fruitbowl.lab.output.summary import SimulationReports, entry_names, printable, seat_names
from fruitbowl.lab.stats.intervals import Estimate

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

    def fraction(self, value: float) -> float:
        """How far along the axis a value is, from 0 to 1."""
        return min(max((value - self.low) / (self.high - self.low), 0.0), 1.0)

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
    share: float  # This is the fraction of the games that fall in this bar.
    height: float  # This is a fraction of the tallest bar's height.


@dataclass(frozen=True)
class Histograms:
    """Histograms that are drawn one above the other, on one axis and to one scale."""

    axis: Axis
    rows: Mapping[str, list[Bar]]

    @classmethod
    def of(cls, counts: Mapping[str, Counter[int]]) -> "Histograms":
        values = {value for row in counts.values() for value in row}
        low, high = min(values), max(values)
        # Scores may all be five apart, so a bin's width is a multiple of their common step.
        grain = math.gcd(*(value - low for value in values)) or 1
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


@dataclass(frozen=True)
class Curves:
    """One measure over the values of a sweep, with a curve for each bot or seat."""

    title: str
    name: str
    values: list[str]
    places: list[float]  # Each value has a position on the x axis, from 0 to 1.
    series: Mapping[str, list[Estimate | None]]
    is_rate: bool

    @property
    def axis(self) -> Axis:
        points = [point for row in self.series.values() for point in row if point]
        bounds = [bound for point in points for bound in point if math.isfinite(bound)]
        return Axis.over(min(bounds), max(bounds), 0.01 if self.is_rate else 0.1)

    def tick_label(self, tick: float) -> str:
        return f"{100 * tick:g}%" if self.is_rate else f"{tick:g}"

    def points(self, name: str, left: int, top: int, width: int, height: int) -> list[list[float]]:
        """For each point of a curve from left to right: x, and the y of its value, low and high."""
        axis = self.axis
        return sorted(
            [round(left + width * place, 1)]
            + [round(top + height * (1 - axis.fraction(bound)), 1) for bound in point]
            for place, point in zip(self.places, self.series[name], strict=True)
            if point
        )


def sweep_curves(study: SimulationReports) -> list[Curves]:
    reports, largest = list(study.reports.values()), study.largest
    if not study.sweep or not any(report.games for report in reports):
        return []
    values = study.sweep["values"]
    steps = values if all(type(value) is int for value in values) else range(len(values))
    places = [(step - min(steps)) / (max(steps) - min(steps) or 1) for step in steps]
    axis_of_values = printable(study.sweep["name"]), [printable(str(it)) for it in values], places

    def curves(title: str, names: list[str], points: list[list[Estimate]], is_rate: bool) -> Curves:
        series = {
            name: [point[index] if index < len(point) else None for point in points]
            for index, name in enumerate(names)
        }
        return Curves(title, *axis_of_values, series, is_rate)

    bots, seats = entry_names(largest), seat_names(largest)
    wins = [
        curves("Wins by bot", bots, [[it.wins for it in r.entries] for r in reports], True),
        curves("Wins by seat", seats, [[it.wins for it in r.by_seat] for r in reports], True),
    ]
    scores = curves("Mean score", bots, [[it.score for it in r.entries] for r in reports], False)
    return [*(wins if len(seats) > 1 else ()), scores]
