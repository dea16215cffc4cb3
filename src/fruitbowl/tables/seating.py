"""Who may change the seats, and how. Each function gives the new setup, or None for no change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fruitbowl import bots
from fruitbowl.engine.edition import slugify
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.phrases import phrase
from fruitbowl.tables import games
from fruitbowl.tables.errors import Conflict, Forbidden, stale
from fruitbowl.tables.names import bot_name, check_distinct, clean_name
from fruitbowl.tables.setup import HUMAN, Seat, Setup
from fruitbowl.tables.table import Table
from fruitbowl.tables.tokens import digest

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

STAND_IN = "medium"
MAX_PACE = 10
MAX_EFFORT = 10  # the N of hard:N


def check_bots(table: Table) -> None:
    """Some bots play only some games, so any change in the lobby can unseat one."""
    for seat in table.seats:
        if seat.bot is not None:
            bots.check(seat.bot, table.game, MAX_EFFORT)


def first_setup(game: "Game", kinds: Sequence[str], host: str, options: Mapping[str, Any]) -> Setup:
    setup = Setup(digest(host), (), {})
    for kind in kinds:
        setup = replace(setup, seats=(*setup.seats, _new_seat(setup, kind)))
    return _with_options(game, setup, options)


def join(table: Table, token: str, typed_name: str, *, several: bool) -> Setup | None:
    name = clean_name(typed_name)
    own = table.seats_of(token)
    if own and (not several or any(table.seats[seat].name == name for seat in own)):
        return None
    free = next((number for number, seat in enumerate(table.seats) if seat.free), None)
    if free is None:
        raise Conflict("table-full", phrase("Every seat is taken. You can still watch."))
    check_distinct(name, (seat.name for seat in table.seats if seat.holder))
    setup = table.setup.with_seat(free, replace(table.seats[free], name=name, holder=digest(token)))
    return started_if_full(_bots_renamed(setup, name))


def leave(table: Table, token: str | None, seat: int) -> Setup | None:
    _check_lobby(table)
    if _seat(table, seat).free:
        return None
    if seat not in table.seats_of(token):
        raise Forbidden("not-your-seat", phrase("That is not your seat."))
    return table.setup.with_seat(seat, _new_seat(table.setup, HUMAN))


def check_arranger(table: Table, token: str | None, revision: int | None) -> None:
    """Only the host arranges the lobby, and only as they last saw it."""
    _check_host(table, token)
    _check_lobby(table)
    if revision is not None and revision != table.revision:
        raise stale()


def add_seat(table: Table, kind: str) -> Setup:
    seats = (*table.seats, _new_seat(table.setup, kind))
    return replace(table.setup, seats=seats)


def set_seat(table: Table, seat: int, kind: str) -> Setup:
    old = _seat(table, seat)
    new = replace(old, bot=kind) if old.bot and kind != HUMAN else _new_seat(table.setup, kind)
    return started_if_full(table.setup.with_seat(seat, new))


def remove_seat(table: Table, seat: int) -> Setup:
    gone = _seat(table, seat)
    seats = tuple(other for other in table.seats if other is not gone)
    return started_if_full(replace(table.setup, seats=seats))


def set_starter(table: Table, seat: int) -> Setup:
    _seat(table, seat)
    return table.setup.starting_with(seat)


def set_options(table: Table, options: Mapping[str, Any]) -> Setup:
    game = games.load(table.game_name, len(table.seats), options, table.head.edition)
    return _with_options(game, table.setup, options)


def set_perk(table: Table, seat: int, perk: str, on: bool) -> Setup:
    if perk not in games.perks_of(table.game_name):
        raise UserError("bad-option", f"{quoted(perk)} is not an option for a seat.")
    return table.setup.with_seat(seat, _with_perk(_seat(table, seat), perk, on))


def set_pace(table: Table, token: str | None, pace: float | None) -> Setup:
    _check_host(table, token)
    return replace(table.setup, pace=checked_pace(pace))


def checked_pace(pace: float | None) -> float | None:
    if pace is not None and not 0 <= pace <= MAX_PACE:
        raise UserError("bad-pace", f"The pace must be from 0 to {MAX_PACE} seconds a move.")
    return pace


def start(table: Table, token: str | None) -> Setup | None:
    if not table.may_start(token):
        raise _host_only()
    if table.phase != "lobby":
        return None
    taken = tuple(seat for seat in table.seats if not seat.free)
    if len(taken) < table.game.listing.players[0]:
        raise Conflict("too-few", phrase("Wait for another player, or add a bot."))
    return replace(table.setup, seats=taken, started=True)


def started_if_full(setup: Setup) -> Setup:
    full = not any(seat.free for seat in setup.seats)
    return replace(setup, started=True) if setup.autostart and full else setup


def stand_in(table: Table, token: str | None, seat: int) -> Setup | None:
    check_member(table, token)
    place = _seat(table, seat)
    if place.stand_in:
        return None
    if not table.may_stand_in(token, seat):
        raise Forbidden("no-stand-in", phrase("A bot cannot stand in for that seat now."))
    excused = seat in table.seats_of(token)
    return table.setup.with_seat(seat, replace(place, stand_in=STAND_IN, excused=excused))


def take_back(table: Table, holder: str, *, asked: bool = True) -> Setup | None:
    """Dismiss the holder's stand-ins; unasked, only those that somebody else called."""
    setup = None
    for number, seat in enumerate(table.seats):
        if seat.stand_in and seat.holder == holder and (asked or not seat.excused):
            returned = replace(seat, stand_in=None, excused=False)
            setup = (setup or table.setup).with_seat(number, returned)
    return setup


