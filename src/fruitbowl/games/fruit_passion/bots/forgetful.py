"""`easy` and `medium`: players who remember only the cards that they covered last."""

from collections import deque
from collections.abc import Sequence
from typing import ClassVar

from fruitbowl.bots.base import BuiltinBot
from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import Game

from ..events import Kept, Took
from ..view import PileView, View


def _split(card: str) -> tuple[str, int]:
    fruit, _, number = card.rpartition("-")
    return fruit, int(number)


class Forgetful(BuiltinBot):
    memory_span: ClassVar[tuple[int, int]]
    """The fewest and the most covered cards that it remembers; each game draws a number."""
    max_risk: ClassVar[float]
    """The greatest chance of a duplicate that it ever accepts on a pile that may be scoring."""

    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self.remembered: deque[str] = deque(maxlen=self.rng().randint(*self.memory_span))
        self._tops: dict[str, str] = {}

    def observe(self, event: Event) -> None:
        super().observe(event)
        if isinstance(event, Kept | Took) and event.seat == self.seat:
            fruit, _ = _split(event.card)
            if fruit in self._tops:
                self.remembered.append(self._tops[fruit])
            self._tops[fruit] = event.card

    def choose(self, view: View, moves: Sequence[str]) -> str:
        rng = self.rng()
        max_risk = self.max_risk * rng.random()
        if view.drawn is not None:
            return "keep" if self._risk(view, view.drawn) <= max_risk else "discard"
        assert view.discard is not None
        others = [move for move in moves if move != "take"]
        if self._risk(view, view.discard) <= max_risk and self._is_worth_a_turn(view, view.discard):
            return "take"
        return rng.choice(others)

    def _is_worth_a_turn(self, view: View, card: str) -> bool:
        return True

    def _pile(self, view: View, card: str) -> tuple[PileView, list[int]]:
        """Find a card's pile, and the numbers that it sees or remembers there."""
        fruit, _ = _split(card)
        pile = next(pile for pile in view.players[self.seat].piles if pile.fruit == fruit)
        if pile.top is None:
            return pile, []
        covered = self.remembered if pile.covered is None else pile.covered
        return pile, [number for of, number in map(_split, [pile.top, *covered]) if of == fruit]

    def _risk(self, view: View, card: str) -> float:
        """Guess the chance of regretting a card, from how many in its pile it has forgotten."""
        pile, known = self._pile(view, card)
        numbers = len(self.game.edition.fruits[pile.fruit].copies)
        if _split(card)[1] in known:
            return 1
        if self.game.options.duplicates == "forgiven":
            return 0
        return (pile.height - len(known)) / (numbers - len(set(known)))


class Easy(Forgetful):
    memory_span = (2, 4)
    max_risk = 0.9


class Medium(Forgetful):
    memory_span = (14, 18)
    max_risk = 0.6

    def _is_worth_a_turn(self, view: View, card: str) -> bool:
        """Late in the game, it would rather draw than take a card far above its run."""
        pile, _ = self._pile(view, card)
        gaps = _split(card)[1] - 1 - pile.height
        return gaps <= sum(view.decks) / (5 * len(view.players))
