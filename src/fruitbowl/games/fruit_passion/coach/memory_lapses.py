"""Slips of memory, and what each one cost.

A cost is exact, in hindsight: the slips are undone one after another and the piles are scored
again, so the costs add up. All other cards stay where they went.
"""

from collections.abc import Iterator
from typing import NamedTuple

from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase
from fruitbowl.engine.views import Event

from ..rules.events import Discarded, Drew, Kept, Passed, Took
from ..ui.words import card_name


class MemoryLapse(NamedTuple):
    move: int  # Moves are counted from 1, as in a replay.
    card: str
    doubled: bool  # If false, the card was discarded although the pile lacked it.
    cost: int = 0


class MemoryLapses:
    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.cards: list[str] = []
        self._move = 0
        # Each spoiled fruit maps to the move that first doubled a card in it.
        self._spoilers: dict[str, MemoryLapse] = {}
        # Each card maps to the last time that it was discarded.
        self._thrown: dict[str, MemoryLapse] = {}

    def observe(self, event: Event) -> None:
        self._move += isinstance(event, Took | Drew | Kept | Discarded | Passed)
        if not isinstance(event, Took | Kept | Discarded) or event.seat != self.seat:
            return
        card = event.card
        if isinstance(event, Discarded):
            self._thrown[card] = MemoryLapse(self._move, card, doubled=False)
            return
        if self.would_spoil(card):
            self._spoilers[_fruit(card)] = MemoryLapse(self._move, card, doubled=True)
        self.cards.append(card)

    def is_spoiled(self, card: str) -> bool:
        return _fruit(card) in self._spoilers

    def lacks(self, card: str) -> bool:
        """Whether the card is new to a pile that can still score."""
        return card not in self.cards and not self.is_spoiled(card)

    def would_spoil(self, card: str) -> bool:
        strict = self.game.options.duplicates == "zero"
        return strict and card in self.cards and not self.is_spoiled(card)

    def is_next(self, card: str) -> bool:
        below = (f"{_fruit(card)}-{number}" for number in range(1, _rising(card)[0]))
        return self.lacks(card) and all(lower in self.cards for lower in below)

    def costs(self) -> Iterator[MemoryLapse]:
        """A missing card that would not have scored may have been thrown away on purpose."""
        cards = self.cards
        # A card that is missing from a spoiled pile has cost nothing: the pile scores 0 anyway.
        missed = [card for card in self._thrown if self.lacks(card)]
        for fruit, slip in self._spoilers.items():
            pile = [card for card in cards if _fruit(card) == fruit]
            mended = [card for card in cards if card not in pile] + list(dict.fromkeys(pile))
            yield slip._replace(cost=self._score(mended) - self._score(cards))
            cards = mended
        for card in sorted(missed, key=_rising):
            cost = self._score([*cards, card]) - self._score(cards)
            cards = [*cards, card]
            if cost > 0:
                yield self._thrown[card]._replace(cost=cost)

    def notes(self) -> list[Phrase]:
        slips = sorted(self.costs())
        if not slips:
            return [phrase("No slip of memory cost a point.")]
        notes = [_tell(slip) for slip in slips]
        score, lost = self._score(self.cards), sum(slip.cost for slip in slips)
        if lost > 0:
            total = phrase(
                "Without these slips, the score would have been %(mended)s instead of %(score)s.",
                mended=score + lost,
                score=score,
            )
            notes.append(total)
        return notes

    def _score(self, cards: list[str]) -> int:
        return self.game.score([cards]).scores[0]


def _fruit(card: str) -> str:
    return card.rpartition("-")[0]


def _rising(card: str) -> tuple[int, str]:
    return int(card.rpartition("-")[2]), card


def _tell(slip: MemoryLapse) -> Phrase:
    cost = plural_phrase(
        "In the end, that cost %(n)s point.", "In the end, that cost %(n)s points.", slip.cost
    )
    if slip.doubled:
        return phrase(
            "Move %(move)s: a second %(card)s spoiled the pile. %(cost)s",
            move=slip.move,
            card=card_name(slip.card),
            cost=cost if slip.cost > 0 else phrase("In the end, that cost nothing."),
        )
    return phrase(
        "Move %(move)s: %(card)s was discarded, though the pile lacked it. %(cost)s",
        move=slip.move,
        card=card_name(slip.card),
        cost=cost,
    )
