"""Slips of memory, and what each one cost.

A cost is exact, in hindsight: the slips are undone one after another and the piles are scored
again, so the costs add up. All other cards stay where they went.
"""

from collections.abc import Iterator
from typing import NamedTuple

from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import Game
from fruitbowl.engine.words import Phrase, counted, phrase
from fruitbowl.games.fruit_passion.events import Discarded, Kept, Passed, Took
from fruitbowl.games.fruit_passion.words import card_name


class Slip(NamedTuple):
    turn: int  # of this player, from 1
    card: str
    doubled: bool  # or else thrown away though it was missing
    cost: int = 0


class Slips:
    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.cards: list[str] = []
        self._turn = 0
        self._spoilers: dict[str, Slip] = {}  # the first duplicate, by fruit
        self._thrown: dict[str, Slip] = {}  # the last time, by card

    def observe(self, event: Event) -> None:
        if not isinstance(event, Took | Kept | Discarded | Passed) or event.seat != self.seat:
            return
        self._turn += 1
        if isinstance(event, Discarded):
            self._thrown[event.card] = Slip(self._turn, event.card, doubled=False)
        elif not isinstance(event, Passed):
            if event.card in self.cards and self.game.options.duplicates == "zero":
                slip = Slip(self._turn, event.card, doubled=True)
                self._spoilers.setdefault(_fruit(event.card), slip)
            self.cards.append(event.card)

    def costs(self) -> Iterator[Slip]:
        """A missing card that would not have scored may have been thrown away on purpose."""
        cards = self.cards
        for fruit, slip in self._spoilers.items():
            pile = [card for card in cards if _fruit(card) == fruit]
            mended = [card for card in cards if card not in pile] + list(dict.fromkeys(pile))
            yield slip._replace(cost=self._score(mended) - self._score(cards))
            cards = mended
        for card in sorted(self._thrown.keys() - set(cards), key=_rising):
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
                "With no slip, the score would have been %(mended)s instead of %(score)s.",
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


def _tell(slip: Slip) -> Phrase:
    cost = counted("That cost %(n)s point.", "That cost %(n)s points.", slip.cost)
    if slip.doubled:
        return phrase(
            "Turn %(turn)s: a second %(card)s spoiled the pile. %(cost)s",
            turn=slip.turn,
            card=card_name(slip.card),
            cost=cost if slip.cost > 0 else phrase("It would not have scored anyway."),
        )
    return phrase(
        "Turn %(turn)s: %(card)s was discarded, though the pile lacked it. %(cost)s",
        turn=slip.turn,
        card=card_name(slip.card),
        cost=cost,
    )
