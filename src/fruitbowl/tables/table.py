"""A table at one revision. It never changes: a stored change leads to the next `Table`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fruitbowl.games import retrace
from fruitbowl.tables import games
from fruitbowl.tables.setup import Seat, Setup
from fruitbowl.tables.store import Change, Head
from fruitbowl.tables.tokens import digest

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State

PATIENCE = 60  # seconds that one seat may keep the others waiting
REMEMBERED_GAMES = 20


class Presence(NamedTuple):
    holders: frozenset[str] = frozenset()
    watchers: int = 0


class Round(NamedTuple):
    """One of a table's games, as much of it as a bot needs to rebuild its memory."""

    number: int
    game: "Game"
    seat_ids: tuple[int, ...]
    moves: tuple[str, ...]


@dataclass(slots=True)
class Table:
    head: Head
    setup: Setup
    game: "Game"
    revision: int = 0
    changed_at: float = 0
    earlier: tuple[Round, ...] = ()
    presence: Presence = Presence()  # noqa: RUF009
    _state: "State | None" = None
    _trail: "Sequence[State]" = ()  # the state after each move of the latest change

    @staticmethod
    def founded(head: Head, setup: Setup) -> "Table":
        """The table before its first change."""
        setup = replace(setup, started=False)
        return Table(head, setup, _game_of(head, setup))

    @staticmethod
    def rebuilt(head: Head, changes: Sequence[Change]) -> "Table":
        table = Table.founded(head, Setup.from_json(changes[0].setup or ""))
        for change in changes:
            table = table.after(change)
        return table

    def after(self, change: Change) -> "Table":
        """Apply a change from the store."""
        if change.revision != self.revision + 1:
            raise ValueError(f"revision {self.revision + 1} is missing")
        table = self.next(change.at, Setup.from_json(change.setup) if change.setup else None)
        for move in change.moves.splitlines():
            table.advance(move)
        return table

    def next(self, at: float, setup: Setup | None = None) -> "Table":
        """Begin the next revision. Until it is stored, its maker may `advance` it."""
        table = Table(
            self.head, setup or self.setup, self.game, self.revision + 1, at,
            self.earlier, self.presence, self._state,
        )  # fmt: skip
        if setup is not None and (self._state is None or setup.number != self.number):
            if self._state is not None:
                table.earlier = (*self.earlier, self.round)[-REMEMBERED_GAMES:]
            table.game = _game_of(self.head, setup)
            table._state = table.game.new(deal=False) if setup.started else None
        return table

    def advance(self, move: str) -> None:
        """Play on a copy, because earlier revisions share the state."""
        if self._state is None:
            raise ValueError("a move before the start")
        self._state = self._state.copy()
        self._state.play(move)
        self._trail = (*self._trail, self._state)

    def chances(self) -> dict[str, int]:
        """The deals that may come next. A stored table never waits for one."""
        return {} if self._state is None else self._state.chances()

    @property
    def latest_moves(self) -> list[str]:
        return [move for state in self._trail for move in state.last_moves()]

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self.record()["moves"])

    @property
    def round(self) -> Round:
        return Round(self.number, self.game, tuple(seat.id for seat in self.seats), self.moves)

    # Who is at the table

    @property
    def id(self) -> str:
        return self.head.id

    @property
    def code(self) -> str:
        return self.head.code

    @property
    def game_name(self) -> str:
        return self.head.game

    @property
    def custom_edition(self) -> bool:
        return self.head.custom_edition

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.setup.options)

    @property
    def number(self) -> int:
        return self.setup.number

    @property
    def pace(self) -> float | None:
        return self.setup.pace

    @property
    def best(self) -> int | None:
        """In a solo game, the player's best score before it."""
        return self.setup.best

    @property
    def record_id(self) -> str | None:
        return self.setup.record_id

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def present(self) -> frozenset[int]:
        here = self.presence.holders
        return frozenset(number for number, seat in enumerate(self.seats) if seat.holder in here)

    @property
    def host_present(self) -> bool:
        return self.setup.host in self.presence.holders

    @property
    def watchers(self) -> int:
        return self.presence.watchers

    def seats_of(self, token: str | None) -> tuple[int, ...]:
        return self.seats_held_by(digest(token))

    def seats_held_by(self, holder: str) -> tuple[int, ...]:
        held = (number for number, seat in enumerate(self.seats) if seat.holder == holder)
        return tuple(held) if holder else ()

    def is_host(self, token: str | None) -> bool:
        return digest(token) == self.setup.host

    def may_start(self, token: str | None) -> bool:
        return self.is_host(token) or (bool(self.seats_of(token)) and not self.host_present)

    def may_stand_in(self, token: str | None, seat: int) -> bool:
        """Whether the token's holder may hand that seat to a bot now."""
        place = self.seats[seat]
        if self.phase != "playing" or place.bot or place.stand_in:
            return False
        own = self.seats_of(token)
        dawdles = seat == self.actor and time.time() - self.changed_at > PATIENCE
        return (
            seat in own
            or self.is_host(token)
            or (bool(own) and (seat not in self.present or dawdles))
        )

    # The game, through the door of one seat

    @property
    def phase(self) -> Literal["lobby", "playing", "over"]:
        if self._state is None:
            return "lobby"
        return "over" if self._state.actor is None else "playing"

    @property
    def step(self) -> int:
        return 0 if self._state is None else self._state.step

    @property
    def actor(self) -> int | None:
        return None if self._state is None else self._state.actor

    @property
    def outcome(self) -> Any:
        return None if self._state is None else self._state.outcome

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot or stand-in that the table is waiting for."""
        actor = self.actor
        return None if actor is None else self.seats[actor].bot or self.seats[actor].stand_in

    def view(self, seat: int | None) -> Any:
        return None if self._state is None else self._state.view(seat)

    def open_view(self) -> Any:
        """Every card open, but only once the game is over."""
        return self._state.open_view() if self._state and self.phase == "over" else None

    def legal(self, seat: int | None) -> list[str]:
        if self._state is None or seat is None or seat != self._state.actor:
            return []
        return self._state.legal_moves()

    def refusal(self, seat: int | None, move: str) -> Any:
        """Why the actor may not play that. Nobody else is told: the reason can be a secret."""
        if self._state is None or seat is None or seat != self._state.actor:
            return None
        return self._state.refusal(move)

    def events(self, seat: int | None) -> list[Any]:
        """What the change that made this revision showed that seat."""
        return [event for state in self._trail for event in state.events(seat)]

    def history(self, seat: int | None) -> list[Any]:
        """All that this game has shown that seat."""
        return [event for state in retrace(self.record()) for event in state.events(seat)]

    def record(self) -> dict[str, Any]:
        """The game so far. It holds every secret."""
        return (self._state or self.game.new(deal=False)).record(self.names)


def _game_of(head: Head, setup: Setup) -> "Game":
    return games.load(head.game, len(setup.seats), setup.game_options, head.edition)
