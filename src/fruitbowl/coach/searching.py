"""A coach for the games that `hard` plays by search."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from fruitbowl.bots.base import stir
from fruitbowl.bots.search import Evaluation, Knowledge, evaluate, winning_chances
from fruitbowl.coach.base import Coach, Doubt
from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import Game
from fruitbowl.engine.state import State
from fruitbowl.engine.words import Phrase

_GLANCE, _SECOND_LOOK, _CHART = 100, 1200, 1000  # games played out, for each move


class SearchingCoach(Coach):
    knows: ClassVar[type[Knowledge]]

    def __init__(self, game: Game, seat: int, names: Sequence[str]) -> None:
        super().__init__(game, seat, names)
        self.knowledge = self.knows(game, seat)
        self._heard = 0

    @staticmethod
    def chances(state: State) -> Sequence[float]:
        return winning_chances(state, _CHART)

    def observe(self, event: Event) -> None:
        self.knowledge.observe(event)
        self._heard += 1

    def judge(self, view: Any, moves: Sequence[str], played: str) -> Doubt | None:
        """Measure the likeliest rival on fresh deals: the best of many always looks too good."""
        glance = self._evaluate(view, moves, _GLANCE)
        better = glance.best
        gap, error = glance.gap(better, played)
        if gap <= error:
            return None
        loss, error = self._evaluate(view, (better, played), _SECOND_LOOK).gap(better, played)
        return Doubt(better, loss, error, self.compare(view, played, better))

    @abstractmethod
    def compare(self, view: Any, played: str, better: str) -> Phrase | None:
        """Say what speaks for the better move, if something simple does."""

    def _evaluate(self, view: Any, moves: Sequence[str], samples: int) -> Evaluation:
        seed = stir(self._heard, samples)
        return evaluate(self.knowledge, view, moves, samples, seed)
