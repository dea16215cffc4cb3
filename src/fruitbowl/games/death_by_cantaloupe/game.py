"""Death by Cantaloupe, put together for the engine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from fruitbowl.engine.errors import ForbiddenMove, UserError
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.position import NO_CARD
from fruitbowl.engine.seats import CHANCE
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event, ScoreLine

from . import MANIFEST
from .rules import from_view, notation, play, refusals, scoring
from .rules.cards import FRUIT_CARDS
from .rules.edition import Edition, Options
from .rules.events import EVENT_TYPES, AnyEvent, events_of
from .rules.notation import CardFacts, card_facts
from .rules.position import DEAL, Position
from .rules.scoring import breakdown
from .rules.view import View, view_of
from .ui import words


class DeathByCantaloupe(Game[Position, Edition, Options, View, AnyEvent]):
    listing = MANIFEST
    position_type = Position
    view_type, event_types = View, EVENT_TYPES
    decisions = DEAL

    explain = staticmethod(words.explain_score_line)

    @cached_property
    def rows(self) -> dict[int, CardFacts]:
        return card_facts(self.edition)

    @cached_property
    def cards(self) -> dict[int, str]:
        return {number: row.id for number, row in self.rows.items()}

    @cached_property
    def _card_names(self) -> dict[int, Phrase]:
        return {number: row.words for number, row in self.rows.items()}

    def card_name(self, card: str) -> Phrase:
        return self._card_names[self.card_numbers[card]]

    def announce(self, event: Event, names: Sequence[str]) -> Phrase | None:
        return words.announce(self.card_name, event, names)

    def name_moves(self) -> dict[int, str]:
        return notation.name_moves(self.cards)

    def respell(self, text: str) -> str:
        return notation.sort_penalty_fruits(self.cards, text)

    def set_up(self, position: Position) -> None:
        edition, fruits = self.edition, list(self.edition.fruits)
        for card, row in self.rows.items():
            position.deck[card] = row.copies
        for number, demands in enumerate(edition.penalty_cards):
            position.penalties[number].length = len(demands)
            for index, fruit in enumerate(demands):
                position.penalties[number].fruits[index] = fruits.index(fruit)
        position.deck_size = edition.size
        position.fruits = len(fruits)
        position.target = self.options.target
        position.turn_limit = self.options.turn_limit
        position.attack_while_penalised = self.options.attack_while_penalised
        position.shield = self.options.shield
        position.drawn = position.top_discard = NO_CARD
        for player in position.seats:
            player.penalty = NO_CARD
        position.actor = CHANCE

    def view(self, position: Position, seat: int | None, all_open: bool) -> View:
        return view_of(self.cards, position, seat, all_open)

    def fill_position(self, view: View, position: Position) -> None:
        from_view.fill_position(self.card_numbers, view, position)

    def events(
        self, before: Position, action: int, after: Position, seat: int | None
    ) -> Iterator[Event]:
        return events_of(self.cards, before, action, after, seat)

    def refusal(self, position: Position, action: int) -> ForbiddenMove:
        return refusals.refusal(self._card_names, position, action)

    def score_hands(self, position: Position, hands: list[Counter[int]], last: int | None) -> None:
        for seat, hand in enumerate(hands):
            for card in hand.elements():
                if card >= FRUIT_CARDS:
                    name = self._card_names[card]
                    message = phrase("Only fruit lies in a points pile, not %(card)s.", card=name)
                    raise UserError("not-fruit", message)
                play.bank(position.seats[seat], card)
        scoring.score_game(position)

    def breakdown(self, position: Position, seat: int) -> list[ScoreLine]:
        return list(breakdown(self.cards, position, seat))

    def reason(self, position: Position) -> str:
        if position.winners:
            return "target"
        return "turn-limit" if position.turns_played else "unfinished"
