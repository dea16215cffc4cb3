"""One table of bots, under one set of rules or several."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game import Game
from fruitbowl.engine.game_listing import EditionSource
from fruitbowl.lab.output import console, csv_export, html_export
from fruitbowl.lab.output.summary import SimulationReports, entry_names
from fruitbowl.lab.play.entries import Bots, as_list, read_entries
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.lab.play.run import FilePath, Run
from fruitbowl.lab.stats.report import Report
from fruitbowl.lab.variants import Rules, comparison_variants, sweep_variants

DEFAULT_GAMES = 1000


@dataclass(frozen=True, repr=False)
class SimulationResult(Report):
    """Each key of `simulate --json` is an attribute. It prints as a table, in a notebook too."""

    label: str
    compared: list["SimulationResult"]
    sweep: dict[str, Any] | None
    stop_reason: str | None

    @property
    def study(self) -> SimulationReports:
        reports = {result.label: result for result in (self, *self.compared)}
        return SimulationReports(reports, self.sweep, self.stop_reason)

    def rows(self) -> list[dict[str, Any]]:
        """One flat row for each bot under each set of rules, as `pandas.DataFrame` takes them."""
        rows = []
        for index, result in enumerate((self, *self.compared)):
            point = {self.sweep["name"]: self.sweep["values"][index]} if self.sweep else {}
            bots = zip(entry_names(result), result.entries, result.usage, strict=False)
            for bot, standing, usage in bots:
                row = {"rules": result.label, **point, "bot": bot, "games": result.games}
                rows.append(
                    row
                    | standing.wins.as_columns("win_rate")
                    | standing.score.as_columns("score")
                    | (usage or {})
                )
        return rows

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        first, *others = (
            {"label": it.label, **Report.to_dict(it)} for it in (self, *self.compared)
        )
        return first | {"compared": others, "sweep": self.sweep, "stop_reason": self.stop_reason}

    def to_csv(self) -> str:
        return csv_export.to_csv(self.study)

    def to_html(self) -> str:
        """A page with charts, which needs no other file."""
        return html_export.simulation_page(self.study)

    def __repr__(self) -> str:
        return console.as_text(console.simulation_renderables(self.study))

    def _repr_html_(self) -> str:
        return html_export.simulation_fragment(self.study)


def simulate(
    game: str | Game,
    seats: Bots = ("medium", "medium"),
    games: int | None = None,
    seed: int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    edition: EditionSource = None,
    compare: Mapping[str, Mapping[str, Any]] | None = None,
    sweep: Mapping[str, Sequence[Any]] | None = None,
    workers: int | None = 1,
    cluster: str | None = None,
    records: FilePath | None = None,
    transcripts: FilePath | None = None,
    resume: FilePath | None = None,
) -> SimulationResult:
    """Play `seats` against each other, with each deal played from every seating.

    `games` is 1,000, or about 20 with a language model. `compare` maps a label to the options that
    a variant changes. `sweep` maps one option, `players` or a card to its values. `workers=None`
    uses every core; a script then needs the usual `if __name__ == "__main__"`.

    >>> result = simulate("fifty-fruity", ["medium", "random"], games=200, seed=1)
    >>> result.games, result.win_rate[0] > 0.5
    (200, True)

    Raises:
        UserError: for a bad setting, before any game is played; or if a user's bot fails, or a
            model's server does before one deal is finished.
    """
    plan = Simulation(
        Rules.of(game, len(as_list(seats)), edition, options),
        seats,
        games,
        seed,
        compare=compare,
        sweep=sweep,
        records=records,
        transcripts=transcripts,
        resume=resume,
    )
    return plan.play(workers, cluster)


class Simulation:
    """A simulation that is ready to play. Creating it checks the settings and writes no file."""

    def __init__(
        self,
        rules: Rules,
        seats: Bots,
        games: int | None,
        seed: int | None,
        *,
        compare: Mapping[str, Mapping[str, Any]] | None = None,
        sweep: Mapping[str, Sequence[Any]] | None = None,
        records: FilePath | None = None,
        transcripts: FilePath | None = None,
        resume: FilePath | None = None,
    ) -> None:
        self._sweep = None
        if sweep:
            if compare or len(sweep) > 1:
                raise UserError("bad-sweep", "Sweep one thing at a time, and compare nothing else.")
            [(name, values)] = sweep.items()
            self._variants = sweep_variants(rules, name, values)
            self._sweep = {"name": name, "values": [_as_number(value) for value in values]}
        else:
            self._variants = comparison_variants(rules, compare or {})
        played = list(self._variants.values())
        self.run = Run("simulate", played, games, DEFAULT_GAMES, seed, records, transcripts, resume)
        for game in played:
            entries = read_entries(seats, game)
            self.run.settings["seats"] = [entry.identity for entry in entries]
            # In a sweep of the players, the last bot takes the seats that are left.
            self.run.add_match(game, (entries + entries[-1:] * game.players)[: game.players])

    def play(
        self, workers: int | None = 1, cluster: str | None = None, monitor: Monitor | None = None
    ) -> SimulationResult:
        played = self.run.play(workers, cluster, monitor)
        (label, first), *others = zip(self._variants, played.reports, strict=True)
        variants = [
            SimulationResult(**vars(report), label=name, compared=[], sweep=None, stop_reason=None)
            for name, report in others
        ]
        return SimulationResult(
            **vars(first),
            label=label,
            compared=variants,
            sweep=self._sweep,
            stop_reason=played.stop_reason,
        )


def _as_number(value: Any) -> Any:
    """The command line gives numbers as text, and NumPy gives numbers that JSON cannot hold."""
    with suppress(ValueError):
        return int(str(value))
    return value
