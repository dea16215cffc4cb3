"""A coach for the games that `hard` plays by search."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from fruitbowl.bots.base import derive_seed
from fruitbowl.bots.search import Evaluation, Knowledge, evaluate, winning_chances
from fruitbowl.coach.base import Coach, Doubt
from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import Game, State
from fruitbowl.engine.phrases import Phrase


class _Budget(NamedTuple):
    samples: int  # games played out, for each move
    work: int  # the most decisions in all, for an edition whose games hardly end


_GLANCE = _Budget(100, 100_000)
_SECOND_LOOK = _Budget(1200, 400_000)
_CHART = _Budget(1000, 200_000)


class SearchingCoach(Coach):
    knows: ClassVar[type[Knowledge]]

    def __init__(self, game: Game, seat: int, names: Sequence[str]) -> None:
        super().__init__(game, seat, names)
        self.knowledge = self.knows(game, seat)
        self._heard = 0

    @staticmethod
    def chances(state: State) -> Sequence[float]:
        return winning_chances(state, _CHART.samples, work=_CHART.work)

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

    def _evaluate(self, view: Any, moves: Sequence[str], budget: _Budget) -> Evaluation:
        seed = derive_seed(self._heard, budget.samples)
        return evaluate(self.knowledge, view, moves, budget.samples, seed, budget.work)
