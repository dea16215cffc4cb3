"""Results as HTML that needs no other file and no script: a whole page, or a notebook's part."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from fruitbowl.lab.output import summary
from fruitbowl.lab.output.charts import Axis, Curves, Histograms, IntervalChart, sweep_curves
from fruitbowl.lab.output.summary import SimulationReports, TextReport
from fruitbowl.lab.output.tournament_summary import TournamentSummary
from fruitbowl.lab.stats.report import Standing
from fruitbowl.tables.history.ratings import MIDDLE


@cache
def _template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader("fruitbowl.lab.output"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return environment.get_template(name)


def fragment(report: TextReport, *curves: Curves) -> str:
    return _template("fragment.html").render(report=report, curves=curves)


def simulation_fragment(study: SimulationReports) -> str:
    return fragment(summary.simulation_report(study), *sweep_curves(study))


def simulation_page(study: SimulationReports) -> str:
    reports = {} if study.sweep else study.reports
    played = {summary.printable(label): it for label, it in reports.items() if it.games}
    bots, seats = summary.entry_names(study.first), summary.seat_names(study.first)
    rates, spreads = {}, {}
    if played and len(seats) > 1:
        rates["Wins by bot"] = _interval_chart(bots, [it.entries for it in played.values()])
        rates["Wins by seat"] = _interval_chart(seats, [it.by_seat for it in played.values()])
    if played:
        spreads["Decisions in a game"] = Histograms.of(
            {label: report.lengths for label, report in played.items()}
        )
        spreads["Final score"] = Histograms.of(
            {
                f"{bot}, {label}" if len(played) > 1 else bot: report.scores[entry]
                for entry, bot in enumerate(bots)
                for label, report in played.items()
            }
        )
    return _template("simulation.html").render(
        report=summary.simulation_report(study),
        series=list(played),
        curves=sweep_curves(study),
        rates=rates,
        spreads=spreads,
    )


def tournament_page(tournament: TournamentSummary) -> str:
    standings = tournament.standings
    bounds = [bound for rating in standings.ratings.values() for bound in rating] or [MIDDLE]
    return _template("tournament.html").render(
        report=tournament.tables(),
        standings=standings,
        summary=summary,
        axis=Axis.over(min(bounds), max(bounds), 10),
    )


def _interval_chart(names: list[str], series: list[list[Standing]]) -> IntervalChart:
    return IntervalChart.of(
        {name: [standings[row].wins for standings in series] for row, name in enumerate(names)}
    )
