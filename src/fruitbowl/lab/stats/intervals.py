"""95% intervals for a mean over games that come in groups.

The games of one deal share their luck, and those of one block share what the bots have learnt.
So the spread is measured between whole groups (a cluster-robust variance), never between games.
"""

import math
from typing import NamedTuple

Z = 1.959964
_SMALL_T = {1: 12.7062, 2: 4.3027, 3: 3.1824}
# After this many deals that end alike, an outcome with a chance of 1 in 20 would very likely have
# appeared, so the lack of spread is believed.
_ENOUGH_ALIKE = 60


class Sums(NamedTuple):
    """Sums over groups, each of which has a number of games and a total."""

    groups: int
    games: int
    total: int
    games_squared: int
    games_times_total: int
    total_squared: int

    def plus(self, groups: int, games: int, total: int) -> "Sums":
        """Add some equal groups."""
        one = (1, games, total, games * games, games * total, total * total)
        return Sums(*(mine + groups * added for mine, added in zip(self, one, strict=True)))

    @property
    def mean(self) -> float:
        return self.total / self.games

    def margin(self, least_freedom: int = 1) -> float:
        """Half the width of the interval; 0 for groups that show no spread."""
        if self.groups < 2:
            return 0.0
        # The sum of squared residuals is multiplied by games², so that it stays an exact integer.
        residuals = (
            self.total_squared * self.games**2
            - 2 * self.games_times_total * self.total * self.games
            + self.games_squared * self.total**2
        )
        variance = residuals * self.groups / (self.games**4 * (self.groups - 1))
        return _t_quantile(max(self.groups - 1, least_freedom)) * math.sqrt(variance)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def bounds(self) -> list[float | None]:
        """Low and high, or None for each if the games were too few to tell."""
        return [bound if math.isfinite(bound) else None for bound in (self.low, self.high)]

    def as_columns(self, name: str) -> dict[str, float | None]:
        low, high = self.bounds
        return {name: self.value, f"{name}_low": low, f"{name}_high": high}


def mean_of(deals: Sums, blocks: Sums | None) -> Estimate:
    """Estimate a mean. Pass `blocks` when bots learn; they can only widen the interval.

    A few deals that all end alike prove nothing, so their interval has no bounds.
    """
    # Blocks get at least four degrees of freedom. With two or three blocks, Student's t would
    # otherwise make the interval far wider than hundreds of deals justify.
    margin = max(deals.margin(), blocks.margin(least_freedom=4) if blocks else 0)
    if margin == 0 and deals.groups < _ENOUGH_ALIKE:
        margin = math.inf
    return Estimate(deals.mean, deals.mean - margin, deals.mean + margin)


def rate_of(deals: Sums, blocks: Sums | None, whole: int) -> Estimate:
    """A mean that lies between 0 and `whole`, as a fraction.

    Two deals all lost and two all won are added, after Agresti and Coull, so that a short or
    one-sided match does not pass for certainty.
    """
    size = round(deals.games / deals.groups)
    padded = deals.plus(2, size, 0).plus(2, size, size * whole)
    _, low, high = (bound / whole for bound in mean_of(padded, blocks))
    rate = deals.mean / whole
    return Estimate(rate, max(0.0, min(low, rate)), min(1.0, max(high, rate)))


def _t_quantile(freedom: int) -> float:
    """The 97.5% point of Student's t, by a series that holds from four degrees of freedom."""
    if freedom in _SMALL_T:
        return _SMALL_T[freedom]
    z, n = Z, freedom
    return (
        z
        + (z**3 + z) / (4 * n)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * n**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * n**3)
    )
