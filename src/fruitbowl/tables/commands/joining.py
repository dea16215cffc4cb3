"""Commands with which people sit down at a table and leave it."""

from dataclasses import replace

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.commands.base import Command
from fruitbowl.tables.errors import Conflict, Forbidden, closed, not_your_seat, stale
from fruitbowl.tables.state import seating
from fruitbowl.tables.state.characters import check_character, free_character, rungs_by_character
from fruitbowl.tables.state.names import check_distinct, clean_name
from fruitbowl.tables.state.setup import Seat, Setup
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.store import Player

MAX_BENCH = 12
REMOVED = phrase("The host has removed you from this table.")
_FULL = phrase("Every seat is taken. You can still watch.")


class Join(Command, name="join"):
    """Take a free seat. In a browser, a latecomer waits on the bench for the next game."""

    name: str
    in_browser: bool = True

    def apply(self, table: Table, device_id: str) -> Setup:
        return self.seated(table, device_id, Player("", clean_name(self.name), ""))

    def seated(self, table: Table, device_id: str, player: Player) -> Setup:
        setup = table.setup
        if not device_id:
            raise ValueError("a seat needs a token")
        own = [seat.name for seat in setup.people if seat.held_by(device_id)]
        if own and not self.in_browser and not table.seats_held_by(device_id):
            # A program cannot wait on the bench, because the API must give it a seat's number.
            raise Conflict("table-full", _FULL)
        if player.name in own or (own and not self.in_browser):
            return setup
        if player.id and any(seating.belongs_to(seat, player.id) for seat in setup.people):
            return setup
        if device_id in setup.barred or player.id in setup.barred:
            raise Forbidden("removed", REMOVED)
        has_room = self.in_browser and len(setup.bench) < MAX_BENCH
        if not has_room and not any(seat.free for seat in setup.seats):
            raise Conflict("table-full", _FULL)
        if not table.admits(device_id):
            raise closed()
        check_distinct(player.name, (seat.name for seat in setup.people))
        seat = Seat(
            seating.new_id(setup),
            player.name,
            character=free_character((it.character for it in setup.everybody), player.character),
            player=player.id,
            devices=(device_id,),
            in_browser=self.in_browser,
        )
        if player.id and device_id in setup.host_devices and not setup.host_seat:
            setup = replace(setup, host_player=player.id)
        return seating.bots_renamed(replace(setup, bench=(*setup.bench, seat)), seat.name)


class JoinAs(Join, name="join-as", internal=True):
    """Join as one of the device's players."""

    player: Player

    def apply(self, table: Table, device_id: str) -> Setup:
        return self.seated(table, device_id, self.player)


class Leave(Command, name="leave"):
    seat: int

    def apply(self, table: Table, device_id: str) -> Setup:
        seat = seating.seat_at(table, self.seat)
        if seat.free:
            return table.setup
        if not seat.held_by(device_id):
            raise not_your_seat()
        return seating.without_person(table.setup, seat)


class LeaveBench(Command, name="leave-bench"):
    """Leave the bench, or as the host remove somebody from it."""

    seat_id: int

    def apply(self, table: Table, device_id: str) -> Setup:
        setup, seat = table.setup, _own_unless_host(table, device_id, self.seat_id)
        if seat not in setup.bench:
            raise stale()
        return (seating.without_person if seat.held_by(device_id) else seating.barred)(setup, seat)


class SitOut(Command, name="sit-out"):
    """Watch the coming game from the bench and stay in the tally, or play it after all."""

    seat_id: int
    on: bool = True

    def apply(self, table: Table, device_id: str) -> Setup:
        setup, seat = table.setup, _own_unless_host(table, device_id, self.seat_id)
        if seat in setup.bench or not self.on:
            return setup.with_changed(seat, sits_out=self.on)
        bench = (*setup.bench, replace(seat, sits_out=True))
        return replace(setup, seats=seating.without_person(setup, seat).seats, bench=bench)


class SetCharacter(Command, name="character"):
    seat_id: int
    character: str

    def apply(self, table: Table, device_id: str) -> Setup:
        setup, seat = table.setup, seating.own_person_with_id(table, device_id, self.seat_id)
        # Any opponent's character passes here. `Tables` checks that the player has unlocked it.
        check_character(self.character, rungs_by_character())
        for other in setup.everybody:
            if other.character == self.character and other is not seat:
                if not other.bot:
                    message = phrase("%(name)s has that character.", name=other.name)
                    raise Conflict("character-taken", message)
                setup = setup.with_changed(other, character=seat.character)
        return setup.with_changed(seat, character=self.character)


def _own_unless_host(table: Table, device_id: str, seat_id: int) -> Seat:
    if device_id in table.setup.host_devices:
        return seating.person_with_id(table, seat_id)
    return seating.own_person_with_id(table, device_id, seat_id)
