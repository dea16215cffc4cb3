"""All that a board may know, and what it makes of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from markupsafe import Markup

from fruitbowl.boards.faces import Face
from fruitbowl.engine.errors import IllegalMove
from fruitbowl.engine.facts import Event, Outcome
from fruitbowl.engine.phrases import Phrase, phrase

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

DEALING = phrase("Dealing…")

Flight = tuple[int | None, object, str]
"""A card that has just moved: the seat where it lies now, if any, its spot, and its old place."""


class Scene(NamedTuple):
    """A table through one seat's eyes. It holds no state, so a board cannot leak one.

    `legal` and `refusal` are for the seat to move only. `events` are those of the latest change
    and decide nothing but which cards fly. `badges` are marks to put after each seat's name.
    """

    game: "Game"
    view: Any
    seat: int | None
    names: Sequence[str]
    legal: tuple[str, ...] = ()
    refusal: Callable[[str], IllegalMove | None] | None = None
    events: Sequence[Event] = ()
    outcome: Outcome | None = None
    badges: Sequence[Markup] = ()

    @property
    def actor(self) -> int | None:
        """The seat to move: None at the end, and in a replay while a card is being dealt."""
        actor: int | None = self.view.actor
        return actor if actor in range(len(self.names)) else None

    @property
    def seats(self) -> list[int]:
        """Every seat, going round from the viewer's own."""
        count = len(self.names)
        return [((self.seat or 0) + offset) % count for offset in range(count)]

    @property
    def ranking(self) -> list[int]:
        assert self.outcome
        scores = self.outcome.scores
        return sorted(range(len(scores)), key=lambda seat: -scores[seat])

    def why_not(self, move: str) -> Phrase | None:
        """The rule that forbids a move, in the engine's words."""
        error = self.refusal(move) if self.refusal else None
        return error.phrase if error else None


class Layout(NamedTuple):
    """What one game makes of a scene: a template with its values, and the lines above it.

    Every phase before the end has a tip, so that the board does not jump as tips come and go.
    """

    template: str
    values: Mapping[str, object]
    prompt: Phrase
    tip: Phrase | None = None


class Designer(Protocol):
    """A game's `board` package, which also holds its templates, styles and art."""

    def face(self, game: "Game", card: str) -> Face: ...

    def lay_out(self, scene: Scene) -> Layout: ...


class Board(NamedTuple):
    """A board's markup, what to do now in one line, and a tip for a first game."""

    html: Markup
    prompt: str
    tip: str | None


def origins(flights: Iterable[Flight], players: int) -> dict[str, object]:
    """Where cards came from, by spot: `origins` for the table's, `arrivals[seat]` for a seat's."""
    on_table: dict[object, str] = {}
    arrivals: list[tuple[tuple[object, str], ...]] = [()] * players
    for seat, spot, origin in flights:
        if seat is None:
            on_table[spot] = origin
        else:
            arrivals[seat] += ((spot, origin),)
    return {"origins": on_table, "arrivals": arrivals}


def last_copy(cards: Sequence[str], card: str | None) -> int | None:
    """Cards have no ids, so the newcomer to a sorted pile is the last of its kind."""
    return len(cards) - 1 - cards[::-1].index(card) if card in cards else None
