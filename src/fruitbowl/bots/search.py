"""Judging moves by playing games out, for any game that has a heuristic.

Every move is tried in the same guesses at the hidden cards and with the same deals to come, so
the difference between two moves is far less noisy than either move's value.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.bots.base import derive_seed
from fruitbowl.bots.playouts import UNLIMITED, PlayoutResults, play_out
from fruitbowl.engine import internals
from fruitbowl.engine.compiler.structs import Structs
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game import Game, State
from fruitbowl.engine.mechanics.position import NO_MOVE
from fruitbowl.engine.views import Event

Samples = NDArray[np.float64]


class Knowledge(ABC):
    """All that one seat can know: it is made from that seat's events and views alone."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game = game
        self.seat = seat

    @abstractmethod
    def observe(self, event: Event) -> None: ...

    @abstractmethod
    def sample(self, view: Any, count: int, seed: int) -> Structs:
        """Return `count` positions that this seat cannot tell from the true one."""

    def missed_events(self) -> UserError:
        """Return the error for a bot that missed events.

        Its counts are wrong, which kernels cannot check.
        """
        message = f"This view does not follow from the events that seat {self.seat} has observed."
        return UserError("missed-events", f"{message} Pass every one of them to observe().")


@dataclass(frozen=True)
class Evaluation:
    """What each move led to: a share of the win, or the score in a solo game."""

    moves: tuple[str, ...]
    results: Samples
    """A row for each move, and a column for each sample."""

    @property
    def best(self) -> str:
        return max(self.moves, key=self.value)

    def value(self, move: str) -> float:
        return float(self._row(move).mean())

    def error(self, move: str) -> float:
        return float(standard_error(self._row(move)))

    def gap(self, move: str, other: str) -> tuple[float, float]:
        """How much better `move` is than `other`, and the standard error of that."""
        differences = self._row(move) - self._row(other)
        return float(differences.mean()), float(standard_error(differences))

    def _row(self, move: str) -> Samples:
        row: Samples = self.results[self.moves.index(move)]
        return row


def standard_error(samples: Samples) -> Any:
    """Return the standard error of each row's mean."""
    return samples.std(axis=-1, ddof=1) / np.sqrt(samples.shape[-1])


def evaluate(
    knowledge: Knowledge,
    view: Any,
    moves: Sequence[str],
    samples: int = 400,
    seed: int = 0,
    max_decisions: int = UNLIMITED,
) -> Evaluation:
    """Estimate legal moves of the seat to move, if all then follow the heuristic.

    It takes fewer samples if it has played out `max_decisions`.
    """
    game, seat = knowledge.game, knowledge.seat
    if view.actor != seat or samples < 2:
        raise ValueError("evaluate needs the seat to move, and at least two samples")
    worlds = knowledge.sample(view, samples, derive_seed(seed, "hidden"))
    playouts = play_out(
        worlds, [game.action(move) for move in moves], derive_seed(seed, "deals"), max_decisions
    )
    return Evaluation(tuple(moves), _results(playouts, seat))


def winning_chances(
    state: State, samples: int = 400, seed: int = 0, max_decisions: int = UNLIMITED
) -> list[float]:
    """Estimate each seat's share of the win (solo: the score) with every card in sight.

    This reads the true position, so it is for looking back on a game, and never for a bot.
    """
    playouts = play_out(
        internals.position_array(state)[:1].repeat(samples),
        [NO_MOVE],
        derive_seed(seed, "deals"),
        max_decisions,
    )
    return [float(_results(playouts, seat).mean()) for seat in range(state.game.players)]


def _results(playouts: PlayoutResults, seat: int) -> Samples:
    return playouts.leads(seat) if playouts.players == 1 else playouts.shares(seat)
