"""The host's commands: the seats, the game and its rules, and the table's settings."""

import json
from dataclasses import replace
from typing import Any

from fruitbowl import bots
from fruitbowl.bots.level import ladder_of
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import find
from fruitbowl.tables import custom_bots, games
from fruitbowl.tables.commands.base import BySeatNumber, Command
from fruitbowl.tables.errors import Conflict, stale
from fruitbowl.tables.state import seating
from fruitbowl.tables.state.setup import HUMAN, Setup
from fruitbowl.tables.state.table import Table

CLOCKS = (30, 60, 120)  # A move may take this many seconds.
NO_HURRY = "no-hurry"


class AddSeat(BySeatNumber, name="add-seat"):
    kind: str = HUMAN

    def apply(self, table: Table, device_id: str) -> Setup:
        setup = seating.with_seat_added(table.setup, self.kind)
        return seating.with_opponents_named(setup, table.game.listing)


class SetSeat(BySeatNumber, name="set-seat"):
    seat: int
    kind: str

    def apply(self, table: Table, device_id: str) -> Setup:
        seat = seating.seat_at(table, self.seat)
        if seat.bot and self.kind != HUMAN:
            setup = table.setup.with_changed(seat, bot=self.kind)
        else:
            setup = seating.with_seat_replaced(
                seating.barred(table.setup, seat), self.seat, self.kind
            )
        return seating.with_opponents_named(setup, table.game.listing)


class RemoveSeat(BySeatNumber, name="remove-seat"):
    seat: int

    def apply(self, table: Table, device_id: str) -> Setup:
        setup = seating.barred(table.setup, seating.seat_at(table, self.seat))
        return replace(setup, seats=setup.seats[: self.seat] + setup.seats[self.seat + 1 :])


class SetStarter(BySeatNumber, name="starter"):
    seat_id: int

    def apply(self, table: Table, device_id: str) -> Setup:
        ids = [seat.id for seat in table.seats]
        if self.seat_id not in ids:
            raise stale()
        return table.setup.starting_with(ids.index(self.seat_id))


class SetGame(Command, name="game"):
    """Change to another game or another box. Everybody stays, with their name and character."""

    game: str
    edition: dict[str, Any] | None = None

    def apply(self, table: Table, device_id: str) -> Setup:
        listing = find(self.game)
        box = listing.read_edition(self.edition)
        name, edition = listing.name, json.dumps(box.to_dict())
        if (name, edition) == (table.game_name, table.edition):
            return table.setup
        setup = seating.without_programs(table.setup)
        if name != table.game_name:
            setup = replace(setup, options={})
            levels = [
                *bots.names(games.load(name, listing.players[0], {}, edition)),
                *(rung.numbered for rung in ladder_of(listing)),
                *custom_bots.OFFERED,
            ]
            for seat in setup.everybody:
                level = seat.bot and (
                    seat.bot if seat.bot in levels else seating.stand_in_level(levels)
                )
                setup = setup.with_changed(seat, seat_options=(), bot=level)
            setup = seating.with_opponents_named(setup, listing)
        places = games.most_players(name, setup.options, box)
        return seating.reset_lobby(table, seating.with_box(setup, box), places)


class SetOptions(Command, name="rules"):
    options: dict[str, Any]

    def apply(self, table: Table, device_id: str) -> Setup:
        game = games.load(table.game_name, len(table.seats), self.options, table.edition)
        setup = seating.with_options(table.setup, game, self.options)
        return (
            seating.without_programs(setup) if table.number > 1 and setup != table.setup else setup
        )


class SetSeatOption(Command, name="seat-option"):
    seat: int
    option: str
    on: bool

    def apply(self, table: Table, device_id: str) -> Setup:
        if self.option not in games.seat_options(table.game_name):
            raise UserError("bad-option", f"{quoted(self.option)} is not an option for a seat.")
        seating.seat_at(table, self.seat)
        return seating.with_seat_option(table.setup, self.seat, self.option, self.on)


class SetPace(Command, name="pace"):
    pace: float | None

    def apply(self, table: Table, device_id: str) -> Setup:
        return seating.with_pace(table.setup, self.pace)


class SetClock(Command, name="clock"):
    clock: int | str | None

    def apply(self, table: Table, device_id: str) -> Setup:
        seconds = next((it for it in CLOCKS if str(it) == str(self.clock)), None)
        if seconds is None and self.clock not in (None, NO_HURRY):
            raise UserError("bad-clock", f"There is no clock {quoted(self.clock)}.")
        absent = (seat for seat in table.seats if seat.player and not table.is_here(seat))
        hurries = table.setup.no_hurry and self.clock != NO_HURRY and table.phase == "playing"
        if hurries and any(not seat.held_by(device_id) for seat in absent):
            message = phrase("This game stays without hurry unless all its players are here.")
            raise Conflict("players-away", message)
        return replace(table.setup, clock=seconds, no_hurry=self.clock == NO_HURRY)


class SetListed(Command, name="listed"):
    on: bool

    def apply(self, table: Table, device_id: str) -> Setup:
        return replace(table.setup, listed=self.on)


class SetClosed(Command, name="closed"):
    on: bool

    def apply(self, table: Table, device_id: str) -> Setup:
        return replace(table.setup, closed=self.on)


class LetBackIn(Command, name="let-back-in"):
    def apply(self, table: Table, device_id: str) -> Setup:
        return replace(table.setup, barred=())


class MakeHost(Command, name="make-host"):
    seat_id: int

    def apply(self, table: Table, device_id: str) -> Setup:
        seat = seating.person_with_id(table, self.seat_id)
        if not seat.player:
            raise stale()
        return replace(
            table.setup, host_devices=seat.devices, host_player=seat.player, acting_host=None
        )


class ActAsHost(Command, name="act-as-host"):
    """Start games and change settings until the host is back."""

    def apply(self, table: Table, device_id: str) -> Setup:
        if not self.is_needed(table):
            raise stale()
        own = [table.seats[number] for number in table.seats_held_by(device_id)]
        return replace(table.setup, acting_host=min(own, key=lambda seat: seat.joined_late).id)

    @staticmethod
    def is_needed(table: Table) -> bool:
        """Whether neither the host nor anybody who acts for them is at the table."""
        acting = next((it for it in table.seats if it.id == table.setup.acting_host), None)
        devices = (*table.setup.host_devices, *(acting.devices if acting else ()))
        return table.presence.devices.isdisjoint(devices)


class Start(Command, name="start", repeatable=True):
    def apply(self, table: Table, device_id: str) -> Setup:
        taken = tuple(seat for seat in table.seats if not seat.free)
        if len(taken) < table.game.listing.players[0]:
            raise Conflict("too-few", phrase("Wait for another player, or add a bot."))
        return replace(table.setup, seats=taken, started=True)
