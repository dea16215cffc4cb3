"""Commands about who is at a table, and on which devices."""

from dataclasses import replace

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import seating
from fruitbowl.tables.characters import check_character, free_character
from fruitbowl.tables.commands.base import Command
from fruitbowl.tables.errors import Conflict, Forbidden, closed, not_your_seat, stale
from fruitbowl.tables.names import check_distinct, clean_name
from fruitbowl.tables.setup import Seat, Setup
from fruitbowl.tables.store import Player
from fruitbowl.tables.table import Table

MAX_BENCH = 12
_MAX_DEVICES = 4  # of one seat, besides its first; a longer list would outgrow a notice to peers
REMOVED = phrase("The host has removed you from this table.")
_FULL = phrase("Every seat is taken. You can still watch.")


class Join(Command, name="join", role="anybody"):
    """Take a free seat. In a browser, a latecomer waits on the bench for the next game."""

    name: str
    in_browser: bool = True

    def apply(self, table: Table, holder: str) -> Setup:
        return self.seated(table, holder, Player("", clean_name(self.name), ""))

    def seated(self, table: Table, holder: str, player: Player) -> Setup:
        setup = table.setup
        if not holder:
            raise ValueError("a seat needs a token")
        own = [seat.name for seat in setup.people if seat.held_by(holder)]
        if own and not self.in_browser and not table.seats_held_by(holder):
            raise Conflict("table-full", _FULL)  # a program is answered with its seat's number
        if player.name in own or (own and not self.in_browser):
            return setup
        if player.id and any(seat.player == player.id for seat in setup.people):
            return setup
        if holder in setup.barred or player.id in setup.barred:
            raise Forbidden("removed", REMOVED)
        has_room = self.in_browser and len(setup.bench) < MAX_BENCH
        if not has_room and not any(seat.free for seat in setup.seats):
            raise Conflict("table-full", _FULL)
        if not table.admits(holder):
            raise closed()
        check_distinct(player.name, (seat.name for seat in setup.people))
        seat = Seat(
            seating.new_id(setup),
            player.name,
            holder,
            character=free_character((it.character for it in setup.everybody), player.character),
            player=player.id,
            in_browser=self.in_browser,
        )
        if holder == setup.host and setup.host_seat is None:
            setup = replace(setup, host_seat=seat.id)
        return seating.bots_renamed(replace(setup, bench=(*setup.bench, seat)), seat.name)


class JoinAs(Join, role="anybody"):
    player: Player

    def apply(self, table: Table, holder: str) -> Setup:
        return self.seated(table, holder, self.player)


class Leave(Command, name="leave", role="anybody", lobby=True):
    seat: int

    def apply(self, table: Table, holder: str) -> Setup:
        seat = seating.seat_at(table, self.seat)
        if seat.free:
            return table.setup
        if not seat.held_by(holder):
            raise not_your_seat()
        return seating.without(table.setup, seat)


class Dismiss(Command, name="dismiss", role="member"):
    """Leave the bench, or as the host remove somebody from it."""

    seat_id: int

    def apply(self, table: Table, holder: str) -> Setup:
        setup, seat = table.setup, _own_or_guest(table, holder, self.seat_id)
        if seat not in setup.bench:
            raise stale()
        return (seating.without if seat.held_by(holder) else seating.dismissed)(setup, seat)


class LetBackIn(Command, name="let-back-in"):
    def apply(self, table: Table, holder: str) -> Setup:
        return replace(table.setup, barred=())


class SitOut(Command, name="sit-out", role="member"):
    """Give up a seat for now and stay in the tally, or wait for a seat again."""

    seat_id: int
    on: bool = True

    def apply(self, table: Table, holder: str) -> Setup:
        setup, seat = table.setup, _own_or_guest(table, holder, self.seat_id)
        if seat in setup.bench or not self.on:
            return setup.with_changed(seat, resting=self.on)
        if setup.started:
            raise Conflict("started", phrase("The game has already started."))
        bench = (*setup.bench, replace(seat, resting=True))
        return replace(setup, seats=seating.without(setup, seat).seats, bench=bench)


