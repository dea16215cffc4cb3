"""The rules as the outside meets them: names, what each seat sees, and words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import final

from fruitbowl import sdk
from fruitbowl.sdk import (
    CHANCE,
    OVER,
    Event,
    ForbiddenMove,
    Game,
    Options,
    Phrase,
    ScoreLine,
    phrase,
    plural_phrase,
)

from . import MANIFEST
from .edition import MAX_CHERRIES, Edition
from .rules import DEAL, EMPTY, KEEP, SWAP, Position

CARDS = {cherries: f"cherry-{cherries}" for cherries in range(1, MAX_CHERRIES + 1)}


@dataclass(frozen=True, slots=True)
class View(sdk.View):
    turn: int
    hands: tuple[str | None, ...]  # None where this seat sees no card
    discards: tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class Drew(Event):
    kind = "drew"
    seat: int
    card: str | None  # only for the seat that drew


@dataclass(frozen=True, slots=True)
class Kept(Event):
    kind = "kept"
    seat: int


@dataclass(frozen=True, slots=True)
class Swapped(Event):
    kind = "swapped"
    seat: int
    card: str


@final  # so that mypy reports a missing method
class CherryPick(Game[Position, Edition, Options]):
    listing = MANIFEST
    position_type = Position
    view_type, event_types = View, (Drew, Kept, Swapped)
    decisions = DEAL
    cards = CARDS

    def name_moves(self) -> dict[int, str]:
        deals = {DEAL + number: f"deal {card}" for number, card in CARDS.items()}
        return {KEEP: "keep", SWAP: "swap", **deals}

    def set_up(self, position: Position) -> None:
        for card, copies in enumerate(self.edition.copies, 1):
            position.deck[card] = copies
            position.deck_size += copies
        position.actor = CHANCE

    def view(self, position: Position, seat: int | None, all_open: bool) -> View:
        """A hand is secret until the end."""
        over = position.actor == OVER
        hands = tuple(
            CARDS.get(card) if owner == seat or over or all_open else None
            for owner, card in enumerate(position.hands[: self.players])
        )
        discards = tuple(map(CARDS.get, position.discards[: self.players]))
        return View(seat, None if over else position.actor, position.turn, hands, discards)

    def fill_position(self, view: View, position: Position) -> None:
        numbers = self.card_numbers
        for seat, (hand, discard) in enumerate(zip(view.hands, view.discards, strict=True)):
            position.hands[seat] = numbers[hand] if hand else EMPTY
            position.discards[seat] = numbers[discard] if discard else EMPTY
        if view.actor is None:
            position.actor = OVER

    def events(
        self, before: Position, action: int, after: Position, seat: int | None
    ) -> Iterator[Event]:
        player = before.turn
        if action == KEEP:
            yield Kept(player)
        elif action == SWAP:
            yield Swapped(player, CARDS[before.hands[player]])
        else:
            yield Drew(player, CARDS[action - DEAL] if seat == player else None)

    def breakdown(self, position: Position, seat: int) -> list[ScoreLine]:
        card = position.hands[seat]
        return [ScoreLine("cherries", points=card, cards=(CARDS[card],))]

    def refusal(self, position: Position, action: int) -> ForbiddenMove:
        if position.actor == CHANCE:
            return ForbiddenMove("not-now", phrase("A card from the deck must be dealt first."))
        return ForbiddenMove("not-now", phrase("Keep your card, or swap it."))

    def card_name(self, card: str) -> Phrase:
        return plural_phrase("%(n)s cherry", "%(n)s cherries", self.card_numbers[card])

    def announce(self, event: Event, names: Sequence[str]) -> Phrase | None:
        match event:
            case Kept(seat):
                return phrase("%(name)s keeps the card.", name=names[seat])
            case Swapped(seat, card):
                name = names[seat]
                return phrase("%(name)s gives up %(card)s.", name=name, card=self.card_name(card))
        return None

    def explain(self, line: ScoreLine) -> Phrase:
        return self.card_name(line.cards[0])
