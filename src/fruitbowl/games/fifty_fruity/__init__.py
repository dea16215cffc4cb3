"""Fifty Fruity: a neighbour describes two cards, maybe with one fib, and the drawer picks."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from fruitbowl.bots.level import LADDER, Level
from fruitbowl.engine.phrases import phrase
from fruitbowl.games import manifest as parts

from .bots import solvable
from .edition import Edition, Options
from .house_rules import HOUSE_RULES

if TYPE_CHECKING:
    from fruitbowl.boards.pad import Contents
    from fruitbowl.boards.scene import Designer
    from fruitbowl.boards.terminal import Renderer
    from fruitbowl.bots.base import HouseBot
    from fruitbowl.coach.base import Coach
    from fruitbowl.engine.encoding import Encoding
    from fruitbowl.engine.game import Game


class Manifest(parts.Manifest):
    name = "fifty-fruity"
    title = "Fifty Fruity"
    tagline = phrase("Two cards, maybe one fib. Which do you keep?")
    players = range(2, 7)
    Options = Options
    Edition = Edition
    folder = Path(__file__).parent
    house_rules = HOUSE_RULES
    levels = LADDER | {"honest": Level(), "perfect": Level(obstacle=solvable.obstacle)}

    def game(self) -> type[Game]:
        from .game import FiftyFruity

        return FiftyFruity

    def encoding(self) -> type[Encoding]:
        from .encoding import Encoding

        return Encoding

    def bots(self) -> dict[str, type[HouseBot]]:
        from .bots import casual, hard, perfect

        return {
            "easy": casual.Easy,
            "medium": casual.Medium,
            "hard": hard.Hard,
            "honest": casual.Honest,
            "perfect": perfect.Perfect,
        }

    def coach(self) -> type[Coach]:
        from .coach import FiftyFruityCoach

        return FiftyFruityCoach

    def board(self) -> Designer:
        from . import board

        return board

    def terminal(self) -> Renderer:
        from . import terminal

        return terminal

    def pad(self, game: Game) -> Contents:
        from .pad import contents

        return contents(game)

    def sampler(self) -> parts.Sampler:
        from .sampling import redeal

        return redeal

    def solver(self) -> parts.Solver:
        return solvable.solve_edition


MANIFEST = Manifest()
