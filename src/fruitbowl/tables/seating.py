"""Edits to a table's setup that several commands share."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fruitbowl import bots
from fruitbowl.engine.edition import slugify
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.phrases import phrase
from fruitbowl.tables import games
from fruitbowl.tables.errors import Forbidden, stale
from fruitbowl.tables.names import alike, bot_name
from fruitbowl.tables.setup import HUMAN, Seat, Setup
from fruitbowl.tables.table import Table

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

MAX_PACE = 10
MAX_EFFORT = 10  # the N of hard:N


def checked(table: Table) -> Table:
    """Refuse a setup that one of its bots cannot play."""
    for seat in table.seats:
        if seat.bot is not None:
            bots.check(seat.bot, table.game, MAX_EFFORT)
    return table


def check_member(table: Table, holder: str) -> None:
    if holder not in table.setup.holders:
        raise Forbidden("not-a-player", phrase("You have no seat at this table."))


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise stale()
    return table.seats[number]


def extended(setup: Setup, kind: str) -> Setup:
    return replace(setup, seats=(*setup.seats, _new_seat(setup, kind)))


def refilled(setup: Setup, number: int, kind: str) -> Setup:
    seats = (*setup.seats[:number], _new_seat(setup, kind), *setup.seats[number + 1 :])
    return replace(setup, seats=seats)


def _new_seat(setup: Setup, kind: str) -> Seat:
    seat_id = 1 + max((seat.id for seat in setup.seats), default=0)
    if kind == HUMAN:
        return Seat(seat_id)
    return Seat(seat_id, bot_name([seat.name for seat in setup.seats]), bot=kind)


def bots_renamed(setup: Setup, name: str) -> Setup:
    """A bot gives up its name to a person who wants it."""
    for number, seat in enumerate(setup.seats):
        if seat.bot and alike(name, seat.name):
            setup = setup.with_seat(number, name=bot_name([it.name for it in setup.seats]))
    return setup


def started_if_full(setup: Setup) -> Setup:
    full = not any(seat.free for seat in setup.seats)
    return replace(setup, started=True) if setup.autostart and full else setup


def taken_back(setup: Setup, holder: str, *, asked: bool = True) -> Setup:
    """Dismiss the holder's stand-ins; unasked, only those that somebody else called."""
    for number, seat in enumerate(setup.seats):
        if seat.stand_in and seat.holder == holder and (asked or not seat.excused):
            setup = setup.with_seat(number, stand_in=None, excused=False)
    return setup


def with_pace(setup: Setup, pace: float | None) -> Setup:
    if pace is not None and not 0 <= pace <= MAX_PACE:
        raise UserError("bad-pace", f"The pace must be from 0 to {MAX_PACE} seconds a move.")
    return replace(setup, pace=pace)


def with_options(setup: Setup, game: "Game", options: Mapping[str, Any]) -> Setup:
    """Keep the options that `game` was loaded with. Lists of seats move onto those seats."""
    options = {slugify(name).replace("-", "_"): value for name, value in options.items()}
    for option in options.keys() & games.seat_options(game.name):
        del options[option]
        for number in range(len(setup.seats)):
            setup = with_seat_option(setup, number, option, number in getattr(game.options, option))
    return replace(setup, options=options)


def with_seat_option(setup: Setup, number: int, option: str, on: bool) -> Setup:
    others = set(setup.seats[number].perks) - {option}
    return setup.with_seat(number, perks=tuple(sorted(others | {option} if on else others)))
