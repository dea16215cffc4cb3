"""Ratings by openskill, one for each player and game. The bots' ratings are fixed, as anchors.

The Bradley-Terry model rates a game as a contest between each pair of its players, so from equal
ratings a better place never gains less.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from openskill.models import BradleyTerryFull

from fruitbowl.games import CATALOGUE

if TYPE_CHECKING:
    from fruitbowl.tables.store.rows import Result, Total

SETTLED = 5  # After this many rated games, a rating says which bot somebody plays like.
_MODEL = BradleyTerryFull()
_BOT_SIGMA = 1.0
# A player whose rating leads by this much has odds of e to 1 of winning.
_SPREAD = math.sqrt(2 * (_MODEL.beta**2 + _BOT_SIGMA**2))
MIDDLE = 1000  # People see this as the rating of `medium`.
_POINTS_A_MU = 20
POINTS_A_LOGIT = _POINTS_A_MU * _SPREAD


class Skill(NamedTuple):
    mu: float
    sigma: float


@cache
def anchor_ratings(game: str) -> dict[str, float]:
    """Each bot's rating, weakest first, such that the model gives the ladder's measured odds.

    A rung that has two names, such as `medium` and `level:6`, is here under both.
    """
    places, place = {"random": 0.0}, 0.0
    for rung in CATALOGUE[game].ladder:
        place += _SPREAD * math.log(rung.wins / (1 - rung.wins))
        places[rung.bot] = places[rung.numbered] = place
    return {level: _MODEL.mu + it - places.get("medium", 0) for level, it in places.items()}


def rate(game: "Sequence[Result]", before: "Sequence[Total | None]") -> list[Skill | None]:
    """Each player's skill after the game, or None where it stays as it was.

    Winners come first and leavers last, and the others are ranked by score. A player who had help
    can lose points but not gain them.
    """
    if game[0].unrated_reasons or game[0].game not in CATALOGUE:
        return [None] * len(game)
    anchors = anchor_ratings(game[0].game)
    first = _first_rating(game, anchors)
    teams = [
        [_MODEL.rating(anchors[result.bot], _BOT_SIGMA)] if result.bot
        else [_MODEL.rating(total.mu, total.sigma)] if total and total.mu is not None
        else [_MODEL.rating(first)]
        for result, total in zip(game, before, strict=True)
    ]  # fmt: skip
    means = [rating.mu for (rating,) in teams]
    places = [(0,) if it.has_left else (1, it.won, it.score or 0) for it in game]
    ranks = [float(sum(other > own for other in places)) for own in places]
    return [
        None
        if not result.player or (result.help and after.mu > mu)
        else Skill(after.mu, after.sigma)
        for result, mu, (after,) in zip(game, means, _MODEL.rate(teams, ranks=ranks), strict=True)
    ]


def _first_rating(game: "Sequence[Result]", anchors: dict[str, float]) -> float:
    """Whoever begins alone against a low rung starts level with it, and others with `medium`.

    From `medium`'s rating, a child's wins on the low rungs would count for nothing.
    """
    bots = [anchors[result.bot] for result in game if result.bot]
    return min(max(bots), _MODEL.mu) if bots and len(bots) == len(game) - 1 else _MODEL.mu


def shown(mu: float) -> int:
    """The number that people see: `medium` is 1000."""
    return round(MIDDLE + _POINTS_A_MU * (mu - _MODEL.mu))


def ladder_ratings(game: str) -> dict[str, int]:
    return {level: shown(mu) for level, mu in anchor_ratings(game).items()}


def plays_like(game: str, mu: float) -> str:
    return min(anchor_ratings(game), key=lambda level: abs(anchor_ratings(game)[level] - mu))
