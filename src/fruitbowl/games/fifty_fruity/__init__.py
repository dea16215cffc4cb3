"""Fifty Fruity: a neighbour describes two cards, maybe with one fib, and the drawer picks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from fruitbowl.bots.level import LEVELS, Level, MoveCost
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import manifest as parts

from .bots import solver_limits
from .bots.ladder import LADDER
from .rules.edition import Edition, Options
from .ui.house_rules import HOUSE_RULES


class Manifest(parts.Manifest):
    name = "fifty-fruity"
    title = "Fifty Fruity"
    tagline = phrase("Two cards, maybe one fib. Which do you keep?")
    players = range(2, 7)
    Options = Options
    Edition = Edition
    folder = Path(__file__).parent
    ladder = LADDER
    house_rules = HOUSE_RULES
    events_left_out_of_prompts = frozenset({"drew"})
    levels = LEVELS | {
        "honest": Level(),
        "perfect": Level(
            cost=lambda number: MoveCost.SEARCH, obstacle=solver_limits.why_unsolvable
        ),
    }

    def game(self) -> type[parts.Game]:
        from .game import FiftyFruity

        return FiftyFruity

    def encoding(self) -> type[parts.Encoding]:
        from .research.encoding import Encoding

        return Encoding

    def memory(self) -> type[parts.MemoryTensor]:
        from .research.memory import MemoryTensor

        return MemoryTensor

    def bots(self) -> dict[str, type[parts.BuiltinBot]]:
        from .bots import hard, levels, perfect

        return {
            **levels.RUNGS,
            "easy": levels.Easy,
            "medium": levels.Medium,
            "hard": hard.Hard,
            "honest": levels.Honest,
            "perfect": perfect.Perfect,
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
        from .coach import FiftyFruityCoach

        return FiftyFruityCoach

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

    def solver(self) -> parts.Solver:
        return solver_limits.solve_game


MANIFEST = Manifest()
