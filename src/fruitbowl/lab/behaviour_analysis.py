"""What records show beyond wins, such as how often each player fibs or forgets."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from fruitbowl.bots.versions import describe_versions, versions_of
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.files import read_json_lines
from fruitbowl.engine.formats.record import read_record
from fruitbowl.games import load_with_options, replay_steps
from fruitbowl.games.manifest import manifest_of
from fruitbowl.lab.output import console, html_export
from fruitbowl.lab.output.summary import TextReport, percent, printable
from fruitbowl.lab.play.run import FilePath
from fruitbowl.lab.stats.intervals import Estimate, Sums, rate_of

_METHOD = "Brackets are 95% intervals, between games. Moves that were made at random are left out."


@dataclass(frozen=True, repr=False)
class Analysis:
    """Each key of `analyse --json` is an attribute. It prints as a table, in a notebook too."""

    games: int
    versions: list[dict[str, Any]]
    """One for each edition that the records hold."""
    measures: list[dict[str, Any]]

    def rows(self) -> list[dict[str, Any]]:
        """One flat row for each measure of each player, as `pandas.DataFrame` takes them."""
        return self.measures

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        return {"games": self.games, "versions": self.versions, "measures": self.measures}

    def tables(self) -> TextReport:
        rows = [
            [
                printable(row["player"]),
                row["measure"],
                f"{row['count']:,} of {row['out_of']:,}",
                percent(Estimate(row["rate"], row["rate_low"], row["rate_high"])),
            ]
            for row in self.measures
        ]
        tables = [[["Player", "Measure", "Times", "Rate"], *rows]] if rows else []
        findings = [] if rows else ["These games hold nothing that is measured."]
        footer = [_METHOD, *(describe_versions(it, levels=()) for it in self.versions)]
        return TextReport(
            "How each player played", f"{self.games:,} games", tables, findings, footer
        )

    def __repr__(self) -> str:
        return console.as_text(console.report_renderables(self.tables()))

    def _repr_html_(self) -> str:
        return html_export.fragment(self.tables())


def analyse(records: FilePath | Iterable[Mapping[str, Any]]) -> Analysis:
    """Count fibs, belief and slips of memory for each player, in a `--records` file or a list.

    >>> import fruitbowl
    >>> state = fruitbowl.load("fifty-fruity").new(seed=1)
    >>> while state.actor is not None:
    ...     state.play(state.legal_moves()[0])
    >>> analyse([state.record(["Ann", "Bo"])]).rows()[0]["measure"]
    'fibs'

    Raises:
        UserError: if the file cannot be read, or one of its games does not replay.
    """
    if isinstance(records, str | PathLike):
        records = read_json_lines(Path(records))
    sums: dict[tuple[str, str, int, str], Sums] = defaultdict(lambda: Sums(0, 0, 0, 0, 0, 0))
    games, versions = 0, []
    for games, data in enumerate(records, 1):
        try:
            counts, used = _count_game(data)
        except UserError as error:
            raise UserError(error.code, f"In game {games:,}: {error}") from error
        if used not in versions:
            versions.append(used)
        for key, outcomes in counts.items():
            sums[key] = sums[key].plus(1, outcomes.total(), outcomes[True])
    measures = [
        {"game": game, "player": player, "measure": measure, "count": it.total, "out_of": it.games}
        | rate_of(it, None, 1).as_columns("rate")
        for (game, player, _, measure), it in sorted(sums.items())
    ]
    return Analysis(games, versions, measures)


def _count_game(
    data: Mapping[str, Any],
) -> tuple[dict[tuple[str, str, int, str], Counter[bool]], dict[str, Any]]:
    """How often each measure held, by game, player, the measure's place and its name."""
    record = read_record(data)
    game = load_with_options(record.game, record.players, record.edition, record.options or {})
    names = record.names or [f"seat {seat}" for seat in range(game.players)]
    counts: dict[tuple[str, str, int, str], Counter[bool]] = defaultdict(Counter)
    random_moves = set(record.random_moves)
    if measures := manifest_of(game).measures():
        for seen in measures.observations(game, replay_steps(data)):
            if random_moves.isdisjoint(seen.steps):
                place = measures.MEASURES.index(seen.measure)
                counts[game.name, names[seen.seat], place, seen.measure][seen.held] += 1
    return counts, versions_of(game)
