"""`hard`, for the games that it plays by search."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from fruitbowl.bots.base import BuiltinBot, derive_seed
from fruitbowl.bots.playouts import play_out, rate_all
from fruitbowl.bots.search import Knowledge, Samples, standard_error
from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import Game
from fruitbowl.engine.structs import Structs

_WORLDS = 400  # at most, for each unit of effort


class Searcher(BuiltinBot):
    """Plays out the few moves that rate highest, and overrules the first only on evidence."""

    knowledge_class: ClassVar[type[Knowledge]]
    max_decisions: ClassVar[int]
    """The decisions that it plays out for each unit of effort."""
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
        results = np.hstack([self._play_out(view, actions, batch) for batch in range(self.effort)])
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
