"""A table at one revision: its setup, its game and who is there. A change gives a new `Table`."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from fruitbowl.engine import internals
from fruitbowl.engine.seats import CHANCE
from fruitbowl.engine.views import Outcome
from fruitbowl.games import replay_steps
from fruitbowl.tables import games
from fruitbowl.tables.state.play import Play, Turns
from fruitbowl.tables.state.setup import Seat, Setup
from fruitbowl.tables.store import Change, TableRow
from fruitbowl.tables.tokens import digest

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State

# A player may keep the others waiting for this many seconds before a stand-in can be called.
PATIENCE, NO_HURRY_PATIENCE = 60, 7 * 24 * 3600
REMEMBERED_GAMES = 20


class Presence(NamedTuple):
    """The members' devices that have the table open, and the number of other connections."""

    devices: frozenset[str] = frozenset()
    watchers: int = 0


class GameLog(NamedTuple):
    """As much of one of a table's games as a bot needs to rebuild its memory."""

    number: int
    takebacks: int
    game: "Game"
    seat_ids: tuple[int, ...]
    # The state is kept instead of a list of moves, which would be slow to build at every change.
    state: "State | None"

    def moves_after_step(self, step: int) -> list[str]:
        return internals.moves_after_step(self.state, step) if self.state else []


@dataclass(frozen=True, slots=True)
class Table(Play):
    row: TableRow
    setup: Setup
    revision: int
    changed_at: float
    turn_began: float
    presence: Presence
    earlier: tuple[GameLog, ...]
    previous: "Table | None"  # This is the table as it stood at the end of the previous game.
    # These are the boxes that this table's changes have stored, by digest.
    editions: Mapping[str, str]

    @staticmethod
    def empty(row: TableRow, setup: Setup) -> "Table":
        """The table before its first change."""
        game, lobby = _game_of(row, setup), replace(setup, started=False)
        return Table(game, None, (), Turns(), None, row, lobby, 0, 0, 0, Presence(), (), None, {})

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
        setup = Setup.from_json(change.setup) if change.setup else self.setup
        if setup.edition_digest and not setup.edition:
            edition = change.edition or self.editions.get(setup.edition_digest)
            if edition is None:
                raise ValueError("a box is missing")
            setup = replace(setup, edition=edition)
        table = self.next(change.at, setup)
        for move in change.moves.splitlines():
            table = table.played(move)
        return table

    def next(self, at: float, setup: Setup) -> "Table":
        """The next revision, before its moves."""
        game, state, turns, began = self.game, self._state, self.turns, self.turn_began
        earlier, previous, editions = self.earlier, self.previous, self.editions
        if state is None or setup.number != self.number:
            if state is not None:
                earlier = (*earlier, self.log)[-REMEMBERED_GAMES:]
                previous = replace(self, previous=None, _trail=())
            if setup.edition_digest and setup.edition and setup.edition_digest not in editions:
                editions = {**editions, setup.edition_digest: setup.edition}
            game, turns, began = _game_of(self.row, setup), Turns(), at
            state = game.new(deal=False) if setup.started else None
        elif setup.takebacks != self.setup.takebacks:
            if (undone := turns.last_decision) is None:
                raise ValueError("a takeback with no decision before it")
            state, turns, began = undone.state_before, undone.turns_before, at
        elif (setup.clock, setup.no_hurry) != (self.setup.clock, self.setup.no_hurry):
            began = at
        elif setup.turn_began != self.setup.turn_began:
            began = setup.turn_began or at
        return Table(
            game, state, (), turns, _outcome_of_ending(setup), self.row, setup, self.revision + 1,
            at, began, self.presence, earlier, previous, editions,
        )  # fmt: skip

    def played(self, move: str) -> "Table":
        """This revision with one more move. It plays on a copy, as revisions share their states."""
        before = self._state
        if before is None:
            raise ValueError("a move before the start")
        state, actor = before.copy(), before.actor
        state.play(move)
        seat = None if actor is None or actor == CHANCE else self.seats[actor]
        by_person = seat is not None and not (seat.bot or seat.stand_in or seat.missed_turns)
        return replace(
            self,
            _state=state,
            _trail=(*self._trail, state),
            turns=self.turns.after(before, state, by_person),
            turn_began=self.changed_at,
        )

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
        """The whole box, as JSON."""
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
    def called_off(self) -> bool:
        """Whether this game was stopped with no winner and no loser."""
        return self.setup.ending is not None and self.setup.ending.kind != "conceded"

    @property
    def present(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.seats) if self.is_here(seat))

    def is_here(self, seat: Seat) -> bool:
        return not self.presence.devices.isdisjoint(seat.devices)

    @property
    def watchers(self) -> int:
        return self.presence.watchers

    @property
    def patience(self) -> float:
        """For how many seconds one player may keep this table waiting."""
        return NO_HURRY_PATIENCE if self.setup.no_hurry else max(PATIENCE, self.setup.clock or 0)

    def has_kept_waiting(self, number: int, now: float | None = None) -> bool:
        """Whether that seat has used up the table's patience. Turns that it missed count too."""
        waited: float = self.seats[number].missed_turns * (self.setup.clock or 0)
        if number == self.actor and not self.setup.paused:
            waited += (now or time.time()) - self.turn_began
        return waited >= self.patience

    @property
    def deadline(self) -> float | None:
        """When a bot makes this move. It follows from the stored changes, so all servers agree."""
        if self.setup.clock is None or self.actor is None or self.setup.paused or self.bot_to_move:
            return None
        return self.turn_began + self.setup.clock

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot or stand-in that should move now."""
        actor = self.actor
        if actor is None or self.setup.paused:
            return None
        return self.seats[actor].bot or self.seats[actor].stand_in

    def seats_of(self, token: str | None) -> tuple[int, ...]:
        return self.seats_held_by(digest(token))

    def seats_held_by(self, device_id: str) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if device_id in seat.devices)

    def is_host(self, token: str | None) -> bool:
        return digest(token) in self.setup.host_devices

    def admits(self, device_id: str) -> bool:
        """Whether the device may look. A closed table shows strangers its lobby, to sit down."""
        return not self.setup.closed or self._state is None or device_id in self.setup.devices

    def record(self) -> dict[str, Any]:
        """The game so far. It holds every secret."""
        return (self._state or self.game.new(deal=False)).record(self.names)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self.log.moves_after_step(0))

    @property
    def log(self) -> GameLog:
        seat_ids = tuple(seat.id for seat in self.seats)
        return GameLog(self.number, self.setup.takebacks, self.game, seat_ids, self._state)

    def history(self, seat: int | None) -> list[Any]:
        """All that this game has shown that seat."""
        return [event for state in replay_steps(self.record()) for event in state.events(seat)]


def _game_of(row: TableRow, setup: Setup) -> "Game":
    name, edition = setup.game or row.game, setup.edition or row.edition
    return games.load(name, len(setup.seats), setup.game_options, edition)


def _outcome_of_ending(setup: Setup) -> Outcome | None:
    """A game that was stopped is not scored, so everybody has 0 and no lines."""
    if setup.ending is None:
        return None
    reason = "conceded" if setup.ending.kind == "conceded" else "ended"
    return Outcome([0] * len(setup.seats), list(setup.ending.winners), reason, [])
