"""Has bots play a box, to find how long its games last and whether a seat is favoured."""

import math
import time
from collections.abc import Iterator
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

from fruitbowl import bots
from fruitbowl.bots.base import derive_seed

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

MAX_GAMES = 400
LEVEL = "medium"
# This is the significance level: the chance that a fair edition is reported to favour or hinder a
# seat.
_FALSE_ALARMS = 0.05


class PlaytestResults(NamedTuple):
    games: int
    moves: tuple[int, int, int]
    """These are the 10th, 50th and 90th percentiles of a game's length."""
    unfinished: int
    """This many games were stopped with no winner."""
    shares: list[float]
    """This is each seat's share of the games that were won. A shared win is split."""
    margin: float
    """Luck alone can take a seat's share this far from an equal one."""
    favoured: int | None
    hindered: int | None


class Playtest:
    """Plays a little at a time, so that other work for the same thread is not held up."""

    def __init__(self, game: "Game", seed: int = 0) -> None:
        self._game, self._seed = game, seed
        self._lengths: list[int] = []
        self._winners: list[list[int]] = []
        self._moves = self._play()

    def play_for(self, seconds: float) -> bool:
        """Play for about that long. Returns whether there is more to play."""
        deadline = time.perf_counter() + seconds
        return any(time.perf_counter() > deadline for _ in self._moves)

    def findings(self) -> PlaytestResults | None:
        if not self._lengths:
            return None
        lengths, seats = sorted(self._lengths), range(self._game.players)
        short, middling, long = (lengths[len(lengths) * n // 10] for n in (1, 5, 9))
        won = [winners for winners in self._winners if winners]
        shares = [sum((seat in it) / len(it) for it in won) / (len(won) or 1) for seat in seats]
        fair, z = 1 / len(seats), NormalDist().inv_cdf(1 - _FALSE_ALARMS / 2 / len(seats))
        # Half a game is the continuity correction, which matters when there are few.
        margin = z * math.sqrt(fair * (1 - fair) / len(won)) + 0.5 / len(won) if won else 1.0
        return PlaytestResults(
            len(lengths),
            (short, middling, long),
            len(lengths) - len(won),
            shares,
            margin,
            shares.index(max(shares)) if max(shares) > fair + margin else None,
            shares.index(min(shares)) if min(shares) < fair - margin else None,
        )

    def _play(self) -> Iterator[None]:
        game = self._game
        for number in range(MAX_GAMES):
            seed, moves = derive_seed(self._seed, number), 0
            state = game.new(seed=seed)
            driver = bots.Driver(
                bots.create(LEVEL, game, seat, seed) for seat in range(game.players)
            )
            while state.actor is not None:
                driver.play_move(state)
                moves += 1
                yield
            assert state.outcome
            self._lengths.append(moves)
            self._winners.append(state.outcome.winners)