class TakeOver(Command, name="take-over", role="member"):
    """Somebody on the bench plays on in a bot's place."""

    seat: int

    def apply(self, table: Table, holder: str) -> Setup:
        setup, bot = table.setup, seating.seat_at(table, self.seat)
        comer = next((seat for seat in setup.bench if seat.held_by(holder)), None)
        if comer is None:
            raise Forbidden("not-waiting", phrase("Only somebody without a seat can do that."))
        if not bot.bot or table.phase != "playing":
            raise stale()
        seated = replace(comer, perks=bot.perks, resting=False)
        return replace(
            setup.marked("stand-in"),
            seats=tuple(seated if seat is bot else seat for seat in setup.seats),
            bench=tuple(seat for seat in setup.bench if seat is not comer),
        )


class SetCharacter(Command, name="character", role="member"):
    seat_id: int
    character: str

    def apply(self, table: Table, holder: str) -> Setup:
        setup, seat = table.setup, seating.own_person(table, holder, self.seat_id)
        check_character(self.character)
        for other in setup.everybody:
            if other.character == self.character and other is not seat:
                if not other.bot:
                    message = phrase("%(name)s has that character.", name=other.name)
                    raise Conflict("character-taken", message)
                setup = setup.with_changed(other, character=seat.character)
        return setup.with_changed(seat, character=self.character)


class MakeHost(Command, name="make-host"):
    seat_id: int

    def apply(self, table: Table, holder: str) -> Setup:
        heir = seating.person(table, self.seat_id)
        return replace(table.setup, host=heir.holder, host_seat=heir.id, absent_host=None)


class Arrive(Command, role="anybody"):
    """A device opens the table. Its players get their seats on it, and a host their role."""

    players: frozenset[str] | None  # None for a program

    def apply(self, table: Table, holder: str) -> Setup:
        setup = table.setup
        for seat in setup.people if self.players is not None else ():
            if seat.player in (self.players or ()):
                others = (
                    seat.other_devices if seat.held_by(holder) else (*seat.other_devices, holder)
                )
                setup = setup.with_changed(
                    seat, other_devices=others[-_MAX_DEVICES:], in_browser=True
                )
            elif seat.player and seat.held_by(holder):
                setup = _dropped(setup, seat, holder)
        if setup.absent_host:
            host, host_seat = setup.absent_host
            restored = replace(setup, host=host, host_seat=host_seat, absent_host=None)
            if holder in restored.host_devices and holder not in setup.barred:
                setup = restored
        called_by_others = (it for it in setup.seats if it.held_by(holder) and not it.excused)
        return seating.taken_back(setup, called_by_others)


class DropDevice(Command, role="anybody"):
    """A player has forgotten the device that sends this."""

    player: str

    def apply(self, table: Table, holder: str) -> Setup:
        setup = table.setup
        for seat in setup.people:
            if seat.player == self.player and seat.held_by(holder):
                setup = _dropped(setup, seat, holder)
        return setup


class HandOver(Command):
    """Give a seat to a new device. It starts a history of its own: a host cannot give one away."""

    seat_id: int
    device: str
    player: str

    def apply(self, table: Table, holder: str) -> Setup:
        setup, seat = table.setup, seating.person(table, self.seat_id)
        if table.is_here(seat):
            message = phrase("%(name)s is still at the table on another device.", name=seat.name)
            raise Conflict("still-here", message)
        if setup.absent_host and setup.absent_host[1] == seat.id:
            setup = replace(setup, absent_host=(self.device, seat.id))
        if setup.host_seat == seat.id:
            setup = replace(setup, host=self.device)
        setup = setup.marked("handed-over") if table.phase == "playing" else setup
        return setup.with_changed(
            seat,
            holder=self.device,
            other_devices=(),
            former_devices=seat.devices,
            player=self.player,
            in_browser=True,
            excused=False,
        )


def _own_or_guest(table: Table, holder: str, seat_id: int) -> Seat:
    if holder in table.setup.host_devices:
        return seating.person(table, seat_id)
    return seating.own_person(table, holder, seat_id)


def _dropped(setup: Setup, seat: Seat, device: str) -> Setup:
    """With no device left, the player's id keeps the seat: it is the digest of no token."""
    first, *others = [it for it in seat.devices if it != device] or [seat.player]
    if (setup.host, setup.host_seat) == (device, seat.id):
        setup = replace(setup, host=first)
    if setup.absent_host == (device, seat.id):
        setup = replace(setup, absent_host=(first, seat.id))
    return setup.with_changed(seat, holder=first, other_devices=tuple(others))
