"""Completing a table's next revision: deal what is due, score a finished game, and make rows."""

import json
import random
from collections.abc import Callable
from dataclasses import replace

from fruitbowl.engine.phrases import phrase
from fruitbowl.tables.errors import Conflict
from fruitbowl.tables.store import Change, Entry, SavedGame
from fruitbowl.tables.table import Table
from fruitbowl.tables.tokens import digest, new_id

Dealer = Callable[[dict[str, int]], str]
MAX_REVISIONS = 50_000  # hundreds of games, and a table still loads quickly
_SYSTEM = random.SystemRandom()


def fair_deal(chances: dict[str, int]) -> str:
    return _SYSTEM.choices(list(chances), list(chances.values()))[0]


def completed(before: Table, table: Table, deal: Dealer) -> tuple[Table, Entry]:
    """The revision as it will be published, and the rows that store it."""
    if table.revision > MAX_REVISIONS:
        raise Conflict("worn-out", phrase("This table has been played on enough. Open a new one."))
    while chances := table.chances():
        table = table.played(deal(chances))
    saved = None
    if table.phase == "over" and table.record_id is None:
        table, saved = _scored(table)
    first = before.revision == 0
    setup = table.setup.to_json() if first or table.setup is not before.setup else None
    moves = "\n".join(table.latest_moves)
    change = Change(table.id, table.revision, table.changed_at, setup, moves)
    if setup is None:
        return table, Entry(change)
    holders = table.setup.holders - (set() if first else before.setup.holders)
    return table, Entry(change, table.row if first else None, tuple(holders), saved)


def solo_key(table: Table) -> str | None:
    """Identifies the solo games that compete with this one: same player, options and edition."""
    if len(table.seats) > 1 or not table.seats[0].holder:
        return None
    options = table.game.options.model_dump_json()
    return digest(f"{table.seats[0].holder} {table.game_name} {options} {table.row.edition}")


def _scored(table: Table) -> tuple[Table, SavedGame]:
    """Count the win, and save the game under an id that does not lead to the table."""
    outcome, record_id = table.outcome, new_id()
    seats = tuple(
        replace(seat, wins=seat.wins + (number in outcome.winners))
        for number, seat in enumerate(table.seats)
    )
    solo = None if seats[0].stand_in else solo_key(table)
    score = outcome.scores[0] if solo else None
    saved = SavedGame(record_id, table.changed_at, json.dumps(table.record()), False, solo, score)
    return replace(table, setup=replace(table.setup, seats=seats, record_id=record_id)), saved
