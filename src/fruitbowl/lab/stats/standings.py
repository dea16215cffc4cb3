"""Rating the bots of a tournament from the reports of its matches."""

from collections.abc import Sequence

from fruitbowl.bots.level import ladder_rung_of
from fruitbowl.bots.llm.usage import MAX_RANDOM_SHARE, Usage
from fruitbowl.lab.stats import bradley_terry, plackett_luce
from fruitbowl.lab.stats.intervals import Estimate
from fruitbowl.lab.stats.report import Report
from fruitbowl.tables.history.ratings import ladder_ratings

_ANCHOR = "medium"


class Standings:
    """`bots` are in the order of their `ratings`. Those with none come last, and are `unrated`."""

    def __init__(self, reports: Sequence[Report]) -> None:
        self.reports = reports
        self.players = reports[0].match.game.players
        entered = list(dict.fromkeys(bot for report in reports for bot in report.seats))
        self.usage: dict[str, Usage] = {}
        for report in reports:
            for bot, usage in zip(report.seats, report.model_usage, strict=True):
                if usage:
                    self.usage[bot] = self.usage.get(bot, Usage()) + usage
        reasons = {bot: _too_random(it) for bot, it in self.usage.items() if it.is_largely_random}
        counted = [it for it in reports if it.games and reasons.keys().isdisjoint(it.seats)]
        ratings, fixed = self._rate(_linked(counted)) if counted else ({}, [])
        self.ratings = dict(sorted(ratings.items(), key=lambda item: -item[1].value))
        self.fixed = [bot for bot in self.ratings if bot in fixed]
        self.unrated = {
            bot: reasons.get(bot, "it has no games against a bot that could be rated")
            for bot in entered
            if bot not in ratings
        }
        self.bots = [*self.ratings, *self.unrated]

    def wins(self, bot: str, rival: str) -> Estimate | None:
        """A bot's share of the wins in its two-player match against a rival."""
        for report in self.reports:
            if report.games and report.seats in ([bot, rival], [rival, bot]):
                return report.entries[report.seats.index(bot)].wins
        return None

    def seats_taken(self, bot: str) -> list[tuple[int, float]]:
        """The games and the win rate of each seat that a bot had in any match."""
        return [
            (report.games, rate)
            for report in self.reports
            for name, rate in zip(report.seats, report.win_rate, strict=False)
            if name == bot
        ]

    def _rate(self, reports: Sequence[Report]) -> tuple[dict[str, Estimate], list[str]]:
        levels = {entry.level: entry.name for it in reports for entry in it.match.entries}
        if self.players == 2:
            scale = ladder_ratings(reports[0].game).items()
            ladder = {levels[level]: rating for level, rating in scale if level in levels}
            pairings = [
                bradley_terry.Pairing(it.seats[0], it.seats[1], it.games, it.entries[0].wins)
                for it in reports
            ]
            return bradley_terry.rate(pairings, ladder), list(ladder)
        # The built-in bots' ratings were measured with two players and do not hold at larger
        # tables, so only one bot anchors the scale.
        tables = [
            plackett_luce.TableRankings(
                it.seats,
                it.rankings,
                min(bradley_terry.independent_games(entry.wins) for entry in it.entries),
            )
            for it in reports
        ]
        rung = ladder_rung_of(reports[0].match.game.listing, _ANCHOR)
        anchor = levels.get(_ANCHOR) or (levels.get(rung.numbered) if rung else None)
        return plackett_luce.rate(tables, anchor), [anchor] if anchor else []


def _too_random(usage: Usage) -> str:
    return (
        f"{usage.random_moves / usage.moves:.0%} of its moves were made at random, as it gave no "
        f"usable reply, and the limit is {MAX_RANDOM_SHARE:.0%}"
    )


def _linked(played: Sequence[Report]) -> list[Report]:
    """A stop can leave groups of bots that never met. Only the first bot's group is rated."""
    group = set(played[0].seats)
    for _ in played:
        for report in played:
            if group.intersection(report.seats):
                group.update(report.seats)
    return [report for report in played if report.seats[0] in group]
