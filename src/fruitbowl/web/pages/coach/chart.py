"""Coordinates for the chart in a review. Both axes run from 0 to 100, from the top left."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from fruitbowl.coach import Mistake, Review

_MOST_ROWS = 12


@dataclass(frozen=True)
class Chart:
    review: Review

    def line(self, seat: int) -> str:
        points = self.review.chances.items()
        return " ".join(f"{self._across(move)},{self._down(at[seat])}" for move, at in points)

    def place(self, mistake: Mistake) -> tuple[float, float]:
        """Return the mistake's point on its player's line, between the two measured moves."""
        chances, moves = self.review.chances, list(self.review.chances)
        before = mistake.number - 1
        after = bisect_right(moves, before)
        left, right = moves[after - 1], moves[after]
        start, end = chances[left][mistake.seat], chances[right][mistake.seat]
        value = start + (end - start) * (before - left) / (right - left)
        return self._across(before), self._down(value)

    @property
    def rows(self) -> dict[int, Sequence[float]]:
        """Return about a dozen of the points, with the last, as a table for screen readers."""
        points = list(self.review.chances.items())
        return dict([*points[:: len(points) // _MOST_ROWS + 1], points[-1]])

    def _across(self, move: int) -> float:
        return round(100 * move / self.review.moves, 1)

    def _down(self, value: float) -> float:
        return round(100 - 100 * value / self.review.ceiling, 1)
