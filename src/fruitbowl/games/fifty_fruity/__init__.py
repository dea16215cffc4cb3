"""Fifty Fruity: a neighbour describes two cards, maybe with one fib, and the drawer picks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from fruitbowl.bots.level import LADDER, Level
from fruitbowl.engine.phrases import phrase
from fruitbowl.games import manifest as parts

from .bots import solvable
from .edition import Edition, Options
from .house_rules import HOUSE_RULES


class Manifest(parts.Manifest):
    name = "fifty-fruity"
    title = "Fifty Fruity"
    tagline = phrase("Two cards, maybe one fib. Which do you keep?")
    players = range(2, 7)
    Options = Options
    Edition = Edition
    folder = Path(__file__).parent
    ladder = {"easy": 0.61, "medium": 0.76, "hard": 0.835}
    house_rules = HOUSE_RULES
    levels = LADDER | {
        "honest": Level(),
        "perfect": Level(compiled=True, obstacle=solvable.obstacle),
    }

    def game(self) -> type[parts.Game]:
        from .game import FiftyFruity

        return FiftyFruity

    def encoding(self) -> type[parts.Encoding]:
        from .encoding import Encoding

        return Encoding

    def memory(self) -> type[parts.Memory]:
        from .memory import Memory

        return Memory

    def bots(self) -> dict[str, type[parts.BuiltinBot]]:
        from .bots import hard, levels, perfect

        return {
            "easy": levels.Easy,
            "medium": levels.Medium,
            "hard": hard.Hard,
            "honest": levels.Honest,
            "perfect": perfect.Perfect,
        }

    def describe(self, view: Any, names: Sequence[str]) -> Iterable[str]:
        from .description import describe

        return describe(view, names)

    def coach(self) -> type[parts.Coach]:
        from .coach import FiftyFruityCoach

        return FiftyFruityCoach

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

    def solver(self) -> parts.Solver:
        return solvable.solve_edition


MANIFEST = Manifest()
