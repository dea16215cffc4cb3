"""Fruit Passion, put together for the engine."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from fruitbowl.engine.errors import ForbiddenMove
from fruitbowl.engine.facts import Event, ScoreLine
from fruitbowl.engine.game import Game
from fruitbowl.engine.position import NO_CARD

from . import MANIFEST, notation, refusals, rules, scoring, words
from .breakdown import breakdown
from .edition import Edition, Options
from .events import events_of
from .position import DEAL, Box, Position
from .view import View, view_of


class FruitPassion(Game[Position, Edition, Options]):
    listing = MANIFEST
    layout = Position
    decisions = DEAL

    card_name = staticmethod(words.card_name)
    announce = staticmethod(words.announce)
    explain = staticmethod(words.explain)

    @cached_property
    def cards(self) -> dict[int, str]:
        return dict(enumerate(self.edition.deck))

    def name_moves(self) -> dict[int, str]:
        return notation.name_moves(self.cards)

    def set_up(self, position: Position) -> None:
        self._fill(position.box)
        for card, copies in enumerate(self.edition.deck.values()):
            position.unseen[card] = copies
            position.unseen_size += copies
        for seat in self.options.open_piles:
            position.seats[seat].open_piles = True
        position.drawn = NO_CARD
        rules.split_into_decks(position, position.unseen_size - self.options.set_aside)
        rules.start_turn(position)

    def _fill(self, box: Box) -> None:
        box.fruits = len(self.edition.fruits)
        for fruit, suit in enumerate(self.edition.fruits.values()):
            box.first_card[fruit + 1] = box.first_card[fruit] + len(suit.points)
            for card, points in enumerate(suit.points, box.first_card[fruit]):
                box.fruit_of[card] = fruit
                box.points[card] = points
        genius = self.edition.genius
        box.genius_length = len(genius.cards) if self.options.genius else 0
        for index in range(box.genius_length):
            box.genius_cards[index] = self.card_numbers[genius.cards[index]]
            box.genius_points[index] = genius.points[index]
        box.duplicates_forgiven = self.options.duplicates == "forgiven"

    def view(self, position: Position, seat: int | None, all_open: bool) -> View:
        return view_of(self.cards, position, seat, all_open)

    def events(
        self, before: Position, action: int, after: Position, seat: int | None
    ) -> Iterator[Event]:
        return events_of(self.cards, before, action, after, seat)

    def refusal(self, position: Position, action: int) -> ForbiddenMove:
        return refusals.refusal(self.cards, position, action)

    def score_hands(self, position: Position, hands: list[Counter[int]], last: int | None) -> None:
        for seat, hand in enumerate(hands):
            for card, copies in hand.items():
                position.seats[seat].copies[card] = copies
        scoring.score_game(position)

    def breakdown(self, position: Position, seat: int) -> list[ScoreLine]:
        return list(breakdown(self.cards, position, seat))
