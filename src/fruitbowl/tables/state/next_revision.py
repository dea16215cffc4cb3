"""Completing a table's next revision: deal what is due, score a finished game, and make rows."""

import random
from collections.abc import Callable

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.errors import Conflict
from fruitbowl.tables.history import results
from fruitbowl.tables.state.setup import Setup
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.store import Change, ChangeWithRows

Dealer = Callable[[dict[str, int]], str]
MAX_REVISIONS = 50_000  # This allows hundreds of games, and such a table still loads quickly.
_SYSTEM = random.SystemRandom()


def fair_deal(chances: dict[str, int]) -> str:
    return _SYSTEM.choices(list(chances), list(chances.values()))[0]


def complete_revision(before: Table, table: Table, deal: Dealer) -> tuple[Table, ChangeWithRows]:
    """The revision as it will be published, and the rows that store it."""
    if _is_worn_out(before, table):
        raise Conflict("worn-out", phrase("This table has been played on enough. Open a new one."))
    while chances := table.chances():
        table = table.played(deal(chances))
    finished = None
    if table.phase == "over" and before.phase != "over":
        table, finished = results.record_finished_game(table)
    first = before.revision == 0
    setup = table.setup.to_json() if first or table.setup is not before.setup else None
    moves = "\n".join(table.latest_moves)
    edition = None if table.editions is before.editions else table.setup.edition
    change = Change(table.id, table.revision, table.changed_at, setup, moves, table.actor, edition)
    if setup is None:
        return table, ChangeWithRows(change)
    members = _members(table.setup) - (set() if first else _members(before.setup))
    listed = None if table.setup.listed == before.setup.listed else table.setup.listed
    saved, seats = finished or (None, ())
    return table, ChangeWithRows(
        change, table.row if first else None, tuple(members), saved, seats, listed
    )


def _is_worn_out(before: Table, table: Table) -> bool:
    """An old table begins no new game. The one under way can end: its rules bound its moves."""
    if table.number > before.number or before.phase == "lobby":
        return table.revision > MAX_REVISIONS
    return table.step == before.step and table.revision - table.step > 2 * MAX_REVISIONS


def _members(setup: Setup) -> set[str]:
    return setup.devices | setup.players
