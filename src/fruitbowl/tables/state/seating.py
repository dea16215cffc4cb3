"""Edits to a table's setup that several commands share."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any

from fruitbowl import bots
from fruitbowl.bots.level import ladder_rung_of
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition, slugify
from fruitbowl.engine.game_listing import GameListing
from fruitbowl.tables import custom_bots, games
from fruitbowl.tables.errors import not_a_player, not_your_seat, stale
from fruitbowl.tables.state.characters import CHARACTERS, free_character, rungs_by_character
from fruitbowl.tables.state.names import alike, bot_name
from fruitbowl.tables.state.setup import HUMAN, Seat, Setup
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.tokens import digest

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

MAX_PACE = 10
MAX_EFFORT = 10  # This is the highest N of `hard:N` at a table.
_MAX_BARRED = 100
_BOT_FACE = "avocado"  # Bots prefer this character, because people are given the others first.


def check_bots_can_play(table: Table, before: Sequence[Seat] = ()) -> Table:
    """Refuse a setup that one of its bots cannot play. A removed custom bot keeps its seat."""
    known = {*custom_bots.OFFERED, *(seat.bot for seat in before)}
    for seat in table.seats:
        if seat.bot is not None and (seat.bot not in known or custom_bots.is_built_in(seat.bot)):
            bots.check(seat.bot, table.game, MAX_EFFORT)
    return table


def check_member(table: Table, device_id: str) -> None:
    if device_id not in table.setup.devices:
        raise not_a_player()


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise stale()
    return table.seats[number]


def person_with_id(table: Table, seat_id: int) -> Seat:
    seat = table.setup.with_id(seat_id)
    if seat is None or not seat.is_person:
        raise stale()
    return seat


def own_person_with_id(table: Table, device_id: str, seat_id: int) -> Seat:
    seat = person_with_id(table, seat_id)
    if not seat.held_by(device_id):
        raise not_your_seat()
    return seat


def with_seat_added(setup: Setup, kind: str) -> Setup:
    return replace(setup, seats=(*setup.seats, _new_seat(setup, kind)))


def with_seat_replaced(setup: Setup, number: int, kind: str) -> Setup:
    seats = (*setup.seats[:number], _new_seat(setup, kind), *setup.seats[number + 1 :])
    return replace(setup, seats=seats)


def new_id(setup: Setup) -> int:
    return 1 + max([setup.retired_id, *(seat.id for seat in setup.everybody)])


def with_ids_retired(before: Setup, after: Setup) -> Setup:
    """A pass or a late tap that names somebody who has gone must not reach the next to come."""
    last = new_id(before) - 1
    return replace(after, retired_id=last) if new_id(after) <= last else after


def _new_seat(setup: Setup, kind: str) -> Seat:
    if kind == HUMAN:
        return Seat(new_id(setup))
    name, others = bot_name([seat.name for seat in setup.everybody]), setup.everybody
    face = free_character((seat.character for seat in others), _BOT_FACE)
    return Seat(new_id(setup), name, face, bot=kind)


def with_opponents_named(setup: Setup, listing: GameListing) -> Setup:
    """Give each rung of the ladder its own name and face, unless somebody else has them.

    A bot that is no longer that rung gives them up.
    """
    rung_names = {rung.name for rung in rungs_by_character().values()}
    for seat in sorted((seat for seat in setup.seats if seat.bot), key=lambda seat: seat.id):
        others = [it for it in setup.everybody if it.id != seat.id]
        rung, names = ladder_rung_of(listing, seat.bot), [it.name for it in others]
        if rung and not any(alike(rung.name, name) for name in names):
            name, wish = rung.name, rung.character
        else:
            name = bot_name(names) if seat.name in rung_names else seat.name
            wish = seat.character if seat.character in CHARACTERS else _BOT_FACE
        face = free_character((it.character for it in others), wish)
        setup = setup.with_changed(seat, name=name, character=face)
    return setup


def bots_renamed(setup: Setup, name: str) -> Setup:
    """A bot gives up its name to a person who wants it."""
    for seat in setup.seats:
        if seat.bot and alike(name, seat.name):
            setup = setup.with_changed(seat, name=bot_name([it.name for it in setup.everybody]))
    return setup


def belongs_to(seat: Seat, player_id: str) -> bool:
    """Whether that player has the seat, or can take it back."""
    return player_id in (seat.player, *(owner.player for owner in seat.former_owners))


def without_person(setup: Setup, gone: Seat) -> Setup:
    """Take somebody from the bench, or from a seat, which becomes free."""
    if gone in setup.seats:
        setup = with_seat_replaced(setup, setup.seats.index(gone), HUMAN)
    if setup.proposal and setup.proposal.newcomer == gone.id:
        setup = replace(setup, proposal=None)
    return replace(setup, bench=tuple(seat for seat in setup.bench if seat.id != gone.id))


def barred(setup: Setup, gone: Seat) -> Setup:
    """Remove a player and keep them out, unless somebody else still plays on their device."""
    setup = without_person(setup, gone)
    if not gone.is_person or not setup.devices.isdisjoint(gone.devices):
        return setup
    ids = (*setup.barred, *gone.devices, *filter(None, [gone.player]))
    return replace(setup, barred=ids[-_MAX_BARRED:])


def filled_from_bench(setup: Setup) -> Setup:
    """Whoever waits on the bench takes a free seat, or else a bot's."""
    for waiting in setup.bench:
        bots_seats = (seat for seat in reversed(setup.seats) if seat.bot and not setup.autostart)
        free = next(chain((seat for seat in setup.seats if seat.free), bots_seats), None)
        if free and not waiting.sits_out:
            seated = replace(waiting, seat_options=waiting.seat_options or free.seat_options)
            setup = replace(
                setup,
                seats=tuple(seated if seat is free else seat for seat in setup.seats),
                bench=tuple(seat for seat in setup.bench if seat is not waiting),
            )
    return setup


