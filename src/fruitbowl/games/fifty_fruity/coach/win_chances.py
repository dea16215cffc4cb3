"""Everybody's winning chances after each way to share two cards, with how sure they are."""

from math import sqrt

import numpy as np

from fruitbowl.engine.game import Game

from ..bots import rollouts
from ..bots.card_arrays import Bools, Floats
from ..bots.solver import can_solve, solve
from ..rules.view import View

_BATCHES = 16
_WORK_A_BATCH = 50_000


class WinChances:
    """Exact where the game is solved, and otherwise from batches of rollouts with fixed seeds."""

    def __init__(self, game: Game, view: View, deals: Bools) -> None:
        if can_solve(game):
            drawer = solve(game).choices(view)
            seats = (drawer, 1 - drawer) if view.drawer == 0 else (1 - drawer, drawer)
            batches = [np.stack(seats, axis=-1)] * 2
        else:
            samples = rollouts.affordable_samples(view, deals, _WORK_A_BATCH)
            batches = [
                rollouts.estimate_win_chances(game, view, deals, samples, n)
                for n in range(_BATCHES)
            ]
        self._batches = np.array(batches)
        self.chances: Floats = self._batches.mean(axis=0)
        """By kept card, given card and seat."""

    def gains(self, seat: int) -> Floats:
        """By two cards: what a seat gains if the drawer keeps the first and not the second."""
        return self.chances[:, :, seat] - self.chances[:, :, seat].T

    def mean_gain(self, seat: int, odds: Floats) -> tuple[float, float]:
        """Average `gains` over some deals, and give the standard error too."""
        gains = (self._batches[..., seat] * (odds - odds.T)).sum(axis=(1, 2))
        return float(gains.mean()), float(gains.std(ddof=1)) / sqrt(len(gains))
