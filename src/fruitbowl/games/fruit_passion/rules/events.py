"""What a seat sees happen in Fruit Passion. A list of these spoils the game for a person."""

from collections.abc import Iterator
from dataclasses import dataclass

from fruitbowl.engine.views import Event

from .notation import DECK_NAMES
from .position import DEAL, DISCARD, DRAW, KEEP, PASS, TAKE, Phase, Position


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    kind = "turned-up"
    deck: str
    card: str


@dataclass(frozen=True, slots=True)
class Took(Event):
    kind = "took"
    seat: int
    card: str
    uncovered: str | None  # the discard that shows again


@dataclass(frozen=True, slots=True)
class Drew(Event):
    kind = "drew"
    seat: int
    deck: str


@dataclass(frozen=True, slots=True)
class Looked(Event):
    """Only the seat that drew gets this one."""

    kind = "looked"
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Kept(Event):
    kind = "kept"
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    kind = "discarded"
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Passed(Event):
    kind = "passed"
    seat: int


EVENT_TYPES = TurnedUp, Took, Drew, Looked, Kept, Discarded, Passed


def events_of(
    cards: dict[int, str], before: Position, action: int, after: Position, seat: int | None
) -> Iterator[Event]:
    player = before.turn
    if before.phase == Phase.TURN_UP:
        yield TurnedUp(DECK_NAMES[before.source], cards[action - DEAL])
    elif before.phase == Phase.DRAW:
        if seat == player:
            yield Looked(player, cards[action - DEAL])
    elif action == TAKE:
        left = after.discard_size
        uncovered = cards[after.discards[left - 1]] if left else None
        yield Took(player, cards[before.discards[left]], uncovered)
    elif action == KEEP:
        yield Kept(player, cards[before.drawn])
    elif action == DISCARD:
        yield Discarded(player, cards[before.drawn])
    elif action == PASS:
        yield Passed(player)
    else:
        yield Drew(player, DECK_NAMES[action - DRAW])
