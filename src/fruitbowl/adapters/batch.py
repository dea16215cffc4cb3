"""Thousands of games, stepped in one call. It needs nothing but NumPy."""

import operator
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from copy import deepcopy
from functools import cache, partial
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from fruitbowl.adapters import batch_kernels, encoding
from fruitbowl.adapters.opponents import one_for_each_seat
from fruitbowl.bots.compiled import blank_memories, blank_observations, compiled_bots
from fruitbowl.bots.ladder_rung import RUNG_LEVEL
from fruitbowl.bots.name import BotName
from fruitbowl.engine.compiler.structs import Structs, allocate, struct_view
from fruitbowl.engine.cpu import usable_cores
from fruitbowl.engine.encoding import Tensor
from fruitbowl.engine.errors import IllegalMove, UnreadableMove, UserError, quoted
from fruitbowl.engine.game import Game, parse_seed
from fruitbowl.engine.game_listing import EditionSource
from fruitbowl.games import load_with_options

__all__ = ["Step", "env"]

T = TypeVar("T")
_MIN_GAMES_A_THREAD = 1024  # With fewer games, waking a thread takes longer than it saves.
_DTYPES = np.float32, np.int16, np.uint8


class Step(NamedTuple):
    """Arrays with one row a game. The first three describe the decision that is due."""

    observations: Tensor
    masks: NDArray[np.bool_]
    actors: NDArray[np.int8]
    rewards: Tensor
    """For a game that just ended: by seat, or with `opponents` the learner's alone.

    The first three arrays already show that row's next game.
    """
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


def env(
    name: str,
    players: int = 2,
    *,
    size: int = 1024,
    threads: int | None = None,
    opponents: str | Sequence[str] | None = None,
    seat: int | None = None,
    dtype: DTypeLike = "float32",
    reuse: bool = False,
    edition: EditionSource = None,
    **options: Any,
) -> "Batch":
    """Make `size` games that are stepped together, on all cores unless `threads` says otherwise.

    With `opponents`, bots play all seats but `seat`, which is drawn for each game if it is None.
    `dtype` is that of the observations. With `reuse`, each step overwrites the last one's arrays.

    >>> from fruitbowl.adapters import batch
    >>> games = batch.env("fruit-passion", size=8)
    >>> step = games.reset(seed=0)
    >>> games.step(step.masks.argmax(axis=1)).observations.shape
    (8, 251)

    Raises:
        UserError: If a setting is wrong, or an opponent cannot play in compiled code.
    """
    game = load_with_options(name, players, edition, options)
    return Batch(game, size, threads, _read_bots(game, opponents, seat), dtype, reuse)


class _Bots(NamedTuple):
    learner_seat: int
    blanks: Structs


