"""A study as CSV: one figure a row, ready for a pivot table or a data frame."""

import csv
import io
from collections.abc import Iterator

from fruitbowl.lab.output import summary
from fruitbowl.lab.output.summary import SimulationReports
from fruitbowl.lab.stats.report import Report

COLUMNS = ("rules", "subject", "name", "measure", "value", "low", "high")


def to_csv(study: SimulationReports) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for label, report in study.reports.items():
        writer.writerows(map(_escape_formula, (label, *row)) for row in _rows(report))
    return text.getvalue()


def _rows(report: Report) -> Iterator[tuple[object, ...]]:
    groups = (
        ("bot", summary.entry_names(report), report.entries),
        ("seat", range(len(report.seats)), report.by_seat),
    )
    for subject, names, standings in groups:
        for name, standing in zip(names, standings, strict=False):
            yield subject, name, "win_rate", *standing.wins
            yield subject, name, "score", standing.score.value, *standing.score.bounds
    figures = report.to_dict()
    for name, usage in zip(summary.entry_names(report), figures["usage"], strict=True):
        for measure, count in (usage or {}).items():
            yield "bot", name, measure, count, "", ""
    for measure in ("seed", "games", "resumed", "decisions", "seconds", "stopped", "shared"):
        yield "match", "", measure, figures[measure], "", ""
    for measure, value in (figures["length"] or {}).items():
        yield "match", "", f"length_{measure}", value, "", ""
    yield "version", "", "fruitbowl", report.versions["fruitbowl"], "", ""
    yield "version", "", "edition", report.versions["edition"], "", ""
    for level, version in report.versions["bots"].items():
        yield "version", level, "bot", version, "", ""


def _escape_formula(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    text = summary.printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
