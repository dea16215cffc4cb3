"""Fruit Passion, put together for the engine."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from fruitbowl.engine.errors import ForbiddenMove
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.position import NO_CARD
from fruitbowl.engine.views import Event, ScoreLine

from . import MANIFEST
from .rules import from_view, notation, play, refusals, scoring
from .rules.edition import Edition, Options
from .rules.events import EVENT_TYPES, AnyEvent, events_of
from .rules.position import DEAL, Position, Settings
from .rules.scoring import breakdown
from .rules.view import View, view_of
from .ui import words


class FruitPassion(Game[Position, Edition, Options, View, AnyEvent]):
    listing = MANIFEST
    position_type = Position
    view_type, event_types = View, EVENT_TYPES
    decisions = DEAL

    card_name = staticmethod(words.card_name)
    announce = staticmethod(words.announce)
    explain = staticmethod(words.explain_score_line)

    @cached_property
    def cards(self) -> dict[int, str]:
        return dict(enumerate(self.edition.deck))

    def name_moves(self) -> dict[int, str]:
        return notation.name_moves(self.cards)

    def set_up(self, position: Position) -> None:
        self._fill_settings(position.settings)
        for card, copies in enumerate(self.edition.deck.values()):
            position.unseen[card] = copies
            position.unseen_size += copies
        for seat in self.options.open_piles:
            position.seats[seat].open_piles = True
        position.drawn = NO_CARD
        play.split_into_decks(position, position.unseen_size - self.options.set_aside)
        play.start_turn(position)

    def _fill_settings(self, settings: Settings) -> None:
        settings.fruits = len(self.edition.fruits)
        for fruit, suit in enumerate(self.edition.fruits.values()):
            settings.first_card[fruit + 1] = settings.first_card[fruit] + len(suit.points)
            for card, points in enumerate(suit.points, settings.first_card[fruit]):
                settings.fruit_of[card] = fruit
                settings.points[card] = points
        genius = self.edition.genius
        settings.genius_length = len(genius.cards) if self.options.genius else 0
        for index in range(settings.genius_length):
            settings.genius_cards[index] = self.card_numbers[genius.cards[index]]
            settings.genius_points[index] = genius.points[index]
        settings.duplicates_forgiven = self.options.duplicates == "forgiven"

    def view(self, position: Position, seat: int | None, all_open: bool) -> View:
        return view_of(self.cards, position, seat, all_open)

    def fill_position(self, view: View, position: Position) -> None:
        from_view.fill_position(self.card_numbers, view, position)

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
