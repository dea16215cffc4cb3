"""A study as one HTML page that needs no other file, and no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from fruitbowl.lab import summary
from fruitbowl.lab.charts import Histograms, IntervalChart
from fruitbowl.lab.report import Standing
from fruitbowl.lab.summary import Study


def template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader("fruitbowl", "lab"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return environment.get_template(name)


def to_html(study: Study) -> str:
    baseline = summary.first(study)
    played = {summary.printable(label): report for label, report in study.items() if report.games}
    bots, seats = summary.entry_names(baseline), summary.seat_names(baseline)
    rates, spreads = {}, {}
    if played and len(seats) > 1:
        rates["Wins by bot"] = _interval_chart(bots, [report.entries for report in played.values()])
        rates["Wins by seat"] = _interval_chart(seats, [report.seats for report in played.values()])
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
    return template("page.html").render(
        title=summary.heading(baseline),
        summary=summary,
        study=study,
        baseline=baseline,
        series=list(played),
        rates=rates,
        spreads=spreads,
    )


def _interval_chart(names: list[str], series: list[list[Standing]]) -> IntervalChart:
    return IntervalChart.of(
        {name: [standings[row].wins for standings in series] for row, name in enumerate(names)}
    )
