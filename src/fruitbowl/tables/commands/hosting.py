"""The host's commands: the seats, the game and its rules, and the table's settings."""

import json
from dataclasses import replace
from typing import Any

from fruitbowl import bots
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import find
from fruitbowl.tables import custom_bots, games, seating
from fruitbowl.tables.commands.base import BySeatNumber, Command
from fruitbowl.tables.errors import Conflict, stale
from fruitbowl.tables.setup import HUMAN, Setup
from fruitbowl.tables.table import Table

CLOCKS = (30, 60, 120)  # seconds for a move
NO_HURRY = "no-hurry"


class AddSeat(BySeatNumber, name="add-seat", lobby=True):
    kind: str = HUMAN

    def apply(self, table: Table, holder: str) -> Setup:
        return seating.extended(table.setup, self.kind)


class SetSeat(BySeatNumber, name="set-seat", lobby=True):
    seat: int
    kind: str

    def apply(self, table: Table, holder: str) -> Setup:
        seat = seating.seat_at(table, self.seat)
        if seat.bot and self.kind != HUMAN:
            return table.setup.with_changed(seat, bot=self.kind)
        return seating.refilled(seating.dismissed(table.setup, seat), self.seat, self.kind)


class RemoveSeat(BySeatNumber, name="remove-seat", lobby=True):
    seat: int

    def apply(self, table: Table, holder: str) -> Setup:
        setup = seating.dismissed(table.setup, seating.seat_at(table, self.seat))
        return replace(setup, seats=setup.seats[: self.seat] + setup.seats[self.seat + 1 :])


class SetStarter(BySeatNumber, name="starter", lobby=True):
    seat_id: int

    def apply(self, table: Table, holder: str) -> Setup:
        ids = [seat.id for seat in table.seats]
        if self.seat_id not in ids:
            raise stale()
        return table.setup.starting_with(ids.index(self.seat_id))


class SetGame(Command, name="game", lobby=True):
    """Another game or another box. Everybody stays, with their name and character."""

    game: str
    edition: dict[str, Any] | None = None

    def apply(self, table: Table, holder: str) -> Setup:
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
                *custom_bots.OFFERED,
            ]
            for seat in setup.everybody:
                level = seat.bot and (seat.bot if seat.bot in levels else seating.stand_in(levels))
                setup = setup.with_changed(seat, perks=(), bot=level)
        places = games.most_players(name, setup.options, box)
        return seating.relaid(table, replace(setup, game=name, edition=edition), places)


class SetOptions(Command, name="rules", lobby=True):
    options: dict[str, Any]

    def apply(self, table: Table, holder: str) -> Setup:
        game = games.load(table.game_name, len(table.seats), self.options, table.edition)
        setup = seating.with_options(table.setup, game, self.options)
        return (
            seating.without_programs(setup) if table.number > 1 and setup != table.setup else setup
        )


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


class SetClock(Command, name="clock"):
    clock: int | str | None

    def apply(self, table: Table, holder: str) -> Setup:
        seconds = next((it for it in CLOCKS if str(it) == str(self.clock)), None)
        if seconds is None and self.clock not in (None, NO_HURRY):
            raise UserError("bad-clock", f"There is no clock {quoted(self.clock)}.")
        return replace(table.setup, clock=seconds, no_hurry=self.clock == NO_HURRY)


class SetListed(Command, name="listed"):
    on: bool

    def apply(self, table: Table, holder: str) -> Setup:
        return replace(table.setup, listed=self.on)


class SetClosed(Command, name="closed"):
    on: bool

    def apply(self, table: Table, holder: str) -> Setup:
        return replace(table.setup, closed=self.on)


class Start(Command, name="start"):
    def apply(self, table: Table, holder: str) -> Setup:
        taken = tuple(seat for seat in table.seats if not seat.free)
        if len(taken) < table.game.listing.players[0]:
            raise Conflict("too-few", phrase("Wait for another player, or add a bot."))
        return replace(table.setup, seats=taken, started=True)