def rematch(table: Table, token: str | None) -> Setup | None:
    check_member(table, token)
    if table.phase != "over":
        return None
    setup = table.setup.starting_with(1)
    return replace(setup, number=setup.number + 1, record_id=None)


def check_member(table: Table, token: str | None) -> None:
    if digest(token) not in table.setup.holders:
        raise Forbidden("not-a-player", phrase("You have no seat at this table."))


def _new_seat(setup: Setup, kind: str) -> Seat:
    seat_id = 1 + max((seat.id for seat in setup.seats), default=0)
    if kind == HUMAN:
        return Seat(seat_id)
    return Seat(seat_id, bot_name([seat.name for seat in setup.seats]), bot=kind)


def _bots_renamed(setup: Setup, name: str) -> Setup:
    """A person called Pip comes before a bot called Pip."""
    for number, seat in enumerate(setup.seats):
        if seat.bot:
            try:
                check_distinct(name, [seat.name])
            except Conflict:
                other = bot_name([place.name for place in setup.seats])
                setup = setup.with_seat(number, replace(seat, name=other))
    return setup


def _with_options(game: "Game", setup: Setup, options: Mapping[str, Any]) -> Setup:
    """Keep options that `game` was loaded with, moving the lists of seats onto the seats."""
    options = {slugify(name).replace("-", "_"): value for name, value in options.items()}
    perks = [perk for perk in games.perks_of(game.name) if perk in options]
    for perk in perks:
        chosen = getattr(game.options, perk)
        seats = (_with_perk(seat, perk, at in chosen) for at, seat in enumerate(setup.seats))
        setup = replace(setup, seats=tuple(seats))
    return replace(setup, options={name: options[name] for name in options if name not in perks})


def _with_perk(seat: Seat, perk: str, on: bool) -> Seat:
    perks = {*seat.perks, perk} if on else set(seat.perks) - {perk}
    return replace(seat, perks=tuple(sorted(perks)))


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise stale()
    return table.seats[number]


def _check_lobby(table: Table) -> None:
    if table.phase != "lobby":
        raise Conflict("started", phrase("The game has already started."))


def _check_host(table: Table, token: str | None) -> None:
    if not table.is_host(token):
        raise _host_only()


def _host_only() -> Forbidden:
    return Forbidden("host-only", phrase("Only the host can do that."))
