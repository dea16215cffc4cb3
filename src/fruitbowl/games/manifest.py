"""What a game offers. Its parts are imported when asked for, as most of them bring Numba."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, cast

from fruitbowl.boards.forms.house_rule import HouseRule
from fruitbowl.boards.tutorial import Tutorial
from fruitbowl.bots.base import BuiltinBot
from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.bots.level import BotsManifest
from fruitbowl.coach.base import Coach, CoachManifest
from fruitbowl.coach.behaviour_measures import BehaviourMeasures
from fruitbowl.engine.formats import edition

if TYPE_CHECKING:
    from random import Random

    from fruitbowl.boards.forms.pad import PadSpec
    from fruitbowl.boards.forms.worksheet import Worksheet
    from fruitbowl.boards.picture import PictureLayoutFunction, SvgPicture
    from fruitbowl.boards.renderer import BoardRenderer
    from fruitbowl.boards.terminal import TerminalRenderer
    from fruitbowl.engine.encoding import Encoding
    from fruitbowl.engine.game import Game, State
    from fruitbowl.engine.memory_tensor import MemoryTensor
    from fruitbowl.engine.views import Outcome, View

# A manifest annotates its parts with these, and so needs no imports of its own for them.
__all__ = [
    "BehaviourMeasures",
    "BoardRenderer",
    "BuiltinBot",
    "Coach",
    "Encoding",
    "Game",
    "MemoryTensor",
    "PadSpec",
    "PictureLayoutFunction",
    "TerminalRenderer",
    "Tutorial",
    "Worksheet",
]

Sampler = Callable[["State", int, "Random"], list[int]]
"""Gives a game's actions with the cards that one seat has not seen dealt anew."""
Solver = Callable[["Game"], tuple[float, int]]
"""Gives the first player's value, and the positions solved."""


class Manifest(BotsManifest, CoachManifest):
    """Describes one game. Its `folder` must hold `data/standard.toml` and `ui/board/`.

    A part that is left as None is not offered.
    """

    house_rules: Mapping[str, HouseRule] = {}

    @abstractmethod
    def game(self) -> "type[Game]": ...

    @abstractmethod
    def encoding(self) -> "type[Encoding]": ...

    @abstractmethod
    def board(self) -> "BoardRenderer": ...

    @abstractmethod
    def terminal(self) -> "TerminalRenderer": ...

    def pad(self, game: "Game") -> "PadSpec | None":
        return None

    def worksheet(self) -> "type[Worksheet] | None":
        return None

    def tutorial(self) -> Tutorial | None:
        return None

    def sampler(self) -> Sampler | None:
        return None

    def solver(self) -> Solver | None:
        return None

    def measures(self) -> BehaviourMeasures | None:
        return None

    def memory(self) -> "type[MemoryTensor] | None":
        return None

    def picture_layout(self) -> "PictureLayoutFunction | None":
        return None

    def draw(self, game: "Game", view: "View", outcome: "Outcome | None") -> "SvgPicture | None":
        from fruitbowl.boards.picture import draw

        arrange = self.picture_layout()
        if arrange is None:
            return None
        return draw(game, self.board().faces(game), arrange(game, view), view, outcome)

    @cached_property
    def ladder_editions(self) -> Mapping[int, edition.Edition]:
        """The decks of the rungs that have their own, by the rung's number."""
        files = {rung.number: rung.edition for rung in self.ladder if rung.edition}
        return {number: self.read_edition(self.data_folder / it) for number, it in files.items()}

    def deck_against(self, rung: Rung) -> tuple[edition.Edition, dict[str, str]]:
        """Give the edition that the ladder deals against a rung, and the options that size it."""
        sizes = {name: "quick" for options in self.quick.values() for name in options}
        return self.ladder_editions.get(rung.number, self.standard), sizes if rung.quick else {}

    @property
    def has_pad(self) -> bool:
        return type(self).pad is not Manifest.pad

    @property
    def has_editor(self) -> bool:
        return type(self).worksheet is not Manifest.worksheet

    @property
    def has_coach(self) -> bool:
        return type(self).coach is not Manifest.coach

    @property
    def has_rulebook(self) -> bool:
        return (self.data_folder / "rulebook.toml").exists()


def manifest_of(game: "Game") -> Manifest:
    return cast(Manifest, game.listing)
