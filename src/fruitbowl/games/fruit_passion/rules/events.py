"""What a seat sees happen in Fruit Passion.

Never show a person the whole list: it is a memory game.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal, get_args

from fruitbowl.engine.views import Event

from .notation import DECK_NAMES
from .position import DEAL, DISCARD, DRAW, KEEP, PASS, TAKE, Phase, Position


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    kind: ClassVar[Literal["turned-up"]] = "turned-up"
    deck: str
    card: str


@dataclass(frozen=True, slots=True)
class Took(Event):
    kind: ClassVar[Literal["took"]] = "took"
    seat: int
    card: str
    uncovered: str | None  # This is the discard that is now on top, if any is left.


@dataclass(frozen=True, slots=True)
class Drew(Event):
    kind: ClassVar[Literal["drew"]] = "drew"
    seat: int
    deck: str


@dataclass(frozen=True, slots=True)
class Looked(Event):
    """Only the seat that drew gets this one."""

    kind: ClassVar[Literal["looked"]] = "looked"
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Kept(Event):
    kind: ClassVar[Literal["kept"]] = "kept"
    seat: int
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


AnyEvent = TurnedUp | Took | Drew | Looked | Kept | Discarded | Passed
EVENT_TYPES = get_args(AnyEvent)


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
