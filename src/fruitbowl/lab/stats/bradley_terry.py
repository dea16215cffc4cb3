"""Bradley-Terry ratings from the results of pairings, on the scale that players are rated on."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import choix
import numpy as np
from numpy.typing import NDArray

from fruitbowl.lab.stats.intervals import Estimate, Z
from fruitbowl.tables.history.ratings import MIDDLE, POINTS_A_LOGIT

Vector = NDArray[np.float64]

_DRAWS = 1000
# The made-up games that fix the ladder's ratings outweigh the real games by this factor.
_CERTAIN = 1e5
_LEAST_SHARE = 1e-6


class Pairing(NamedTuple):
    one: str
    other: str
    games: int
    wins: Estimate  # This is the share of the games that `one` won.


def rate(pairings: Sequence[Pairing], ladder: Mapping[str, float]) -> dict[str, Estimate]:
    """Bots of the `ladder` keep their ratings. Without any of them, the mean is `MIDDLE`.

    Results must link all the bots. Each pairing gets half a win a side, so that a clean sweep has
    a rating. The intervals come from fitting again to shares drawn from the pairings' intervals.
    """
    model = _Model(pairings, ladder)
    shares = np.array([pairing.wins.value for pairing in pairings])
    best = model.fit((shares * model.games + 0.5) / (model.games + 1))
    worth = np.array([independent_games(pairing.wins) for pairing in pairings])
    rng = np.random.default_rng(0)
    draws = rng.beta(shares * worth + 0.5, (1 - shares) * worth + 0.5, (_DRAWS, len(pairings)))
    fits = [model.fit(draw) for draw in draws.clip(_LEAST_SHARE, 1 - _LEAST_SHARE)]
    lows, highs = np.percentile(fits, [2.5, 97.5], axis=0).tolist()
    return {
        bot: Estimate(value, min(low, value), max(high, value))
        for bot, value, low, high in zip(model.bots, best.tolist(), lows, highs, strict=True)
    }


def independent_games(wins: Estimate) -> float:
    """Return the effective sample size: how many independent games give an interval this wide."""
    middle, error = (wins.low + wins.high) / 2, (wins.high - wins.low) / (2 * Z)
    return middle * (1 - middle) / error**2


class _Model:
    def __init__(self, pairings: Sequence[Pairing], ladder: Mapping[str, float]) -> None:
        self.bots = sorted({bot for pairing in pairings for bot in (pairing.one, pairing.other)})
        self.games = np.array([pairing.games for pairing in pairings], float)
        self._ones = [self.bots.index(pairing.one) for pairing in pairings]
        self._others = [self.bots.index(pairing.other) for pairing in pairings]
        self._fixed = [place for place, bot in enumerate(self.bots) if bot in ladder]
        self._fixed_ratings = np.array([ladder[self.bots[place]] for place in self._fixed])
        # choix cannot fix a rating, so we add many made-up games among the ladder's bots, with the
        # results that their ratings predict.
        odds = np.exp(np.subtract.outer(self._fixed_ratings, self._fixed_ratings) / POINTS_A_LOGIT)
        made_up = _CERTAIN * self.games.sum() * odds / (1 + odds)
        self._ladder_wins = np.zeros((len(self.bots), len(self.bots)))
        self._ladder_wins[np.ix_(self._fixed, self._fixed)] = made_up - np.diag(made_up.diagonal())

    def fit(self, shares: Vector) -> Vector:
        wins = self._ladder_wins.copy()
        wins[self._ones, self._others] += shares * self.games
        wins[self._others, self._ones] += (1 - shares) * self.games
        ratings: Vector = POINTS_A_LOGIT * choix.ilsr_pairwise_dense(
            wins, max_iter=10_000, tol=1e-4
        )
        if not self._fixed:
            return ratings + float(MIDDLE - ratings.mean())
        ratings += (self._fixed_ratings - ratings[self._fixed]).mean()
        ratings[self._fixed] = self._fixed_ratings
        return ratings
