"""What a tournament showed."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from fruitbowl.bots.llm.usage import Usage
from fruitbowl.lab.intervals import Estimate
from fruitbowl.lab.report import Report
from fruitbowl.lab.tournament.ratings import Pairing, rate
from fruitbowl.tables.ratings import ladder_ratings


class Standings:
    """`bots` are in the order of their `ratings`. After a stop, some may have none."""

    def __init__(self, reports: Sequence[Report], seconds: float) -> None:
        self.reports, self.seconds = reports, seconds
        self.games = sum(report.games for report in reports)
        self.planned = sum(report.match.games for report in reports)
        played = [report for report in reports if report.games]
        self._wins = {
            pair: standing.wins
            for report in played
            for pair, standing in zip(
                (report.match.entries, report.match.entries[::-1]), report.entries, strict=True
            )
        }
        ladder = ladder_ratings(reports[0].match.game.name)
        ratings = rate(_linked(played), ladder) if played else {}
        self.ratings = dict(sorted(ratings.items(), key=lambda item: -item[1].value))
        self.fixed = [bot for bot in self.ratings if bot in ladder]
        entered = (bot for report in reports for bot in report.match.entries)
        self.bots = list(dict.fromkeys([*self.ratings, *entered]))

    @property
    def interrupted(self) -> bool:
        return self.games < self.planned

    @property
    def usage(self) -> dict[str, Usage]:
        """Each language model's counts, over all its pairings."""
        totals: dict[str, Usage] = {}
        for report in self.reports:
            for bot, usage in zip(report.match.entries, report.usage, strict=True):
                if usage:
                    totals[bot] = totals.get(bot, Usage()) + usage
        return totals

    def wins(self, bot: str, rival: str) -> Estimate | None:
        return self._wins.get((bot, rival))

    def to_dict(self) -> dict[str, Any]:
        pairings = [report.to_dict() for report in self.reports]
        settings = {name: pairings[0][name] for name in ("game", "options", "edition", "seed")}
        return {
            **settings,
            "bots": self.bots,
            "games": self.games,
            "interrupted": self.interrupted,
            "seconds": self.seconds,
            "ratings": {bot: round(rating.value, 1) for bot, rating in self.ratings.items()},
            "intervals": {
                bot: [round(rating.low, 1), round(rating.high, 1)]
                for bot, rating in self.ratings.items()
            },
            "fixed": self.fixed,
            "usage": {bot: asdict(usage) for bot, usage in self.usage.items()},
            "pairings": [
                {name: each[name] for name in each if name not in (*settings, "seconds")}
                for each in pairings
            ],
        }


def _linked(played: Sequence[Report]) -> list[Pairing]:
    """A stop can leave groups of bots that never met. Only the first bot's group is rated."""
    group = set(played[0].match.entries)
    for _ in played:
        for report in played:
            if group.intersection(report.match.entries):
                group.update(report.match.entries)
    return [
        Pairing(one, other, report.games, report.entries[0].wins)
        for report in played
        for one, other in [report.match.entries]
        if one in group
    ]
