"""Where a review's figures go in its chart: from 0 to 100 across, and from 0 to 100 down."""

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
        """On its player's line, which is straight between the moves that were measured."""
        chances, moves = self.review.chances, list(self.review.chances)
        before = mistake.number - 1
        after = bisect_right(moves, before)
        left, right = moves[after - 1], moves[after]
        start, end = chances[left][mistake.seat], chances[right][mistake.seat]
        value = start + (end - start) * (before - left) / (right - left)
        return self._across(before), self._down(value)

    @property
    def rows(self) -> dict[int, Sequence[float]]:
        """Few enough of the figures to be read aloud, the last ones included."""
        points = list(self.review.chances.items())
        return dict([*points[:: len(points) // _MOST_ROWS + 1], points[-1]])

    def _across(self, move: int) -> float:
        return round(100 * move / self.review.moves, 1)

    def _down(self, value: float) -> float:
        return round(100 - 100 * value / self.review.ceiling, 1)
