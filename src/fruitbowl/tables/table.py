"""A table at one revision: who is there, and what they may do. A change gives a new `Table`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from fruitbowl.engine.seats import CHANCE
from fruitbowl.games import replay_steps
from fruitbowl.tables import games
from fruitbowl.tables.play import Play
from fruitbowl.tables.setup import Seat, Setup
from fruitbowl.tables.store import Change, TableRow
from fruitbowl.tables.tokens import digest

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State

PATIENCE = 60  # seconds that one seat may keep the others waiting
REMEMBERED_GAMES = 20


class Presence(NamedTuple):
    holders: frozenset[str] = frozenset()
    watchers: int = 0


class GameLog(NamedTuple):
    """As much of one of a table's games as a bot needs to rebuild its memory."""

    number: int
    game: "Game"
    seat_ids: tuple[int, ...]
    state: "State | None"  # only for its moves; listing them all would make a long game slow

    def moves_after(self, step: int) -> list[str]:
        return self.state._moves_after(step) if self.state else []


@dataclass(frozen=True, slots=True)
class Table(Play):
    row: TableRow
    setup: Setup
    revision: int = 0
    changed_at: float = 0
    earlier: tuple[GameLog, ...] = ()
    presence: Presence = Presence()  # noqa: RUF009
    turn_began: float = 0  # the time of the latest move, or of a change of clock

    @staticmethod
    def empty(row: TableRow, setup: Setup) -> "Table":
        """The table before its first change."""
        return Table(_game_of(row, setup), None, (), row, replace(setup, started=False))

    @staticmethod
    def rebuilt(row: TableRow, changes: Sequence[Change]) -> "Table":
        table = Table.empty(row, Setup.from_json(changes[0].setup or ""))
        for change in changes:
            table = table.after(change)
        return table

    def after(self, change: Change) -> "Table":
        """Apply a change from the store."""
        if change.revision != self.revision + 1:
            raise ValueError(f"revision {self.revision + 1} is missing")
        table = self.next(change.at, Setup.from_json(change.setup) if change.setup else self.setup)
        for move in change.moves.splitlines():
            table = table.played(move)
        return table

    def next(self, at: float, setup: Setup) -> "Table":
        """The next revision, before its moves."""
        game, state, earlier = self.game, self._state, self.earlier
        if state is None or setup.number != self.number:
            if state is not None:
                earlier = (*earlier, self.log)[-REMEMBERED_GAMES:]
            game = _game_of(self.row, setup)
            state = game.new(deal=False) if setup.started else None
        revision = self.revision + 1
        same_turn = (
            setup is not self.setup and state is self._state and setup.clock == self.setup.clock
        )
        began = self.turn_began if same_turn else at
        return Table(game, state, (), self.row, setup, revision, at, earlier, self.presence, began)

    def played(self, move: str) -> "Table":
        table = Play.played(self, move)
        began = table.changed_at
        return table if table.turn_began == began else replace(table, turn_began=began)

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def code(self) -> str:
        return self.row.code

    @property
    def game_name(self) -> str:
        return self.game.name

    @property
    def edition(self) -> str:
        """In full, as JSON."""
        return self.setup.edition or self.row.edition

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
        return frozenset(number for number, seat in enumerate(self.seats) if self.is_here(seat))

    def is_here(self, seat: Seat) -> bool:
        return not self.presence.holders.isdisjoint(seat.devices)

    @property
    def watchers(self) -> int:
        return self.presence.watchers

    @property
    def idle_seat(self) -> int | None:
        """The seat that has kept the others waiting for too long."""
        patient = self.setup.no_hurry or self.setup.clock
        return None if patient or time.time() - self.turn_began <= PATIENCE else self.actor

    @property
    def deadline(self) -> float | None:
        """When a bot makes this move. It follows from the stored changes, so all servers agree."""
        if self.setup.clock is None or self.actor is None or self.bot_to_move:
            return None
        return self.turn_began + self.setup.clock

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot or stand-in that the table is waiting for."""
        actor = self.actor
        return None if actor is None else self.seats[actor].bot or self.seats[actor].stand_in

    def seats_of(self, token: str | None) -> tuple[int, ...]:
        return self.seats_held_by(digest(token))

    def seats_held_by(self, holder: str) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.held_by(holder))

    def is_host(self, token: str | None) -> bool:
        return digest(token) in self.setup.host_devices

    def admits(self, holder: str) -> bool:
        """Whether the holder may look. A closed table shows strangers its lobby, to sit down."""
        return not self.setup.closed or self._state is None or holder in self.setup.holders

    def may_stand_in(self, token: str | None, seat: int) -> bool:
        return self.holder_may_stand_in(digest(token), seat)

    def holder_may_stand_in(self, holder: str, seat: int) -> bool:
        """Whether the holder may hand that seat to a bot now."""
        if self.phase != "playing" or self.seats[seat].bot or self.seats[seat].stand_in:
            return False
        own = self.seats_held_by(holder)
        stalls = (seat not in self.present and not self.setup.no_hurry) or seat == self.idle_seat
        return seat in own or holder in self.setup.host_devices or (bool(own) and stalls)

    def record(self) -> dict[str, Any]:
        """The game so far. It holds every secret."""
        return (self._state or self.game.new(deal=False)).record(self.names)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self.log.moves_after(0))

    @property
    def log(self) -> GameLog:
        return GameLog(self.number, self.game, tuple(seat.id for seat in self.seats), self._state)

    def history(self, seat: int | None) -> list[Any]:
        """All that this game has shown that seat."""
        return [event for state in replay_steps(self.record()) for event in state.events(seat)]

    def since_turn_of(self, seats: Sequence[int]) -> list[Any]:
        """What everybody was shown after the last move of these seats, and nothing before it."""
        record, mover, since = self.record(), None, 0
        for state in replay_steps(record):
            since = state.step if mover in seats else since
            mover = mover if state.actor == CHANCE else state.actor
        later = islice(replay_steps(record), since + 1, None)
        return [event for state in later for event in state.events(None)]


def _game_of(row: TableRow, setup: Setup) -> "Game":
    name, edition = setup.game or row.game, setup.edition or row.edition
    return games.load(name, len(setup.seats), setup.game_options, edition)
