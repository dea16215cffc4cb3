"""Ratings by openskill, one for each player and game. The bots are fixed marks on the scale."""

import math
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from openskill.models import PlackettLuce

from fruitbowl.games import CATALOGUE

if TYPE_CHECKING:
    from fruitbowl.tables.store.rows import Result, Total

SETTLED = 5  # rated games before a rating says whom somebody plays like
_MODEL = PlackettLuce()
_BOT_SIGMA = 1.0
_SPREAD = math.sqrt(2 * (_MODEL.beta**2 + _BOT_SIGMA**2))  # a lead that wins e times in e + 1
MIDDLE = 1000  # the rating of `medium`, as people see it
_POINTS_A_MU = 20
POINTS_A_LOGIT = _POINTS_A_MU * _SPREAD


class Skill(NamedTuple):
    mu: float
    sigma: float


@cache
def marks(game: str) -> dict[str, float]:
    """Each bot's place, weakest first, such that the model gives the ladder's measured odds."""
    places, place = {"random": 0.0}, 0.0
    for level, share in CATALOGUE[game].ladder.items():
        places[level] = place = place + _SPREAD * math.log(share / (1 - share))
    return {level: _MODEL.mu + it - places.get("medium", 0) for level, it in places.items()}


def rate(game: "Sequence[Result]", before: "Sequence[Total | None]") -> list[Skill | None]:
    """Each person's skill after the game. Winners beat the others, who are ranked by score."""
    if len(game) == 1 or game[0].marks:
        return [None] * len(game)
    teams = [
        [_MODEL.rating(marks(result.game)[result.bot], _BOT_SIGMA)] if result.bot
        else [_MODEL.rating(total.mu, total.sigma) if total else _MODEL.rating()]
        for result, total in zip(game, before, strict=True)
    ]  # fmt: skip
    standing = [(result.won, result.score or 0) for result in game]
    ranks = [float(sum(other > own for other in standing)) for own in standing]
    return [
        Skill(after.mu, after.sigma) if result.player else None
        for result, (after,) in zip(game, _MODEL.rate(teams, ranks=ranks), strict=True)
    ]


def shown(mu: float) -> int:
    """The number that people see: `medium` is 1000."""
    return round(MIDDLE + _POINTS_A_MU * (mu - _MODEL.mu))


def ladder_ratings(game: str) -> dict[str, int]:
    return {level: shown(mu) for level, mu in marks(game).items()}


def plays_like(game: str, mu: float) -> str:
    return min(marks(game), key=lambda level: abs(marks(game)[level] - mu))
