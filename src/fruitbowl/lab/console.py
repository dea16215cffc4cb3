"""The lab in a terminal: a progress bar, Ctrl-C, and the table of results."""

import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout

from rich import box
from rich.console import Console, RenderableType
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from fruitbowl.lab import summary
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.summary import Study


@contextmanager
def progress_bar(games: int) -> Iterator[Monitor]:
    """Show progress on standard error, where a bot's prints go too.

    The first Ctrl-C stops play at the end of a deal. The second does not wait for that.
    """
    monitor = Monitor()

    def interrupt(*_: object) -> None:
        monitor.stop()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        with _Bar(monitor, games), redirect_stdout(sys.stderr):
            yield monitor
    finally:
        signal.signal(signal.SIGINT, before)


class _Bar(Progress):
    def __init__(self, monitor: Monitor, games: int) -> None:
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
        self.add_task("", total=games)

    def get_renderables(self) -> Iterable[RenderableType]:
        played = self.monitor.played
        doing = "Playing" if played else "Getting ready (the first run compiles)"
        if self.monitor.stopped:
            doing = "Stopping (Ctrl-C again: at once)"
        for task in self.task_ids:
            self.update(task, completed=played, description=doing)
        return super().get_renderables()


def show(study: Study) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(summary.heading(summary.first(study)), style="bold")
    console.print(summary.setup(summary.first(study)))
    table = Table(box=box.SIMPLE_HEAD, show_header=len(study) > 1, pad_edge=False)
    table.add_column(overflow="fold")
    for label in study:
        table.add_column(summary.printable(label), overflow="fold")
    for section in summary.sections(study):
        table.add_row(section.title, style="bold")
        for name, cells in section.rows:
            table.add_row(f"  {name}", *cells)
    console.print(table)
    for line in summary.findings(study):
        console.print(line)
    console.print(summary.METHOD, style="dim")
