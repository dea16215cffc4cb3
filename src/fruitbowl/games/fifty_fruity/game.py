"""Fifty Fruity, put together for the engine."""

from collections import Counter

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.position import NO_CARD
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.engine.views import ScoreLine

from . import MANIFEST
from .rules import from_view, notation, play, refusals, scoring
from .rules.cards import CARDS, Card
from .rules.edition import Edition, Options
from .rules.events import EVENT_TYPES, AnyEvent, events_of
from .rules.position import DEAL, Position
from .rules.scoring import breakdown
from .rules.statements import EVERY_STATEMENT, TRUE_BITS
from .rules.view import View, view_of
from .ui import words


class FiftyFruity(Game[Position, Edition, Options, View, AnyEvent]):
    listing = MANIFEST
    position_type = Position
    view_type, event_types = View, EVENT_TYPES
    decisions = DEAL
    cards = dict(enumerate(CARDS))  # noqa: RUF012

    view = staticmethod(view_of)
    events = staticmethod(events_of)
    refusal = staticmethod(refusals.refusal)
    card_name = staticmethod(words.card_name)
    announce = staticmethod(words.announce)
    explain = staticmethod(words.explain_score_line)

    def name_moves(self) -> dict[int, str]:
        return notation.MOVES

    def set_up(self, position: Position) -> None:
        deck = self.edition.deck_for(self.players)
        for number, card in enumerate(CARDS):
            position.deck[number] = deck[card]
            position.box[number] = self.edition.modules.get(card, 0)
            position.allowed |= int(TRUE_BITS[number]) if deck[card] else 0
        if self.options.statements == "any":
            position.allowed = EVERY_STATEMENT
        position.deck_size = deck.total()
        position.box_size = sum(position.box)
        position.direction = 1 if self.options.direction == "left" else self.players - 1
        position.random_modules = self.options.modules == "random"
        position.harsh_bomb = self.options.bomb == "harsh"
        position.previous.cards[0] = position.last_card = NO_CARD
        play.start_turn(position, 0)
        if self.options.modules != "off":
            play.start_draft(position)

    def fill_position(self, view: View, position: Position) -> None:
        from_view.fill_position(self.card_numbers, view, position)

    def score_hands(self, position: Position, hands: list[Counter[int]], last: int | None) -> None:
        if last is None and any(hand[Card.CAMERA] for hand in hands):
            message = phrase("A Camera copies the last card of the deck: say which card that was.")
            raise UserError("last-card", message)
        for seat, hand in enumerate(hands):
            for card, copies in hand.items():
                position.seats[seat].cards[card] = copies
        position.last_card = NO_CARD if last is None else last
        scoring.score_game(position)

    def breakdown(self, position: Position, seat: int) -> list[ScoreLine]:
        return list(breakdown(position, seat))
