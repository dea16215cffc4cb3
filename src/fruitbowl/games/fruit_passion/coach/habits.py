"""How well a player keeps their piles in mind."""

from collections.abc import Iterator

from fruitbowl.coach.habit_counting import Counts, Finding, HabitCounter
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.engine.views import Event

from ..rules.events import Discarded, Kept, Took
from .memory_lapses import MemoryLapses


class FruitPassionHabitCounter(HabitCounter):
    """It counts only piles that can still score: to give up on a spoiled one is no slip."""

    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game, seat)
        self._piles = MemoryLapses(game, seat)

    def observe(self, event: Event) -> None:
        piles = self._piles
        if isinstance(event, Took | Kept | Discarded) and event.seat == self.seat:
            kept = not isinstance(event, Discarded)
            if piles.would_spoil(event.card):
                self.cases["kept a double", kept] += 1
            elif piles.is_next(event.card) and not isinstance(event, Took):
                self.cases["kept the next", kept] += 1
        piles.observe(event)

    @staticmethod
    def findings(counts: Counts) -> Iterator[Finding]:
        if counts.recurs("kept a double"):
            yield Finding(
                phrase(
                    "Holding a card that you had already, you spoiled the pile %(count)s.",
                    count=counts.times("kept a double"),
                ),
                phrase("Each time you keep a card, say that pile’s numbers to yourself."),
            )
        elif counts.leans("kept a double", False):
            yield Finding(
                phrase(
                    "You spotted a card that you had already, and let it go, %(count)s.",
                    count=counts.times("kept a double", False),
                )
            )
        if counts.recurs("kept the next", False):
            yield Finding(
                phrase(
                    "You drew the very number that a pile needed, and discarded it, %(count)s.",
                    count=counts.times("kept the next", False),
                ),
                phrase("Remember one number for each pile: the lowest that it lacks."),
            )
        elif counts.leans("kept the next"):
            yield Finding(
                phrase(
                    "You drew the very number that a pile needed, and kept it, %(count)s.",
                    count=counts.times("kept the next"),
                )
            )
