"""A short numbered list of moves, or of further lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text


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
