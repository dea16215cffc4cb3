"""Adding one game at a time to players' totals, best scores and ratings."""

from collections.abc import Iterable, Sequence

from fruitbowl.tables.history import ratings
from fruitbowl.tables.store.rows import BestScore, Result, Total


def rival_of(result: Result) -> str | None:
    return f"bot {result.bot}" if result.bot else result.player


class RunningTotals:
    def __init__(self, totals: Iterable[Total] = (), bests: Iterable[BestScore] = ()) -> None:
        self.totals = {(it.player, it.game, it.rival): it for it in totals}
        self.bests = {(it.player, it.game, it.rules): it for it in bests}

    def count(self, game: Sequence[Result]) -> list[Result]:
        """Add a game, and give its results with the new ratings in them."""
        before = [self.totals.get((it.player or "", it.game, "")) for it in game]
        rated = []
        for result, skill in zip(game, ratings.rate(game, before), strict=True):
            if result.player:
                self._add_to_totals(result.player, result, game, skill)
                self._add_to_bests(result.player, result, solo=len(game) == 1)
            rated.append(result._replace(rating=skill and skill.mu))
        return rated

    def _add_to_totals(
        self, player: str, own: Result, game: Sequence[Result], skill: ratings.Skill | None
    ) -> None:
        others = [result for result in game if result is not own and own.is_decided]
        for rival in {"", *filter(None, map(rival_of, others))} - {player}:
            winners = (it.won for it in others if rival in ("", rival_of(it)))
            lost = own.is_decided and not own.won and (own.has_left or any(winners))
            total = self.totals.get((player, own.game, rival)) or Total(player, own.game, rival)
            total = total._replace(
                played=total.played + 1, won=total.won + own.won, lost=total.lost + lost
            )
            if skill and not rival:
                total = total._replace(rated=total.rated + 1, mu=skill.mu, sigma=skill.sigma)
            self.totals[player, own.game, rival] = total

    def _add_to_bests(self, player: str, own: Result, solo: bool) -> None:
        """Hints spoil a best score, except in a solo game, where nobody else is beaten by it."""
        aided = "takeback" in own.unrated_reasons.split() or (own.help and not solo)
        if own.score is None or aided or not own.is_own_work:
            return
        key = player, own.game, own.rules
        if key not in self.bests or own.score > self.bests[key].score:
            self.bests[key] = BestScore(*key, own.score)
