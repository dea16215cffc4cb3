"""A report's figures as rows of text, with one column for each set of rules compared.

The terminal's table and the HTML page both show these.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from fruitbowl.engine.errors import quoted
from fruitbowl.lab.intervals import Estimate
from fruitbowl.lab.report import Report

Study = Mapping[str, Report]
"""Reports of the same entries on the same seeds, by label, the baseline first."""

BASELINE = "baseline"


@dataclass(frozen=True)
class RowGroup:
    title: str
    rows: list[tuple[str, list[str]]]


def to_dict(study: Study) -> dict[str, Any]:
    (_, baseline), *variants = study.items()
    compared = [{"label": label, **report.to_dict()} for label, report in variants]
    return {**baseline.to_dict(), "compared": compared}


def first(study: Study) -> Report:
    return next(iter(study.values()))


def printable(text: str) -> str:
    return quoted(text, 80)[1:-1]


def entry_names(report: Report) -> list[str]:
    """Number the entries that would look alike."""
    entries = report.match.entries
    return [
        printable(name) + (f" #{entries[:place].count(name) + 1}" * (entries.count(name) > 1))
        for place, name in enumerate(entries)
    ]


def seat_names(report: Report) -> list[str]:
    return [f"seat {seat}" for seat in range(report.match.game.players)]


def heading(report: Report) -> str:
    names = entry_names(report)
    between = " against " if len(names) == 2 else ", "
    return f"{report.match.game.listing.title}: {between.join(names)}"


def setup(report: Report) -> str:
    game = report.match.game
    defaults = game.listing.Options().to_dict()
    changed = [
        f"{name}={str(value).lower()}"
        for name, value in game.options.to_dict().items()
        if value != defaults[name]
    ]
    parts = [f"{printable(game.edition.name)} edition", *(changed or ["published rules"])]
    return ", ".join([*parts, f"seed {report.match.seed}"])


def sections(study: Study) -> list[RowGroup]:
    def row(name: str, cell: Callable[[Report], str]) -> tuple[str, list[str]]:
        return name, [cell(report) if report.games else "–" for report in study.values()]

    def each(names: list[str], cell: Callable[[Report, int], str]) -> list[tuple[str, list[str]]]:
        def at(index: int) -> Callable[[Report], str]:
            return lambda report: cell(report, index)

        return [row(name, at(index)) for index, name in enumerate(names)]

    entries, seats = entry_names(first(study)), seat_names(first(study))
    contest = [
        RowGroup("Wins by bot", each(entries, lambda r, i: percent(r.entries[i].wins))),
        RowGroup("Wins by seat", each(seats, lambda r, i: percent(r.seats[i].wins))),
    ]
    games = [
        row("played", lambda r: f"{r.games:,}"),
        row("shared wins", lambda r: f"{r.shared:,} ({r.shared / r.games:.1%})"),
        row("cut off", lambda r: f"{r.stopped:,} ({r.stopped / r.games:.1%})"),
        row("decisions, mean", lambda r: f"{r.decisions / r.games:,.1f}"),
        row("decisions, middle 90%", lambda r: f"{r.length(0.05):,} to {r.length(0.95):,}"),
        row("seconds", lambda r: f"{r.seconds:,.2f}"),
    ]
    return [
        *(contest if len(seats) > 1 else ()),
        RowGroup("Mean score", each(entries, lambda r, i: points(r.entries[i].score))),
        RowGroup("Games", games),
    ]


def percent(rate: Estimate) -> str:
    digits = 1 if rate.high - rate.low > 0.005 else 2
    value, low, high = (f"{100 * bound:.{digits}f}" for bound in rate)
    return f"{value}% ({low} to {high})"


def points(score: Estimate) -> str:
    value, low, high = (f"{bound:.1f}" for bound in score)
    return f"{value} (too few games)" if None in score.bounds else f"{value} ({low} to {high})"


def findings(study: Study) -> list[str]:
    """Say only what the intervals bear out."""
    lines = []
    for label, report in study.items():
        prefix = f"{printable(label)}: " if len(study) > 1 else ""
        if report.interrupted:
            lines.append(f"{prefix}Interrupted after {report.games:,} of {report.match.games:,}.")
        if len(report.seats) > 1:
            lines.append(prefix + _fairness(report))
        models = zip(entry_names(report), report.usage, strict=True)
        lines += [f"{prefix}{name}: {usage}." for name, usage in models if usage]
    return lines


def _fairness(report: Report) -> str:
    fair = 1 / len(report.seats)
    seats = list(enumerate(standing.wins for standing in report.seats))
    clear = [(seat, wins) for seat, wins in seats if not wins.low <= fair <= wins.high]
    if not clear:
        bound = max(max(wins.high - fair, fair - wins.low) for _, wins in seats)
        return f"No seat is clearly off its fair share; any edge is under {_points_of(bound)}."
    seat, wins = max(clear, key=lambda pair: round(pair[1].value - fair, 9))
    edge, side = abs(wins.value - fair), "above" if wins.value > fair else "below"
    return f"Seat {seat} wins {_points_of(edge)} {side} its fair share of {fair:.1%}."


def _points_of(rate: float) -> str:
    return f"{100 * rate:.2g} points" if rate < 0.1 else f"{100 * rate:.0f} points"


METHOD = "Brackets are 95% intervals. Each deal is played once from every seating; seat 0 starts."