class Batch:
    """Many games that are stepped together.

    Each row has its own dice, so a seed gives the same games with any number of threads.
    """

    def __init__(
        self,
        game: Game,
        size: int,
        threads: int | None,
        bots: _Bots | None = None,
        dtype: DTypeLike = "float32",
        reuse: bool = False,
    ) -> None:
        self.game = game
        self.size = size = _count("size", size)
        if threads is None:
            threads = max(1, min(usable_cores(), size // _MIN_GAMES_A_THREAD))
        self.threads = min(_count("threads", threads), size)
        self._encoding = encoding(game)
        self._start = game.start()
        self._positions = allocate(game.position_type, size)
        self._row_states = allocate(batch_kernels.RowState, size)
        self._bots = bots
        self._memories = bots and np.zeros((size, game.players), bots.blanks.dtype)
        self._dtype = _read_dtype(dtype, self._encoding.high)
        self._reused = self._blank_step() if reuse else None
        self._seeded = False
        # Kernels do not check their input again, so calls must not overlap.
        self._lock = threading.Lock()

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            changing = "_positions", "_row_states", "_memories", "_reused"
            own = {name: deepcopy(getattr(self, name)) for name in changing}
            return {**vars(self), **own, "_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    def reset(self, seed: int | None = None) -> Step:
        """Start every game anew. Without a seed, go on from the last one given."""
        with self._lock:
            if seed is not None or not self._seeded:
                seeds = np.random.SeedSequence(None if seed is None else parse_seed(seed))
                self._row_states["dice"]["state"] = seeds.generate_state(self.size, np.uint64)
            step = self._advance(np.full(self.size, batch_kernels.RESTART, np.int64))
            self._seeded = True
            return step

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game. A game that ends starts again.

        Raises:
            IllegalMove: If any action is illegal. Then none is played.
        """
        numbers = self._read(actions)
        with self._lock:
            if not self._seeded:
                raise UserError("no-episode", "There are no games yet: call reset() first.")
            check = partial(batch_kernels.first_illegal, self._row_states, numbers)
            for row in _in_threads(check, self.size, self.threads):
                if row >= 0:
                    raise self._refusal(row, int(np.asarray(actions)[row]))
            return self._advance(numbers)

    def _read(self, actions: ArrayLike) -> NDArray[np.int64]:
        try:
            given = np.asarray(actions)
        except ValueError:  # NumPy raises this for rows of different lengths.
            given = np.asarray(actions, object)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            got = f"an array of {given.dtype} with shape {given.shape}"
            message = f"step() takes {self.size} whole numbers, one a game, not {got}."
            raise UnreadableMove("unreadable", message)
        return given.astype(np.int64)

    def _refusal(self, row: int, action: int) -> IllegalMove:
        error: IllegalMove
        try:
            position = struct_view(self.game.position_type, self._positions[row:])
            error = self.game.refusal(position, self.game.action(action))
        except IllegalMove as unreadable:
            error = unreadable
        return type(error)(error.code, f"Game {row}, action {action}: {error} Nothing was played.")

    def _blank_step(self) -> Step:
        size, game = self.size, self.game
        return Step(
            observations=np.empty((size, self._encoding.size), self._dtype),
            masks=np.empty((size, game.decisions), np.bool_),
            actors=np.empty(size, np.int8),
            rewards=np.empty(size if self._bots else (size, game.players), np.float32),
            terminated=np.empty(size, np.bool_),
            truncated=np.empty(size, np.bool_),
        )

    def _advance(self, actions: NDArray[np.int64]) -> Step:
        # The caller gets views, so that reshaping one cannot change the arrays that are reused.
        step = Step._make(a.view() for a in self._reused) if self._reused else self._blank_step()
        for ending in (step.rewards, step.terminated, step.truncated):
            ending.fill(0)
        _in_threads(partial(self._advance_rows, actions, step), self.size, self.threads)
        return step

    def _advance_rows(self, actions: NDArray[np.int64], step: Step, *rows: int) -> None:
        rules = self._start, self._encoding.layouts, self._encoding.top_score
        games: tuple[Any, ...] = *rules, self._positions, self._row_states, actions, *step
        if self._bots is None or self._memories is None:
            return batch_kernels.advance(*games, *rows)
        games += *self._bots, self._memories, blank_observations(self.game, self.game.players)
        return batch_kernels.advance_against_bots(*games, *rows)


def _read_bots(game: Game, opponents: Any, seat: int | None) -> _Bots | None:
    if opponents is None:
        if seat is not None:
            raise UserError("no-seat", "seat is the learner's among bots: name the opponents too.")
        return None
    if isinstance(seat, bool) or seat not in (None, *range(game.players)):
        raise UserError("no-seat", f"Seats go from 0 to {game.players - 1}, not {quoted(seat)}.")
    names = one_for_each_seat(opponents, game)
    if (blanks := blank_memories(game, names)) is None:
        offered = sorted(compiled_bots(game), key=lambda name: BotName(name).level == RUNG_LEVEL)
        choice = f"Choose from: {', '.join(['random', *offered])}." if offered else ""
        message = f"A batch seats only bots that play compiled. {choice or 'This game has none.'}"
        raise UserError("opponents", f"{message} The Gymnasium environment takes any bot.")
    return _Bots(batch_kernels.ANY_SEAT if seat is None else int(seat), blanks)


def _read_dtype(dtype: DTypeLike, high: Tensor) -> np.dtype[Any]:
    try:
        found: np.dtype[Any] = np.dtype(dtype)
    except (TypeError, ValueError):
        found = np.dtype(object)
    if found not in _DTYPES:
        raise UserError("bad-dtype", f"dtype is float32, int16 or uint8, not {quoted(dtype)}.")
    if found.kind != "f" and high.max() > np.iinfo(found).max:
        message = f"These observations go up to {high.max():.0f}, which {found} cannot hold."
        raise UserError("bad-dtype", message)
    return found


def _in_threads(work: Callable[[int, int], T], size: int, threads: int) -> list[T]:
    """Call `work` on even shares of the rows, the first in this thread.

    Numba's own parallel loops are not used: depending on what is installed, they abort the
    process when two threads enter them, or after a fork.
    """
    if threads == 1:
        return [work(0, size)]
    mine, *others = pairwise(size * share // threads for share in range(threads + 1))
    helpers = [_pool(os.getpid()).submit(work, *rows) for rows in others]
    try:
        first = work(*mine)
    finally:
        wait(helpers)
    return [first, *(helper.result() for helper in helpers)]


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """Threads do not survive a fork, so each process has its own."""
    return ThreadPoolExecutor(usable_cores(), thread_name_prefix="fruitbowl-batch")


def _count(name: str, value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < 1:
        raise UserError(f"bad-{name}", f"{name} is a whole number from 1 up, not {quoted(value)}.")
    return operator.index(value)
