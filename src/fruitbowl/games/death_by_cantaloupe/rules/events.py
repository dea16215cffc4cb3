"""What a seat sees happen in Death by Cantaloupe."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal, get_args

from fruitbowl.engine.views import Event

from .legal_moves import card_played, is_penalised, victim_of
from .position import (
    ATTACK,
    BANK,
    DEAL,
    DISCARD,
    DRAW,
    PASS,
    PAY,
    PAY_FROM_PILE,
    WIPE,
    Phase,
    Position,
)


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    kind: ClassVar[Literal["dealt"]] = "dealt"
    seat: int
    card: str | None  # Only the seat that gets the card sees it. For others it is None.
    opening: bool  # This is true for the six cards of a starting hand.


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    kind: ClassVar[Literal["reshuffled"]] = "reshuffled"
    cards: int


@dataclass(frozen=True, slots=True)
class Drew(Event):
    kind: ClassVar[Literal["drew"]] = "drew"
    seat: int


@dataclass(frozen=True, slots=True)
class Banked(Event):
    kind: ClassVar[Literal["banked"]] = "banked"
    seat: int
    card: str
    points: int  # This is the seat's new total, and not the card's value.


@dataclass(frozen=True, slots=True)
class Paid(Event):
    kind: ClassVar[Literal["paid"]] = "paid"
    seat: int
    card: str
    from_pile: bool
    cleared: bool


@dataclass(frozen=True, slots=True)
class Wiped(Event):
    kind: ClassVar[Literal["wiped"]] = "wiped"
    seat: int
    penalty: str


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    kind: ClassVar[Literal["attacked"]] = "attacked"
    seat: int
    victim: int
    card: str


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    kind: ClassVar[Literal["discarded"]] = "discarded"
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Passed(Event):
    kind: ClassVar[Literal["passed"]] = "passed"
    seat: int


AnyEvent = Dealt | Reshuffled | Drew | Banked | Paid | Wiped | Attacked | Discarded | Passed
EVENT_TYPES = get_args(AnyEvent)


def events_of(
    cards: dict[int, str], before: Position, action: int, after: Position, seat: int | None
) -> Iterator[Event]:
    player = before.turn
    if action >= DEAL:
        card = cards[action - DEAL] if seat == player else None
        yield Dealt(player, card, before.phase == Phase.DEAL)
    elif action == DRAW:
        if before.deck_size == 0:
            yield Reshuffled(after.deck_size)
        yield Drew(player)
    elif action == PASS:
        yield Passed(player)
    else:
        yield _card_event(cards, before, action, after)


def _card_event(cards: dict[int, str], before: Position, action: int, after: Position) -> Event:
    seat, from_pile = before.turn, action < BANK
    card = cards[action - PAY_FROM_PILE if from_pile else card_played(action)]
    if action >= DISCARD:
        return Discarded(seat, card)
    if action >= ATTACK:
        return Attacked(seat, victim_of(action), card)
    if action == WIPE:
        return Wiped(seat, cards[before.seats[seat].penalty])
    if action >= PAY or from_pile:
        return Paid(seat, card, from_pile, not is_penalised(after.seats[seat]))
    return Banked(seat, card, after.seats[seat].points)
