"""A coach for the games that `hard` plays by search."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from fruitbowl.bots.base import derive_seed
from fruitbowl.bots.search import Evaluation, Knowledge, evaluate, winning_chances
from fruitbowl.coach.base import Alternative, Coach
from fruitbowl.engine.game import Game, State
from fruitbowl.engine.views import Event


class _Budget(NamedTuple):
    samples: int  # This many games are played out for each move.
    # This caps the decisions of all playouts, in case an edition's games rarely end.
    max_decisions: int


_FIRST_PASS = _Budget(100, 100_000)
_SECOND_PASS = _Budget(1200, 400_000)
_CHART = _Budget(1000, 200_000)


class SearchingCoach(Coach):
    knowledge_class: ClassVar[type[Knowledge]]

    def __init__(self, game: Game, seat: int, names: Sequence[str]) -> None:
        super().__init__(game, seat, names)
        self.knowledge = self.knowledge_class(game, seat)
        self._events_seen = 0

    @staticmethod
    def chances(state: State) -> Sequence[float]:
        return winning_chances(state, _CHART.samples, max_decisions=_CHART.max_decisions)

    def observe(self, event: Event) -> None:
        self.knowledge.observe(event)
        self._events_seen += 1

    def judge(self, view: Any, moves: Sequence[str], played: str) -> Alternative | None:
        """Measure the best-looking move again on fresh deals: the best of many is overrated."""
        first_pass = self._evaluate(view, moves, _FIRST_PASS)
        better = first_pass.best
        gap, error = first_pass.gap(better, played)
        if gap <= error:
            return None
        return self.weigh(view, moves, played, better)

    def weigh(self, view: Any, moves: Sequence[str], chosen: str, better: str) -> Alternative:
        loss, error = self._evaluate(view, (better, chosen), _SECOND_PASS).gap(better, chosen)
        return Alternative(better, loss, error, self.compare(view, chosen, better))

    def _evaluate(self, view: Any, moves: Sequence[str], budget: _Budget) -> Evaluation:
        seed = derive_seed(self._events_seen, budget.samples)
        return evaluate(self.knowledge, view, moves, budget.samples, seed, budget.max_decisions)
