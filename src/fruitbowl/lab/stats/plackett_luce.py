"""Plackett-Luce ratings from the finishing orders at tables of three or more.

The model picks the winner with a chance in proportion to its strength, then the second among the
rest, and so on. With two players it is Bradley-Terry. choix fits it only to a list of single
rankings; ties and a thousand fits for the intervals need weights, so this is Hunter's MM update.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fruitbowl.lab.stats.intervals import Estimate
from fruitbowl.tables.history.ratings import MIDDLE, POINTS_A_LOGIT

Floats = NDArray[np.float64]
Places = tuple[int, ...]

_DRAWS = 1000
_MAX_ROUNDS = 10_000


class TableRankings(NamedTuple):
    bots: Sequence[str]
    # This counts the games with each finishing order. A key holds the place of each of `bots`.
    rankings: Mapping[Places, int]
    # This is the effective sample size, since games of one deal share their luck.
    independent_games: float


def rate(tables: Sequence[TableRankings], anchor: str | None) -> dict[str, Estimate]:
    """The `anchor` is rated `MIDDLE`, or else the mean is. Results must link all the bots.

    Each table gets one more game in which all tie, so that a clean sweep has a rating. The
    intervals come from fitting again to randomly weighted games (a Bayesian bootstrap).
    """
    bots = sorted({bot for table in tables for bot in table.bots})
    rng = np.random.default_rng(0)
    # Row 0 holds the real games, and each other row holds one bootstrap sample.
    picked = np.zeros((1 + _DRAWS, len(bots)))
    picks_among: dict[tuple[int, ...], Floats] = defaultdict(lambda: np.zeros(1 + _DRAWS))
    for table in tables:
        indices = [bots.index(bot) for bot in table.bots]
        rankings = [*sorted(table.rankings.items()), ((0,) * len(indices), 1)]
        counts = np.array([games for _, games in rankings], float)
        share = min(1.0, table.independent_games / counts.sum())
        draws = rng.dirichlet(np.maximum(counts * share, 1e-3), _DRAWS) * counts.sum()
        for (places, _), weights in zip(rankings, np.vstack([counts, draws]).T, strict=True):
            for (pick, among), chance in _picks(places, indices).items():
                picked[:, pick] += chance * weights
                picks_among[among] += chance * weights
    members = np.array([np.bincount(among, minlength=len(bots)) for among in picks_among], float)
    fits = POINTS_A_LOGIT * _fit(picked + 1e-9, np.array(list(picks_among.values())).T, members)
    if anchor:
        fits -= fits[:, [bots.index(anchor)]]
    fits += MIDDLE
    lows, highs = np.percentile(fits[1:], [2.5, 97.5], axis=0).tolist()
    return {
        bot: Estimate(value, min(low, value), max(high, value))
        for bot, value, low, high in zip(bots, fits[0].tolist(), lows, highs, strict=True)
    }


def _picks(places: Places, bots: Sequence[int]) -> dict[tuple[int, tuple[int, ...]], float]:
    """Who was picked among whom in one game. Each order of tied bots is as likely."""
    orders = list(_orders(places, bots))
    chances: dict[tuple[int, tuple[int, ...]], float] = defaultdict(float)
    for order in orders:
        for place in range(len(order) - 1):
            chances[order[place], tuple(sorted(order[place:]))] += 1 / len(orders)
    return chances


def _orders(places: Places, bots: Sequence[int]) -> Iterator[list[int]]:
    ties = [
        [bot for bot, own in zip(bots, places, strict=True) if own == place]
        for place in sorted(set(places))
    ]
    for parts in product(*map(permutations, ties)):
        yield [bot for part in parts for bot in part]


def _fit(picked: Floats, picks_among: Floats, members: Floats) -> Floats:
    """The logarithms of the strengths, with a mean of 0 in each row."""
    logs, change = np.zeros_like(picked), math.inf
    for _ in range(_MAX_ROUNDS):
        if change < 1e-6:
            break
        after = np.log(picked / ((picks_among / (np.exp(logs) @ members.T)) @ members))
        after -= after.mean(axis=1, keepdims=True)
        logs, change = after, float(np.abs(after - logs).max())
    return logs
