"""Edits to a setup that pause a game, resume it, or stop it before its end."""

import time
from dataclasses import replace
from typing import Any

from fruitbowl import bots
from fruitbowl.tables.state import seating
from fruitbowl.tables.state.setup import Announcement, Ending, Proposal, Seat, Setup
from fruitbowl.tables.state.table import Table

WARNING = 10
"""A clock leaves at least this many seconds after any interruption."""
FREE_DECISIONS = 3
"""A game against bots is not recorded if it is left before this many decisions."""


def announced(
    table: Table, setup: Setup, kind: Any, by: Seat | None, proposal: Proposal | None = None
) -> Setup:
    """Note who did what in the table's next revision, so that everybody can be told."""
    announcement = Announcement(kind, by.id if by else None, table.revision + 1, proposal)
    return replace(setup, announcement=announcement)


def paused(table: Table, now: float, by: Seat | None) -> Setup:
    setup = replace(table.setup, paused_at=now, paused_by=by.id if by else None)
    return announced(table, setup, "paused", by)


def resumed(table: Table, now: float, by: Seat) -> Setup:
    """The time that the game was paused does not count against the player to move."""
    used = (table.setup.paused_at or now) - table.turn_began
    setup = replace(with_time_used(table, now, used), paused_at=None, paused_by=None)
    return announced(table, setup, "resumed", by)


def with_time_used(table: Table, now: float, seconds: float) -> Setup:
    """Restart the turn as if that much of it had passed, but leave time for a warning."""
    most = (table.setup.clock or table.patience) - WARNING
    return replace(table.setup, turn_began=now - max(0, min(seconds, most)))


def is_against_bots(table: Table) -> bool:
    """Whether one person has this game to themselves, solo or with bots."""
    return sum(not seat.bot for seat in table.seats) == 1


def is_free_to_leave(table: Table) -> bool:
    return is_against_bots(table) and table.turns.decisions < FREE_DECISIONS


def ended(table: Table, setup: Setup) -> Setup:
    """Stop the game with no winner."""
    return replace(setup, ending=Ending("abandoned" if is_free_to_leave(table) else "ended"))


def conceded(table: Table, seat: Seat) -> Setup:
    """A bot plays the seat out, unless one opponent is left, or only bots are."""
    setup = announced(table, replace(table.setup, proposal=None), "conceded", seat)
    if is_free_to_leave(table) or len(table.seats) == 1:
        return ended(table, setup)
    setup = setup.with_changed(seat, conceded=True)
    left = [number for number, it in enumerate(setup.seats) if not it.conceded]
    if len(left) == 1:
        return replace(setup, ending=Ending("conceded", tuple(left)))
    if all(setup.seats[number].bot for number in left):
        return replace(setup, ending=Ending("conceded"))
    if setup.paused and not any(setup.seats[number].in_browser for number in left):
        # Only programs and bots are left, and they cannot resume.
        setup = replace(setup, paused_at=None, paused_by=None, turn_began=time.time())
    level = seating.stand_in_level(bots.names(table.game))
    return setup.with_changed(seat, stand_in=level, requested_stand_in=True)
