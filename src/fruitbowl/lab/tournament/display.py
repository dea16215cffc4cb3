"""A tournament's standings for people: in a terminal, and as one HTML page."""

from rich import box
from rich.console import Console
from rich.table import Table

from fruitbowl.lab import summary
from fruitbowl.lab.charts import Axis
from fruitbowl.lab.html_export import template
from fruitbowl.lab.summary import printable
from fruitbowl.lab.tournament.standings import Standings
from fruitbowl.tables.ratings import MIDDLE, POINTS_A_LOGIT

_METHOD = (
    "Bradley-Terry ratings, with 95% intervals. Each deal is played from both seats. "
    f"A lead of {POINTS_A_LOGIT:.0f} points wins 73% of games."
)


def show(standings: Standings) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(_heading(standings), style="bold")
    console.print(_setup(standings))
    pairings = [["Pairing", "Games", "Wins of the first"], *_pairings(standings)]
    for header, *rows in (_ratings(standings), pairings):
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
        for title in header:
            table.add_column(title, overflow="fold")
        for row in rows:
            table.add_row(*row)
        console.print(table)
    for line in _findings(standings):
        console.print(line)
    console.print(_METHOD, style="dim")


def to_html(standings: Standings) -> str:
    bounds = [bound for rating in standings.ratings.values() for bound in rating] or [MIDDLE]
    return template("tournament/page.html").render(
        standings=standings,
        summary=summary,
        title=_heading(standings),
        setup=_setup(standings),
        findings=_findings(standings),
        ratings=_ratings(standings),
        axis=Axis.over(min(bounds), max(bounds), 10),
        method=_METHOD,
    )


def _heading(standings: Standings) -> str:
    title = standings.reports[0].match.game.listing.title
    return f"{title}: a tournament of {len(standings.bots)} bots"


def _setup(standings: Standings) -> str:
    first = standings.reports[0]
    return f"{summary.setup(first)}, {first.match.games:,} games a pairing"


def _ratings(standings: Standings) -> list[list[str]]:
    """The titles of the columns, and a row for each bot."""
    rows = [["Bot", "Rating", "95% interval"]]
    for bot in standings.bots:
        cells = ["–", "too few games"]
        if rating := standings.ratings.get(bot):
            interval = f"{rating.low:.0f} to {rating.high:.0f}"
            cells = [f"{rating.value:.0f}", "fixed" if bot in standings.fixed else interval]
        rows.append([printable(bot), *cells])
    return rows


def _pairings(standings: Standings) -> list[list[str]]:
    games = {frozenset(report.match.entries): report.games for report in standings.reports}
    return [
        [
            f"{printable(bot)} against {printable(rival)}",
            f"{games[frozenset((bot, rival))]:,}",
            summary.percent(wins) if (wins := standings.wins(bot, rival)) else "–",
        ]
        for place, bot in enumerate(standings.bots, 1)
        for rival in standings.bots[place:]
    ]


def _findings(standings: Standings) -> list[str]:
    lines = []
    if standings.interrupted:
        lines.append(f"Interrupted after {standings.games:,} of {standings.planned:,} games.")
    if standings.fixed:
        names = ", ".join(standings.fixed)
        lines.append(f"The ladder is the fixed scale, so no result moves these ratings: {names}.")
    elif standings.ratings:
        lines.append(
            f"No bot of the ladder is rated, so the ratings average {MIDDLE} and hold only among "
            "these bots. Add medium to --bots for the fixed scale."
        )
    for bot in standings.ratings:
        shares = {wins.value for rival in standings.bots if (wins := standings.wins(bot, rival))}
        if bot not in standings.fixed and shares in ({0}, {1}):
            did, side = ("won", "higher") if shares == {1} else ("lost", "lower")
            lines.append(f"{printable(bot)} {did} every game: its true rating may be far {side}.")
    return lines + [f"{printable(bot)}: {usage}." for bot, usage in standings.usage.items()]
