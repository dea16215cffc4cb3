"""The exact value of every position of the two-player game. docs/solution.md has the proof.

Between turns all is public, and a position is the pile of unseen cards with the drawer's points
and coconuts: the neighbour has the rest of what was dealt. A pile's number has one digit for each
kind of card, so smaller piles come first. Each pile has a block of values, by coconuts and points.
"""

import mmap
import threading
from collections import OrderedDict
from collections.abc import Mapping
from contextlib import suppress
from tempfile import TemporaryFile
from typing import Any

import numpy as np

from fruitbowl.engine.compiler import can_compile, kernel, rule
from fruitbowl.engine.game import Game

from ..rules.cards import KINDS, YELLOWS, Card
from ..rules.scoring import BANANA_SPLIT
from ..rules.view import View
from .card_arrays import ALIKE, Floats, Ints, card_count_array, deal_odds
from .solver_limits import MAX_BYTES, require_solvable, table_bytes, why_unsolvable

_POINTS = card_count_array(YELLOWS)
_COCONUTS = card_count_array({"coconut": 1})
_ONE = np.eye(KINDS, dtype=np.int64)
_COCONUT = int(Card.COCONUT)


class Solution:
    """Values are the drawer's, with a win as 1 and a tie as 1/2. It never changes once made."""

    def __init__(self, deck: Mapping[str, int]) -> None:
        self._deck = card_count_array(deck)
        self._digits = np.cumprod(np.r_[1, self._deck[:-1] + 1])
        self._starts = np.zeros(np.prod(self._deck + 1) + 1, np.int64)
        largest_block = _find_offsets(self._deck, self._starts, np.zeros(KINDS, np.int64))
        self._values = np.zeros(self._starts[-1])
        scratch = np.zeros(KINDS, np.int64), np.zeros(largest_block), np.zeros(largest_block)
        _fill(self._deck, self._digits, self._starts, self._values, *scratch)
        self.value = float(self._values[-1])
        """The value of the whole game to the first drawer."""
        self.positions = len(self._values)
        self.bytes = self._values.nbytes + self._starts.nbytes
        self.on_disk = False

    def move_to_disk(self) -> None:
        """Give the memory back. A decision reads only a few values, so it is hardly slower."""
        self._starts, self._values = _mapped(self._starts), _mapped(self._values)
        self.on_disk = True

    def value_of(self, view: View) -> float:
        """Give the value at the start of a view's turn."""
        drawer = view.players[view.drawer]
        return float(self._look_up(card_count_array(view.unseen), drawer.bananas, drawer.coconuts))

    def choices(self, view: View) -> Floats:
        """By kept and given card: the value after that choice, for each deal that can occur."""
        pile, neighbour = card_count_array(view.unseen), view.players[view.neighbour]
        values = np.zeros((KINDS, KINDS))
        kept, given = np.nonzero(deal_odds(pile))
        rests = pile - _ONE[kept] - _ONE[given]
        hands = neighbour.bananas + _POINTS[given], neighbour.coconuts + _COCONUTS[given]
        values[kept, given] = 1 - self._look_up(rests, *hands)
        return values

    def gains(self, view: View) -> Floats:
        """By two cards: what the drawer gains by keeping the first and not the second."""
        values = self.choices(view)
        return values - values.T

    def _look_up(self, piles: Ints, points: Ints | int, coconuts: Ints | int) -> Floats:
        widths = (self._deck - piles) @ _POINTS + 1
        found: Floats = self._values[
            self._starts[piles @ self._digits] + coconuts * widths + points
        ]
        return found


def _mapped(array: Any) -> Any:
    # The file has no name, so it is freed when the memory map is closed.
    with TemporaryFile() as file:
        file.write(array.data)
        file.flush()
        return np.frombuffer(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), array.dtype)


_solutions: OrderedDict[frozenset[tuple[str, int]], Solution] = OrderedDict()
_MAX_SOLUTIONS = 32
_MAX_BYTES_ON_DISK = 10 * MAX_BYTES
_cache_lock = threading.Lock()
_solve_lock = threading.Lock()


def can_solve(game: Game) -> bool:
    """Whether a player can be given exact answers. Without Numba, solving takes too long."""
    return can_compile() and why_unsolvable(game.players, game.edition, game.options) is None


def solve(game: Game) -> Solution:
    """Give a game's solution, which all threads share, or raise a `UserError`.

    Ask again for each decision and keep no reference: old solutions are dropped to bound memory.
    """
    require_solvable(game.players, game.edition, game.options)
    deck = game.edition.deck_for(game.players)
    key = frozenset(deck.items())
    if solution := _cached(key):
        return solution
    # One game is solved at a time. Readers of cached solutions do not wait for this lock.
    with _solve_lock:
        if solution := _cached(key):
            return solution
        _make_room(table_bytes(deck))
        solution = Solution(deck)
        with _cache_lock:
            _solutions[key] = solution
        return solution


