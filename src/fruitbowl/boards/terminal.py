"""What the terminal needs from each game, and the parts that all games draw alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Outcome


@dataclass(frozen=True)
class Menu:
    question: str
    choices: Sequence[tuple[str, "str | Menu"]]
    """Each label, with its move or the menu that it opens."""

    def pick(self, typed: str) -> "str | Menu | None":
        """The choice with that number, if there is one."""
        numbered = {str(number): choice for number, (_, choice) in enumerate(self.choices, 1)}
        return numbered.get(typed)

    def draw(self, compact: bool) -> RenderableType:
        lines = [
            Text.assemble((f"{number:>2}", "bold cyan"), " ", label)
            for number, (label, _) in enumerate(self.choices, 1)
        ]
        choices = [Columns(lines, padding=(0, 3), column_first=True)] if compact else lines
        return Group(Text(self.question, "bold"), *choices)


class TerminalRenderer(Protocol):
    """A game's `terminal` module."""

    NEWS: int
    """How many of the latest moves may stay on the screen."""
    AUTOMATIC: Sequence[str]
    """Moves that are made for a person when there is no other."""

    def board(self, game: Game, view: Any, names: Sequence[str]) -> RenderableType: ...

    def menu(self, game: Game, view: Any, moves: Sequence[str], names: Sequence[str]) -> Menu: ...


def name_cell(names: Sequence[str], seat: int, actor: int | None) -> Text:
    """A player's name, with an arrow if it is their move."""
    cell = Text(f"> {names[seat]}", "bold") if seat == actor else Text(f"  {names[seat]}")
    cell.truncate(22, overflow="ellipsis")
    return cell


def grid(*headings: str) -> Table:
    table = Table(box=None, header_style="dim", pad_edge=False, padding=(0, 1))
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    return table


def final_scores(game: Game, outcome: Outcome, names: Sequence[str]) -> RenderableType:
    lines = []
    for name, score, breakdown in zip(names, outcome.scores, outcome.breakdown, strict=True):
        lines.append(Text(f"{name}: {score}", "bold"))
        for line in breakdown:
            points = Text(f"{line.points:>+6}" if line.points else " " * 6, "cyan")
            lines.append(Text.assemble(points, "  ", str(game.explain(line))))
    return Group(*lines, Text(), Text(str(game.verdict(outcome, names)), "bold green"))
