"""The lab in a terminal: a progress bar, Ctrl-C, and the tables of results."""

import io
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout

from rich import box
from rich.console import Console, RenderableType
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from fruitbowl.lab.output import summary
from fruitbowl.lab.output.charts import Curves, sweep_curves
from fruitbowl.lab.output.summary import SimulationReports, TextReport
from fruitbowl.lab.play.monitor import STOP_SIGNALS, Monitor

_PLOT_WIDTH = 36
_PLOT_MARKS = "ABCDEF"


@contextmanager
def progress_bar() -> Iterator[Monitor]:
    """Show progress on standard error, where a bot's prints go too.

    The first Ctrl-C or SIGTERM stops play at the end of a deal. The second does not wait for that.
    """
    monitor = Monitor()
    first_signal: float | None = None

    def interrupt(stop: int, _: object) -> None:
        nonlocal first_signal
        if first_signal is None:
            first_signal = time.monotonic()
            monitor.stop()
        # `timeout` sends one SIGTERM twice: to the process, and then to its group.
        elif stop == signal.SIGINT or time.monotonic() > first_signal + 1:
            raise KeyboardInterrupt

    before = {stop: signal.signal(stop, interrupt) for stop in STOP_SIGNALS}
    try:
        with _Bar(monitor), redirect_stdout(sys.stderr):
            yield monitor
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)


class _Bar(Progress):
    def __init__(self, monitor: Monitor) -> None:
        self.monitor = monitor
        console = Console(stderr=True)
        super().__init__(
            "{task.description}",
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            console=console,
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
            disable=not console.is_terminal,
        )
        self.add_task("", total=None)

    def get_renderables(self) -> Iterable[RenderableType]:
        played = self.monitor.played
        doing = "Playing" if played else "Getting ready (the first run compiles)"
        if self.monitor.stopped:
            doing = "Stopping (Ctrl-C again: at once)"
        for task in self.task_ids:
            self.update(task, total=self.monitor.total or None, completed=played, description=doing)
        return super().get_renderables()


def show(parts: Iterable[RenderableType], console: Console | None = None) -> None:
    for part in parts:
        (console or Console()).print(part, markup=False, emoji=False, highlight=False)


def as_text(parts: Iterable[RenderableType]) -> str:
    text = io.StringIO()
    show(parts, Console(file=text, width=100, force_terminal=False, force_jupyter=False))
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def report_renderables(report: TextReport, *charts: RenderableType) -> Iterator[RenderableType]:
    yield Text(report.heading, "bold")
    yield Text(report.setup)
    for header, *rows in report.tables:
        table = Table(box=box.SIMPLE_HEAD, show_header=any(header), pad_edge=False)
        for title in header:
            table.add_column(Text(title), overflow="fold")
        for row in rows:
            is_title = len(row) == 1
            table.add_row(*map(Text, row), style="bold" if is_title else None)
        yield table
    yield from charts
    yield from map(Text, report.findings)
    yield from (Text(line, "dim") for line in report.footer)


def simulation_renderables(study: SimulationReports) -> Iterator[RenderableType]:
    return report_renderables(summary.simulation_report(study), *map(_plot, sweep_curves(study)))


def _plot(curves: Curves) -> Table:
    """Plot curves as text, with a row for each value of the sweep and a letter for each curve."""
    axis, marks = curves.axis, dict(zip(curves.series, _PLOT_MARKS, strict=False))
    low, high = curves.tick_label(axis.low), curves.tick_label(axis.high)
    key = ", ".join(f"{mark}: {name}" for name, mark in marks.items())
    table = Table(box=None, pad_edge=False, caption=Text(f"{key}\n"), caption_justify="left")
    table.add_column(Text(curves.title))
    table.add_column(low + high.rjust(_PLOT_WIDTH + 1 - len(low)), no_wrap=True)
    for index, value in enumerate(curves.values):
        line = ["."] * (_PLOT_WIDTH + 1)
        for name, points in curves.series.items():
            if point := points[index]:
                place = round(_PLOT_WIDTH * axis.fraction(point.value))
                line[place] = marks[name] if line[place] == "." else "*"
        table.add_row(Text(f"{curves.name}={value}"), "".join(line))
    return table
