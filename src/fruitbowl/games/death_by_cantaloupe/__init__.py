"""Death by Cantaloupe: bank fruit to exactly 100 points while others hand you penalties."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from fruitbowl.bots.level import SEARCH_LADDER
from fruitbowl.engine.phrases import phrase
from fruitbowl.games import manifest as parts

from .edition import Edition, Options
from .house_rules import HOUSE_RULES


class Manifest(parts.Manifest):
    name = "death-by-cantaloupe"
    title = "Death by Cantaloupe"
    tagline = phrase("Race to exactly 100, and watch out for melons.")
    players = range(2, 5)
    Options = Options
    Edition = Edition
    folder = Path(__file__).parent
    ladder = {"easy": 0.99, "medium": 0.725, "hard": 0.565}
    house_rules = HOUSE_RULES
    levels = SEARCH_LADDER

    def game(self) -> type[parts.Game]:
        from .game import DeathByCantaloupe

        return DeathByCantaloupe

    def encoding(self) -> type[parts.Encoding]:
        from .encoding import Encoding

        return Encoding

    def memory(self) -> type[parts.Memory]:
        from .memory import Memory

        return Memory

    def bots(self) -> dict[str, type[parts.BuiltinBot]]:
        from .bots import hard, levels

        return {
            "easy": levels.Easy,
            "medium": levels.Medium,
            "hard:0": levels.Heuristic,
            "hard": hard.Hard,
        }

    def describe(self, view: Any, names: Sequence[str]) -> Iterable[str]:
        from .description import describe

        return describe(view, names)

    def coach(self) -> type[parts.Coach]:
        from .coach import CantaloupeCoach

        return CantaloupeCoach

    def board(self) -> parts.Designer:
        from . import board

        return board

    def still(self) -> parts.Arranger:
        from .board.still import arrange

        return arrange

    def terminal(self) -> parts.Renderer:
        from . import terminal

        return terminal

    def pad(self, game: parts.Game) -> parts.PadSpec:
        from .pad import spec

        return spec(game)

    def worksheet(self) -> type[parts.Worksheet]:
        from .worksheet import Worksheet

        return Worksheet

    def tutorial(self) -> parts.Tutorial:
        from .tutorial import TUTORIAL

        return TUTORIAL

    def sampler(self) -> parts.Sampler:
        from .sampling import redeal

        return redeal


MANIFEST = Manifest()
