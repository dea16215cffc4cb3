"""The exact value of a game that can be solved."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from fruitbowl.bots.versions import describe_versions, versions_of
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game import Game
from fruitbowl.engine.game_listing import EditionSource
from fruitbowl.games import find
from fruitbowl.games.manifest import manifest_of
from fruitbowl.lab.output import html_export
from fruitbowl.lab.output.summary import TextReport
from fruitbowl.lab.variants import Rules


@dataclass(frozen=True, repr=False)
class Solution:
    """Each key of `solve --json` is an attribute."""

    value: float
    """The first player's expected result, with a win as 1 and a tie as 1/2."""
    positions: int
    game: str
    options: dict[str, Any]
    edition: str
    versions: dict[str, Any]

    def rows(self) -> list[dict[str, Any]]:
        """One flat row, as `pandas.DataFrame` takes it."""
        figures = {"value": self.value, "positions": self.positions}
        return [{"game": self.game, "edition": self.edition, **self.options, **figures}]

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        return asdict(self)

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _repr_html_(self) -> str:
        heading, value, versions = self._lines()
        return html_export.fragment(TextReport(heading, value, [], [], [versions]))

    def _lines(self) -> list[str]:
        return [
            f"Solved {self.positions:,} positions of {find(self.game).title} for 2 players.",
            f"Value to the first drawer: {self.value:.12f} (a win is 1, a tie is 0.5).",
            describe_versions(self.versions, levels=()),
        ]


def solve(
    game: str | Game = "fifty-fruity",
    *,
    options: Mapping[str, Any] | None = None,
    edition: EditionSource = None,
) -> Solution:
    """Find the value of a two-player game when both sides play their best.

    >>> round(solve("fifty-fruity").value, 5)
    0.46166

    Raises:
        UserError: if the game has no solver, or the solver cannot take this deck or these options.
    """
    loaded = Rules.of(game, None, edition, options).load()
    solver = manifest_of(loaded).solver()
    if solver is None:
        raise UserError("unsolvable", f"Cannot solve {loaded.listing.title}: it has no solver.")
    value, positions = solver(loaded)
    settings = loaded.name, loaded.options.to_dict(), loaded.edition.name
    return Solution(value, positions, *settings, versions_of(loaded))
