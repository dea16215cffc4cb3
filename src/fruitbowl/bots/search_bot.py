"""`hard`, for the games that it plays by search."""

from collections.abc import Sequence
from itertools import compress
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from fruitbowl.bots.base import BuiltinBot, derive_seed
from fruitbowl.bots.playouts import play_out, rate_all
from fruitbowl.bots.search import Knowledge, Samples, standard_error
from fruitbowl.engine.compiler.structs import Structs
from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Event

_WORLDS = 400  # A round samples at most this many positions for each unit of effort.
_HOPE = 1.5  # A move stays in the search while it is within this many standard errors.
_NEGLIGIBLE = 0.003  # A gain below this share of a win is not worth more search.


class SearchBot(BuiltinBot):
    """Plays out the best-rated moves.

    It leaves the heuristic's favourite only if another is clearly better.
    """

    knowledge_class: ClassVar[type[Knowledge]]
    max_decisions: ClassVar[int]
    """The decisions that it plays out in a round, for each unit of effort."""
    rounds: ClassVar[int] = 1
    """The most rounds of search.

    After each round, the moves that have fallen behind are dropped.
    """
    shortlist_margin: ClassVar[float]
    """How far below the best rating a move is still worth trying."""
    point_weight: ClassVar[float]
    """What a point of lead counts beside a win. It steadies the estimate, and breaks ties."""
    min_z_score: ClassVar[float]
    """The standard errors by which a move must beat the one that rates highest."""
    shortlist_size: ClassVar[int] = 3

    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self.knowledge = self.knowledge_class(game, seat)

    def observe(self, event: Event) -> None:
        super().observe(event)
        self.knowledge.observe(event)

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        if len(moves) == 1:
            return moves[0]
        actions = self._shortlist(self.knowledge.sample(view, 1, 0), moves)
        if len(actions) == 1:
            return self.game.move_names[actions[0]]
        results: Samples = np.empty((len(actions), 0))
        for batch in range(self.rounds * self.effort):
            if batch and batch % self.effort == 0:
                in_race = _contenders(results)
                actions, results = list(compress(actions, in_race)), results[in_race]
                if len(actions) == 1:
                    break
            results = np.hstack([results, self._play_out(view, actions, batch)])
        gaps = results - results[0]
        proven = gaps.mean(axis=1) - self.min_z_score * standard_error(gaps)
        return self.game.move_names[actions[proven.argmax()]]

    def _shortlist(self, known: Structs, moves: Sequence[str]) -> list[int]:
        """Of moves that rate the same, only one, picked at random, is tried."""
        actions = [self.game.action(move) for move in self.rng().sample(moves, len(moves))]
        rated = dict(zip(rate_all(known, np.array(actions)).tolist(), actions, strict=True))
        top = sorted(rated, reverse=True)[: self.shortlist_size]
        return [rated[rating] for rating in top if rating >= top[0] - self.shortlist_margin]

    def _play_out(self, view: Any, actions: list[int], batch: int) -> Samples:
        seed = self.decision_seed()
        worlds = self.knowledge.sample(view, _WORLDS, derive_seed(seed, "hidden", batch))
        playouts = play_out(worlds, actions, derive_seed(seed, "deals", batch), self.max_decisions)
        return playouts.shares(self.seat) + self.point_weight * playouts.leads(self.seat)


def _contenders(results: Samples) -> NDArray[np.bool_]:
    """Mark the move that leads, and those that may yet prove better by enough to matter."""
    leader = results.mean(axis=1).argmax()
    gaps = results - results[leader]
    in_race: NDArray[np.bool_] = gaps.mean(axis=1) + _HOPE * standard_error(gaps) > _NEGLIGIBLE
    in_race[leader] = True
    return in_race
