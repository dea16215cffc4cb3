"""A tournament's standings as rows of text."""

from collections.abc import Iterator
from dataclasses import dataclass

from fruitbowl.lab.output import summary
from fruitbowl.lab.output.summary import TextReport, printable
from fruitbowl.lab.stats.standings import Standings
from fruitbowl.tables.history.ratings import MIDDLE, POINTS_A_LOGIT

_PAIRS_METHOD = (
    "Bradley-Terry ratings, with 95% intervals. Each deal is played from both seats. "
    f"A lead of {POINTS_A_LOGIT:.0f} points wins 73% of games."
)
_TABLES_METHOD = (
    "Plackett-Luce ratings from the finishing orders, with 95% intervals. Each deal is played from "
    f"every seating. With a lead of {POINTS_A_LOGIT:.0f} points a bot is ahead in 73% of games."
)
_MANY_TIES = 0.25


@dataclass(frozen=True)
class TournamentSummary:
    standings: Standings
    stop_reason: str | None

    def tables(self) -> TextReport:
        standings, first = self.standings, self.standings.reports[0]
        in_pairs = standings.players == 2
        sizes = " or ".join(f"{n:,}" for n in sorted({it.match.games for it in standings.reports}))
        unit = "pairing" if in_pairs else f"table of {standings.players}"
        return TextReport(
            f"{first.match.game.listing.title}: a tournament of {len(standings.bots)} bots",
            f"{summary.describe_settings(first)}, {sizes} games a {unit}",
            [self._ratings(), self._pairings() if in_pairs else self._larger_tables()],
            [*summary.progress(standings.reports, self.stop_reason), *self._findings()],
            [_PAIRS_METHOD if in_pairs else _TABLES_METHOD, *summary.versions(standings.reports)],
        )

    def _ratings(self) -> list[list[str]]:
        rows, standings = [["Bot", "Rating", "95% interval"]], self.standings
        for bot in standings.bots:
            usage = standings.usage.get(bot)
            cells = ["–", "too random" if usage and usage.is_largely_random else "too few games"]
            if rating := standings.ratings.get(bot):
                interval = f"{rating.low:.0f} to {rating.high:.0f}"
                cells = [f"{rating.value:.0f}", "fixed" if bot in standings.fixed else interval]
            rows.append([printable(bot), *cells])
        return rows

    def _pairings(self) -> list[list[str]]:
        standings = self.standings
        games = {frozenset(report.seats): report.games for report in standings.reports}
        rows = [
            [
                f"{printable(bot)} against {printable(rival)}",
                f"{games[frozenset((bot, rival))]:,}",
                summary.percent(wins) if (wins := standings.wins(bot, rival)) else "–",
            ]
            for place, bot in enumerate(standings.bots, 1)
            for rival in standings.bots[place:]
        ]
        return [["Pairing", "Games", "Wins of the first"], *rows]

    def _larger_tables(self) -> list[list[str]]:
        rows = [
            [
                ", ".join(map(printable, report.seats)),
                f"{report.games:,}",
                ", ".join(f"{rate:.1%}" for rate in report.win_rate) or "–",
            ]
            for report in self.standings.reports
        ]
        return [["Table", "Games", "Wins of each"], *rows]

    def _findings(self) -> Iterator[str]:
        standings = self.standings
        if standings.fixed:
            names = ", ".join(map(printable, standings.fixed))
            yield f"The scale is fixed, so no result moves these ratings: {names}."
        elif standings.ratings:
            yield (
                f"No bot with a fixed rating is rated, so the ratings average {MIDDLE} and hold "
                "only among these bots. Add medium to --bots for the fixed scale."
            )
        for bot in standings.ratings:
            shares = {rate for _, rate in standings.seats_taken(bot)}
            if bot not in standings.fixed and shares in ({0}, {1}):
                did, side = ("won", "higher") if shares == {1} else ("lost", "lower")
                yield f"{printable(bot)} {did} every game: its true rating may be far {side}."
        tied = max(standings.reports, key=lambda report: report.shared / (report.games or 1))
        if tied.games >= 20 and tied.shared > _MANY_TIES * tied.games:
            yield (
                f"{tied.shared:,} of {tied.games:,} games among "
                f"{', '.join(map(printable, tied.seats))} were tied, so these rules barely tell "
                "them apart. docs/lab.md names a benchmark setting for each game."
            )
        for bot, usage in standings.usage.items():
            yield f"{printable(bot)}: {usage}."
            if usage.is_largely_random:
                yield f"{printable(bot)} has no rating: {standings.unrated[bot]}."
