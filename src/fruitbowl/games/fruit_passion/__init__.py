"""Fruit Passion: collect runs of fruit in piles whose covered cards nobody may look at."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from fruitbowl.bots.level import SEARCH_LEVELS
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import manifest as parts

from .bots.ladder import LADDER
from .rules.edition import Edition, Options
from .ui.house_rules import HOUSE_RULES


class Manifest(parts.Manifest):
    name = "fruit-passion"
    title = "Fruit Passion"
    tagline = phrase("Collect each number once. Can you remember what you have?")
    players = range(1, 6)
    Options = Options
    Edition = Edition
    quick = {players: {"set_aside": cards} for players, cards in enumerate((45, 25, 17, 8, 0), 1)}
    folder = Path(__file__).parent
    ladder = LADDER
    house_rules = HOUSE_RULES
    events_left_out_of_prompts = frozenset({"drew", "looked"})
    levels = SEARCH_LEVELS

    def game(self) -> type[parts.Game]:
        from .game import FruitPassion

        return FruitPassion

    def encoding(self) -> type[parts.Encoding]:
        from .research.encoding import Encoding

        return Encoding

    def memory(self) -> type[parts.MemoryTensor]:
        from .research.memory import MemoryTensor

        return MemoryTensor

    def bots(self) -> dict[str, type[parts.BuiltinBot]]:
        from .bots import hard, levels

        return {
            **levels.RUNGS,
            "easy": levels.Easy,
            "medium": levels.Medium,
            "hard:0": levels.Heuristic,
            "hard": hard.Hard,
        }

    def describe(self, view: Any, names: Sequence[str]) -> Iterable[str]:
        from .research.description import describe

        return describe(view, names)

    def summarise_rules(self, game: parts.Game) -> Iterable[str]:
        from .research.description import summarise_rules

        return summarise_rules(game)

    def measures(self) -> parts.BehaviourMeasures:
        from .research import player_measures

        return player_measures

    def coach(self) -> type[parts.Coach]:
        from .coach import FruitPassionCoach

        return FruitPassionCoach

    def board(self) -> parts.BoardRenderer:
        from .ui import board

        return board

    def picture_layout(self) -> parts.PictureLayoutFunction:
        from .research.picture import lay_out_picture

        return lay_out_picture

    def terminal(self) -> parts.TerminalRenderer:
        from .ui import terminal

        return terminal

    def pad(self, game: parts.Game) -> parts.PadSpec:
        from .ui.score_pad import score_pad_spec

        return score_pad_spec(game)

    def worksheet(self) -> type[parts.Worksheet]:
        from .ui.deck_editor import Worksheet

        return Worksheet

    def tutorial(self) -> parts.Tutorial:
        from .ui.tutorial import TUTORIAL

        return TUTORIAL

    def sampler(self) -> parts.Sampler:
        from .research.sampling import redeal

        return redeal


MANIFEST = Manifest()
