"""What a seat sees happen in Fifty Fruity."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal, get_args

from fruitbowl.engine.views import Event

from .cards import CARDS, STATEMENTS
from .play import is_true
from .position import ADD, DEAL, Phase, Position, Turn


@dataclass(frozen=True, slots=True)
class Added(Event):
    kind: ClassVar[Literal["added"]] = "added"
    seat: int | None  # This is None when the card is added at random.
    card: str


@dataclass(frozen=True, slots=True)
class Drew(Event):
    kind: ClassVar[Literal["drew"]] = "drew"
    drawer: int
    neighbour: int
    index: int  # This is 0 for the first card and 1 for the second.
    card: str | None  # Only the neighbour sees the card. For others it is None.


@dataclass(frozen=True, slots=True)
class Said(Event):
    kind: ClassVar[Literal["said"]] = "said"
    neighbour: int
    statements: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    kind: ClassVar[Literal["revealed"]] = "revealed"
    drawer: int
    neighbour: int
    cards: tuple[str, str]
    statements: tuple[str, str]
    truths: tuple[bool, bool]
    kept: int  # This is the index in `cards` of the card that the drawer kept.


@dataclass(frozen=True, slots=True)
class LastCard(Event):
    kind: ClassVar[Literal["last-card"]] = "last-card"
    card: str


AnyEvent = Added | Drew | Said | Revealed | LastCard
EVENT_TYPES = get_args(AnyEvent)


def events_of(before: Position, action: int, after: Position, seat: int | None) -> Iterator[Event]:
    turn = before.turn
    if before.phase == Phase.DRAW:
        card = CARDS[action - DEAL] if seat == turn.neighbour else None
        yield Drew(turn.drawer, turn.neighbour, int(after.phase == Phase.SAY), card)
    elif before.phase == Phase.SAY:
        yield Said(turn.neighbour, _statements(after.turn))
    elif before.phase == Phase.KEEP:
        yield reveal_of(after.previous)
    elif before.phase == Phase.DRAFT:
        yield Added(None if before.random_modules else before.actor, CARDS[action - ADD])
    else:
        yield LastCard(CARDS[action - DEAL])


def reveal_of(turn: Turn) -> Revealed:
    return Revealed(
        drawer=turn.drawer,
        neighbour=turn.neighbour,
        cards=(CARDS[turn.cards[0]], CARDS[turn.cards[1]]),
        statements=_statements(turn),
        truths=(is_true(turn, 0), is_true(turn, 1)),
        kept=turn.kept,
    )


def _statements(turn: Turn) -> tuple[str, str]:
    return STATEMENTS[turn.statements[0]], STATEMENTS[turn.statements[1]]
