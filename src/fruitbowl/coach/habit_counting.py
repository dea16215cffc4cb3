"""Counting what a player tends to do, in one game or many. It needs no search."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb
from typing import TYPE_CHECKING, Any, NamedTuple

from fruitbowl.engine.text.phrases import Phrase, plural_phrase
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

Cases = Counter[tuple[str, bool]]
"""Counts each pair of a question, such as "fibbed", and its answer."""

_LOPSIDED = 0.7
# A lopsided count is reported only if a fair coin would give it at most this often. A review only
# suggests something to try, so three cases of three are enough.
_FLUKE_IN_A_GAME = 1 / 8
# A history calls the count a habit and tests many questions, so it needs eight cases of eight.
_FLUKE_IN_A_HISTORY = 1 / 256


class Finding(NamedTuple):
    """A fact with its counts, said to the player. One with no advice is a strength."""

    fact: Phrase
    advice: Phrase | None = None


@dataclass(frozen=True)
class Counts:
    cases: Cases
    games: int = 1
    is_history: bool = False

    def of(self, question: str, answer: bool = True) -> int:
        return self.cases[question, answer]

    def asked(self, question: str) -> int:
        return self.of(question) + self.of(question, False)

    def leans(self, question: str, answer: bool = True) -> bool:
        """Whether most cases went this way, and more of them than a coin would explain."""
        hits, cases = self.of(question, answer), self.asked(question)
        if hits < _LOPSIDED * cases:
            return False
        fluke: float = sum(comb(cases, n) for n in range(hits, cases + 1)) / 2**cases
        return fluke <= (_FLUKE_IN_A_HISTORY if self.is_history else _FLUKE_IN_A_GAME)

    def recurs(self, question: str, answer: bool = True) -> bool:
        """Whether a costly slip is worth reporting. A history needs one every other game."""
        least = max(3, self.games / 2) if self.is_history else 1
        return self.of(question, answer) >= least

    def times(self, question: str, answer: bool = True) -> Phrase:
        return times(self.of(question, answer), self.asked(question))


def times(hits: int, cases: int) -> Phrase:
    # Translators: This is the `count` in each of the coach's sentences on habits.
    return plural_phrase("%(n)s time of %(cases)s", "%(n)s times of %(cases)s", hits, cases=cases)


class HabitCounter:
    """Follows one seat through one game. A game's subclass says what is worth counting."""

    def __init__(self, game: "Game", seat: int) -> None:
        self.game, self.seat = game, seat
        self.cases: Cases = Counter()

    def observe(self, event: Event) -> None:
        """Take in one of the seat's events."""

    def decide(self, view: Any, moves: Sequence[str], played: str) -> None:
        """Take in one of the seat's choices, before its events."""

    @staticmethod
    def findings(counts: Counts) -> Iterator[Finding]:
        """Say what the counts support, the most useful first."""
        yield from ()