def _cached(key: frozenset[tuple[str, int]]) -> Solution | None:
    with _cache_lock:
        if key in _solutions:
            _solutions.move_to_end(key)
        return _solutions.get(key)


def _make_room(needed: float) -> None:
    """The solutions that were used longest ago go to disk, and from there they are dropped."""
    with _cache_lock:
        latest_first = list(reversed(_solutions.items()))
    in_memory, on_disk = needed, 0
    for rank, (key, solution) in enumerate(latest_first, 1):
        if rank < _MAX_SOLUTIONS:
            if not solution.on_disk and in_memory + solution.bytes <= MAX_BYTES:
                in_memory += solution.bytes
                continue
            if on_disk + solution.bytes <= _MAX_BYTES_ON_DISK:
                with suppress(OSError):
                    if not solution.on_disk:
                        solution.move_to_disk()
                    on_disk += solution.bytes
                    continue
        with _cache_lock:
            del _solutions[key]


@kernel()
def _find_offsets(deck: Ints, starts: Ints, pile: Ints) -> int:
    """Find where each pile's block starts, and the largest block. Even piles never occur."""
    largest = 0
    for number in range(len(starts) - 1):
        size, points, coconuts = _measure(deck, pile)
        block = size % 2 * (points + 1) * (coconuts + 1)
        starts[number + 1] = starts[number] + block
        largest = max(largest, block)
        _next_pile(deck, pile)
    return largest


@kernel()
def _fill(
    deck: Ints, digits: Ints, starts: Ints, values: Floats, pile: Ints, total: Floats, top: Floats
) -> None:
    for number in range(len(starts) - 1):
        size, points, coconuts = _measure(deck, pile)
        block = values[starts[number] : starts[number + 1]]
        if size == 1:
            _score(block, points, coconuts)
        elif size % 2 == 1:
            for first in range(_COCONUT + 1):
                for second in range(first + 1):
                    ways = pile[first] * (pile[first] - 1 if first == second else 2 * pile[second])
                    if ways > 0:
                        after = values[starts[number - digits[first] - digits[second]] :]
                        odds = ways / (size * (size - 1))
                        _add_pair(block, total, top, after, first, second, odds, points, coconuts)
            for cell in range(len(block)):
                block[cell] += max(0.0, 2 * top[cell] - total[cell])
                total[cell] = top[cell] = 0.0
        _next_pile(deck, pile)


@rule
def _add_pair(
    block: Floats,
    total: Floats,
    top: Floats,
    after: Floats,
    first: int,
    second: int,
    odds: float,
    points: int,
    coconuts: int,
) -> None:
    """Add one pair's coin flip to a block, and its stake to the `total` and `top` stakes.

    `after` starts with the block that follows, where the neighbour has become the drawer.
    """
    width = points + _POINTS[first] + _POINTS[second] + 1
    give_first = _COCONUTS[first] * width + _POINTS[first]
    give_second = _COCONUTS[second] * width + _POINTS[second]
    shows = 0.0 if ALIKE[first, second] else 1.0
    cell = 0
    for their_coconuts in range(coconuts, -1, -1):
        for their_points in range(points, -1, -1):
            theirs = their_coconuts * width + their_points
            one, other = after[theirs + give_first], after[theirs + give_second]
            stake = odds * abs(one - other) / 2
            block[cell] += odds * (1 - (one + other) / 2)
            total[cell] += stake
            top[cell] = max(top[cell], shows * stake)
            cell += 1


@rule
def _score(block: Floats, points: int, coconuts: int) -> None:
    for cell in range(len(block)):
        own_coconuts, own_points = cell // (points + 1), cell % (points + 1)
        lead = 2 * own_points - points + BANANA_SPLIT * np.sign(2 * own_coconuts - coconuts)
        block[cell] = (1 + np.sign(lead)) / 2


@rule
def _measure(deck: Ints, pile: Ints) -> tuple[int, int, int]:
    """Count a pile's cards, and the points and coconuts that have left it."""
    size = points = 0
    for card in range(_COCONUT + 1):
        size += pile[card]
        points += (deck[card] - pile[card]) * _POINTS[card]
    return size, points, deck[_COCONUT] - pile[_COCONUT]


@rule
def _next_pile(deck: Ints, pile: Ints) -> None:
    for card in range(KINDS):
        if pile[card] < deck[card]:
            pile[card] += 1
            return
        pile[card] = 0
