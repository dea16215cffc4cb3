"""Everything that changes a table. Pages and the API send the same values; `run` checks them."""

import time
from dataclasses import replace
from typing import Any, ClassVar, Literal

from pydantic import BaseModel

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.phrases import phrase
from fruitbowl.tables import games, seating
from fruitbowl.tables.errors import Conflict, Forbidden, host_only, stale
from fruitbowl.tables.names import check_distinct, clean_name
from fruitbowl.tables.setup import HUMAN, Setup
from fruitbowl.tables.table import Table

Role = Literal["anybody", "member", "host"]
COMMANDS: dict[str, type["Command"]] = {}
STAND_IN = "medium"


class Command(BaseModel):
    """A subclass states its name on a page, who may send it, and whether only in the lobby."""

    role: ClassVar[Role]
    lobby_only: ClassVar[bool]

    def __init_subclass__(cls, name: str = "", role: Role = "host", lobby: bool = False) -> None:
        cls.role, cls.lobby_only = role, lobby
        if name:
            COMMANDS[name] = cls

    def run(self, table: Table, holder: str) -> Table:
        """The next revision, not yet stored, or the same table. Runs under the table's lock."""
        if self.role == "host" and holder != table.setup.host:
            raise host_only()
        if self.role == "member":
            seating.check_member(table, holder)
        if self.lobby_only and table.phase != "lobby":
            raise Conflict("started", phrase("The game has already started."))
        if isinstance(self, _Arrange) and self.revision not in (None, table.revision):
            raise stale()
        after = self.apply(table, holder)
        if isinstance(after, Table):
            return after
        return table if after == table.setup else seating.checked(table.next(time.time(), after))

    def apply(self, table: Table, holder: str) -> Setup | Table:
        raise NotImplementedError


class Join(Command, name="join", role="anybody"):
    name: str
    several: bool = True  # whether a new name takes one more seat on the same device

    def apply(self, table: Table, holder: str) -> Setup:
        name, own = clean_name(self.name), table.seats_held_by(holder)
        if not holder:
            raise ValueError("a seat needs a token")
        if own and (not self.several or any(table.seats[seat].name == name for seat in own)):
            return table.setup
        free = next((number for number, seat in enumerate(table.seats) if seat.free), None)
        if free is None:
            raise Conflict("table-full", phrase("Every seat is taken. You can still watch."))
        check_distinct(name, (seat.name for seat in table.seats if seat.holder))
        setup = table.setup.with_seat(free, name=name, holder=holder)
        return seating.started_if_full(seating.bots_renamed(setup, name))


class Leave(Command, name="leave", role="anybody", lobby=True):
    seat: int

    def apply(self, table: Table, holder: str) -> Setup:
        if seating.seat_at(table, self.seat).free:
            return table.setup
        if self.seat not in table.seats_held_by(holder):
            raise Forbidden("not-your-seat", phrase("That is not your seat."))
        return seating.refilled(table.setup, self.seat, HUMAN)


class _Arrange(Command):
    revision: int | None = None  # as the host saw it, because seat numbers shift


class AddSeat(_Arrange, name="add-seat", lobby=True):
    kind: str = HUMAN

    def apply(self, table: Table, holder: str) -> Setup:
        return seating.extended(table.setup, self.kind)


class SetSeat(_Arrange, name="set-seat", lobby=True):
    seat: int
    kind: str

    def apply(self, table: Table, holder: str) -> Setup:
        if seating.seat_at(table, self.seat).bot and self.kind != HUMAN:
            return table.setup.with_seat(self.seat, bot=self.kind)
        return seating.started_if_full(seating.refilled(table.setup, self.seat, self.kind))


class RemoveSeat(_Arrange, name="remove-seat", lobby=True):
    seat: int

    def apply(self, table: Table, holder: str) -> Setup:
        gone = seating.seat_at(table, self.seat)
        seats = tuple(seat for seat in table.seats if seat is not gone)
        return seating.started_if_full(replace(table.setup, seats=seats))


class SetStarter(_Arrange, name="starter", lobby=True):
    seat_id: int

    def apply(self, table: Table, holder: str) -> Setup:
        ids = [seat.id for seat in table.seats]
        if self.seat_id not in ids:
            raise stale()
        return table.setup.starting_with(ids.index(self.seat_id))


class SetOptions(Command, name="rules", lobby=True):
    options: dict[str, Any]

    def apply(self, table: Table, holder: str) -> Setup:
        game = games.load(table.game_name, len(table.seats), self.options, table.row.edition)
        return seating.with_options(table.setup, game, self.options)


class SetSeatOption(Command, name="seat-option", lobby=True):
    seat: int
    option: str
    on: bool

    def apply(self, table: Table, holder: str) -> Setup:
        if self.option not in games.seat_options(table.game_name):
            raise UserError("bad-option", f"{quoted(self.option)} is not an option for a seat.")
        seating.seat_at(table, self.seat)
        return seating.with_seat_option(table.setup, self.seat, self.option, self.on)


class SetPace(Command, name="pace"):
    pace: float | None

    def apply(self, table: Table, holder: str) -> Setup:
        return seating.with_pace(table.setup, self.pace)


class Start(Command, name="start", role="anybody"):
    def apply(self, table: Table, holder: str) -> Setup:
        if not table.holder_may_start(holder):
            raise host_only()
        taken = tuple(seat for seat in table.seats if not seat.free)
        if len(taken) < table.game.listing.players[0]:
            raise Conflict("too-few", phrase("Wait for another player, or add a bot."))
        return replace(table.setup, seats=taken, started=True)


class Move(Command, name="move", role="anybody"):
    step: int
    move: str
    number: int | None = None  # of the game that the sender saw

    def apply(self, table: Table, holder: str) -> Table:
        """Legality is judged last, because a refusal can reveal a secret."""
        own = table.seats_held_by(holder)
        if self.number not in (None, table.number) or (own and self.step != table.step):
            raise stale()
        if table.actor not in own:
            raise Forbidden("not-your-move", phrase("It is not your move."))
        return table.next(time.time(), seating.taken_back(table.setup, holder)).played(self.move)


class StandIn(Command, name="stand-in", role="member"):
    seat: int

    def apply(self, table: Table, holder: str) -> Setup:
        seat = seating.seat_at(table, self.seat)
        if seat.stand_in:
            return table.setup
        if not table.holder_may_stand_in(holder, self.seat):
            raise Forbidden("no-stand-in", phrase("A bot cannot stand in for that seat now."))
        return table.setup.with_seat(self.seat, stand_in=STAND_IN, excused=seat.holder == holder)


class TakeBack(Command, name="take-back", role="anybody"):
    asked: bool = True  # False when the player has only reconnected

    def apply(self, table: Table, holder: str) -> Setup:
        return seating.taken_back(table.setup, holder, asked=self.asked)


class Rematch(Command, name="rematch", role="member"):
    number: int | None = None  # of the finished game, so that a late tap starts no third one

    def apply(self, table: Table, holder: str) -> Setup:
        if table.phase != "over" or self.number not in (None, table.number):
            return table.setup
        return replace(table.setup.starting_with(1), number=table.number + 1, record_id=None)