def with_seat_count(setup: Setup, places: int) -> Setup:
    """Make that many seats. People come before bots, and the last to have come watch."""
    wanted = [seat for seat in setup.everybody if seat.bot or seat.is_person]
    wanted = [seat for seat in wanted if not seat.sits_out]
    first = sorted(wanted, key=lambda seat: (bool(seat.bot), seat in setup.bench, seat.id))[:places]
    bench = tuple(seat for seat in setup.everybody if seat.is_person and seat not in first)
    setup = replace(setup, seats=tuple(seat for seat in wanted if seat in first), bench=bench)
    while len(setup.seats) < places:
        setup = with_seat_added(setup, HUMAN)
    return setup


def reset_lobby(table: Table, setup: Setup, places: int) -> Setup:
    """A lobby with that many places, or no more than it had if a bot cannot play with more."""
    setup = replace(setup, started=False, autostart=False)
    try:
        return check_bots_can_play(table.next(0, with_seat_count(setup, places)), table.seats).setup
    except UserError:
        return with_seat_count(setup, min(places, len(setup.seats)))


def without_programs(setup: Setup) -> Setup:
    """A program asked for one game, so it leaves when the table turns to another."""
    for seat in setup.people:
        if not seat.in_browser:
            setup = without_person(setup, seat)
    return setup


def started_if_full(setup: Setup) -> Setup:
    full = not any(seat.free for seat in setup.seats)
    return replace(setup, started=True) if setup.autostart and full else setup


def stand_in_level(levels: Sequence[str]) -> str:
    """The level that plays where nobody chose one."""
    return "medium" if "medium" in levels else "random"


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


def with_box(setup: Setup, box: Edition) -> Setup:
    """Switch to this box, and to the game that it is for."""
    edition = json.dumps(box.to_dict())
    return replace(setup, game=box.game, edition=edition, edition_digest=digest(edition)[:24])


def with_seat_option(setup: Setup, number: int, option: str, on: bool) -> Setup:
    others = set(setup.seats[number].seat_options) - {option}
    return setup.with_seat(number, seat_options=tuple(sorted(others | {option} if on else others)))
