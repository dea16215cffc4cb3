"""A simulation's figures as rows of text, with one column for each set of rules.

The terminal, the HTML page and a notebook all show these.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fruitbowl.bots.versions import describe_versions
from fruitbowl.engine.errors import quoted
from fruitbowl.lab.stats.intervals import Estimate
from fruitbowl.lab.stats.report import Report

_METHOD = "Brackets are 95% intervals. Each deal is played once from every seating; seat 0 starts."


@dataclass(frozen=True)
class TextReport:
    heading: str
    setup: str
    tables: list[list[list[str]]]
    """The first row of each holds the titles. A row of one cell heads the rows below it."""
    findings: list[str]
    footer: list[str]


@dataclass(frozen=True)
class SimulationReports:
    """Reports of the same bots on the same seeds, by label, with the baseline first."""

    reports: Mapping[str, Report]
    sweep: Mapping[str, Any] | None = None
    stop_reason: str | None = None

    @property
    def first(self) -> Report:
        return next(iter(self.reports.values()))

    @property
    def largest(self) -> Report:
        """The report with the most players."""
        return max(self.reports.values(), key=lambda report: len(report.seats))


def simulation_report(study: SimulationReports) -> TextReport:
    names, reports = entry_names(study.largest), list(study.reports.values())
    between = " against " if len(names) == 2 else ", "
    labels = [printable(label) if len(reports) > 1 else "" for label in study.reports]
    return TextReport(
        f"{study.first.match.game.listing.title}: {between.join(names)}",
        describe_settings(study.first),
        [[["", *labels], *_rows(study)]],
        [*progress(reports, study.stop_reason), *_findings(study)],
        [_METHOD, *versions(reports)],
    )


def printable(text: str) -> str:
    return quoted(text, 80)[1:-1]


def entry_names(report: Report) -> list[str]:
    """Number the entries that would look alike."""
    entries = report.seats
    return [
        printable(name) + (f" #{entries[:place].count(name) + 1}" * (entries.count(name) > 1))
        for place, name in enumerate(entries)
    ]


def seat_names(report: Report) -> list[str]:
    return [f"seat {seat}" for seat in range(report.match.game.players)]


def describe_settings(report: Report) -> str:
    game = report.match.game
    defaults = game.listing.Options().to_dict()
    changed = [
        f"{name}={str(value).lower()}"
        for name, value in game.options.to_dict().items()
        if value != defaults[name]
    ]
    parts = [f"{printable(game.edition.name)} edition", *(changed or ["published rules"])]
    return ", ".join([*parts, f"seed {report.match.seed}"])


def progress(reports: Sequence[Report], stop_reason: str | None) -> Iterator[str]:
    """Say where the games came from, and whether any are missing."""
    games, planned = sum(it.games for it in reports), sum(it.match.games for it in reports)
    if games < planned:
        yield f"Interrupted after {games:,} of {planned:,} games. {stop_reason or ''}".strip()
    if any(report.match.has_resume_file for report in reports):
        resumed = sum(report.resumed for report in reports)
        yield f"{resumed:,} of the {games:,} games came from the resume file."


def versions(reports: Sequence[Report]) -> list[str]:
    """A line for each edition."""
    levels = [entry.level for report in reports for entry in report.match.entries if entry.level]
    return list(dict.fromkeys(describe_versions(report.versions, levels) for report in reports))


def _rows(study: SimulationReports) -> Iterator[list[str]]:
    def row(name: str, cell: Callable[[Report], str], index: int = 0) -> list[str]:
        reports = study.reports.values()
        return [f"  {name}", *(cell(it) if index < len(it.entries) else "–" for it in reports)]

    def each(names: list[str], cell: Callable[[Report, int], str]) -> list[list[str]]:
        def at(index: int) -> Callable[[Report], str]:
            return lambda report: cell(report, index)

        return [row(name, at(index), index) for index, name in enumerate(names)]

    def middle(report: Report) -> str:
        return "{p5:,} to {p95:,}".format_map(report.length or {})

    entries, seats = entry_names(study.largest), seat_names(study.largest)
    if len(seats) > 1:
        yield ["Wins by bot"]
        yield from each(entries, lambda report, at: percent(report.entries[at].wins))
        yield ["Wins by seat"]
        yield from each(seats, lambda report, at: percent(report.by_seat[at].wins))
    yield ["Mean score"]
    yield from each(entries, lambda report, at: format_score(report.entries[at].score))
    yield ["Games"]
    yield row("played", lambda it: f"{it.games:,}")
    yield row("shared wins", lambda it: f"{it.shared:,} ({it.shared / it.games:.1%})")
    yield row("cut off", lambda it: f"{it.stopped:,} ({it.stopped / it.games:.1%})")
    yield row("decisions, mean", lambda it: f"{it.decisions / it.games:,.1f}")
    yield row("decisions, middle 90%", middle)
    yield row("seconds", lambda it: f"{it.seconds:,.2f}")


def percent(rate: Estimate) -> str:
    digits = 1 if rate.high - rate.low > 0.005 else 2
    value, low, high = (f"{100 * bound:.{digits}f}" for bound in rate)
    return f"{value}% ({low} to {high})"


def format_score(score: Estimate) -> str:
    value, low, high = (f"{bound:.1f}" for bound in score)
    return f"{value} (too few games)" if None in score.bounds else f"{value} ({low} to {high})"


def _findings(study: SimulationReports) -> Iterator[str]:
    """State the conclusions that the confidence intervals support."""
    for label, report in study.reports.items():
        prefix = f"{printable(label)}: " if len(study.reports) > 1 else ""
        if len(report.by_seat) > 1:
            yield prefix + _fairness(report)
        for name, usage in zip(entry_names(report), report.model_usage, strict=True):
            if usage:
                yield f"{prefix}{name}: {usage}."
            if usage and usage.is_largely_random:
                yield f"{prefix}So many moves were random that these are not the wins of {name}."


def _fairness(report: Report) -> str:
    fair = 1 / len(report.seats)
    seats = list(enumerate(standing.wins for standing in report.by_seat))
    clear = [(seat, wins) for seat, wins in seats if not wins.low <= fair <= wins.high]
    if not clear:
        bound = max(max(wins.high - fair, fair - wins.low) for _, wins in seats)
        return f"No seat is clearly off its fair share; any edge is under {_points_of(bound)}."
    seat, wins = max(clear, key=lambda pair: round(pair[1].value - fair, 9))
    edge, side = abs(wins.value - fair), "above" if wins.value > fair else "below"
    return f"Seat {seat} wins {_points_of(edge)} {side} its fair share of {fair:.1%}."


def _points_of(rate: float) -> str:
    return f"{100 * rate:.2g} points" if rate < 0.1 else f"{100 * rate:.0f} points"
