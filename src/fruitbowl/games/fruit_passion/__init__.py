"""Fruit Passion: collect runs of fruit in piles whose covered cards nobody may look at."""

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
    name = "fruit-passion"
    title = "Fruit Passion"
    tagline = phrase("Collect each number once. Can you remember what you have?")
    players = range(1, 6)
    Options = Options
    Edition = Edition
    quick = {players: {"set_aside": cards} for players, cards in enumerate((45, 25, 17, 8, 0), 1)}
    folder = Path(__file__).parent
    ladder = {"easy": 0.815, "medium": 0.94, "hard": 0.8}
    house_rules = HOUSE_RULES
    levels = SEARCH_LADDER

    def game(self) -> type[parts.Game]:
        from .game import FruitPassion

        return FruitPassion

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
        from .coach import FruitPassionCoach

        return FruitPassionCoach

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
