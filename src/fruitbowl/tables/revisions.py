"""Completing a table's next revision: deal what is due, score a finished game, and make rows."""

import json
import random
from collections.abc import Callable
from dataclasses import replace

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import ratings
from fruitbowl.tables.errors import Conflict
from fruitbowl.tables.setup import NOT_ALL_THEIRS, Setup
from fruitbowl.tables.store import Change, Entry, Result, SavedGame
from fruitbowl.tables.table import Table
from fruitbowl.tables.tokens import digest, new_id

Dealer = Callable[[dict[str, int]], str]
MAX_REVISIONS = 50_000  # hundreds of games, and a table still loads quickly
_SYSTEM = random.SystemRandom()


def fair_deal(chances: dict[str, int]) -> str:
    return _SYSTEM.choices(list(chances), list(chances.values()))[0]


def completed(before: Table, table: Table, deal: Dealer) -> tuple[Table, Entry]:
    """The revision as it will be published, and the rows that store it."""
    if _is_worn_out(before, table):
        raise Conflict("worn-out", phrase("This table has been played on enough. Open a new one."))
    while chances := table.chances():
        table = table.played(deal(chances))
    saved = None
    if table.phase == "over" and table.record_id is None:
        table, saved = _scored(table)
    first = before.revision == 0
    setup = table.setup.to_json() if first or table.setup is not before.setup else None
    moves = "\n".join(table.latest_moves)
    change = Change(table.id, table.revision, table.changed_at, setup, moves, table.actor)
    if setup is None:
        return table, Entry(change)
    holders = _keys(table.setup) - (set() if first else _keys(before.setup))
    listed = None if table.setup.listed == before.setup.listed else table.setup.listed
    results = _results(table, saved) if saved else ()
    return table, Entry(
        change, table.row if first else None, tuple(holders), saved, results, listed
    )


def _is_worn_out(before: Table, table: Table) -> bool:
    """An old table begins no new game. The one under way can end: its rules bound its moves."""
    if table.number > before.number or before.phase == "lobby":
        return table.revision > MAX_REVISIONS
    return table.step == before.step and table.revision - table.step > 2 * MAX_REVISIONS


def _keys(setup: Setup) -> set[str]:
    return setup.holders | {seat.player for seat in setup.people if seat.player}


def solo_keys(table: Table) -> list[str]:
    """Identify the solo games that compete with this one: same player, options and edition.

    The first is stored. Database revision 0001 stored the last, which names the device.
    """
    seat = table.seats[0]
    if len(table.seats) > 1 or not seat.holder:
        return []
    rules = f"{table.game_name} {table.game.options.model_dump_json()} {table.edition}"
    return [digest(f"{key} {rules}") for key in (seat.player, seat.holder) if key]


def _results(table: Table, saved: SavedGame) -> tuple[Result, ...]:
    outcome, marks = table.outcome, " ".join(table.setup.marks)
    return tuple(
        Result(
            saved.id, number, table.id, saved.at, table.game_name, seat.player or None, seat.bot,
            seat.name, outcome.scores[number], number in outcome.winners, marks,
        )
        for number, seat in enumerate(table.seats)
    )  # fmt: skip


def _scored(table: Table) -> tuple[Table, SavedGame]:
    """Count the win, and save the game under an id that does not lead to the table."""
    outcome, record_id = table.outcome, new_id()
    seats = tuple(
        replace(seat, wins=seat.wins + (number in outcome.winners))
        for number, seat in enumerate(table.seats)
    )
    setup = replace(table.setup, seats=seats, record_id=record_id)
    if any(seat.perks for seat in seats):
        setup = setup.marked("handicap")
    if not all(seat.player or seat.bot in ratings.marks(table.game_name) for seat in seats):
        setup = setup.marked("unrated-rival")
    solo = None if NOT_ALL_THEIRS & set(setup.marks) else next(iter(solo_keys(table)), None)
    score = outcome.scores[0] if solo else None
    saved = SavedGame(record_id, table.changed_at, json.dumps(table.record()), False, solo, score)
    return replace(table, setup=setup), saved
