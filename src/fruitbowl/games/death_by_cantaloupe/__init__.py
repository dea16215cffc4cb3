"""Death by Cantaloupe: bank fruit to exactly 100 points while others hand you penalties."""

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
    name = "death-by-cantaloupe"
    title = "Death by Cantaloupe"
    tagline = phrase("Race to exactly 100, and watch out for melons.")
    players = range(2, 5)
    Options = Options
    Edition = Edition
    folder = Path(__file__).parent
    ladder = LADDER
    house_rules = HOUSE_RULES
    # A short history is enough, because the view holds every card that is face up.
    history_lines = 12
    levels = SEARCH_LEVELS

    def game(self) -> type[parts.Game]:
        from .game import DeathByCantaloupe

        return DeathByCantaloupe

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

    def coach(self) -> type[parts.Coach]:
        from .coach import CantaloupeCoach

        return CantaloupeCoach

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
