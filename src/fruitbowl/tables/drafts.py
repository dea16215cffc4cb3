"""Drafting a table's next revision: deal what must be dealt, close a finished game, make rows."""

import json
import random
import time
from collections.abc import Callable
from dataclasses import replace

from fruitbowl.engine.phrases import phrase
from fruitbowl.tables import seating
from fruitbowl.tables.errors import Conflict, Forbidden, stale
from fruitbowl.tables.setup import Setup
from fruitbowl.tables.store import Change, Entry, Kept
from fruitbowl.tables.table import Table
from fruitbowl.tables.tokens import digest, new_id

Dealer = Callable[[dict[str, int]], str]
MAX_REVISIONS = 50_000  # hundreds of games, yet a table still loads in moments
_SYSTEM = random.SystemRandom()


def fair_deal(chances: dict[str, int]) -> str:
    return _SYSTEM.choices(list(chances), list(chances.values()))[0]


def arranged(table: Table, setup: Setup | None) -> Table | None:
    if setup is None or setup == table.setup:
        return None
    draft = table.next(time.time(), setup)
    seating.check_bots(draft)
    return draft


def moved(table: Table, move: str, setup: Setup | None = None) -> Table:
    draft = table.next(time.time(), setup)
    draft.advance(move)
    return draft


def moved_by(table: Table, holder: str, step: int, move: str) -> Table:
    """A person's move. Its legality is judged last, because a refusal can tell a secret."""
    own = table.seats_held_by(holder)
    if own and step != table.step:
        raise stale()
    if table.actor not in own:
        raise Forbidden("not-your-move", phrase("It is not your move."))
    return moved(table, move, seating.take_back(table, holder))


def completed(before: Table, draft: Table, deal: Dealer) -> Entry:
    """Finish the draft, and give the rows that store it."""
    if draft.revision > MAX_REVISIONS:
        raise Conflict("worn-out", phrase("This table has been played on enough. Open a new one."))
    while chances := draft.chances():
        draft.advance(deal(chances))
    kept = _closed(draft) if draft.phase == "over" and draft.record_id is None else None
    first = before.revision == 0
    setup = draft.setup.to_json() if first or draft.setup is not before.setup else None
    change = Change(
        draft.id, draft.revision, draft.changed_at, setup, "\n".join(draft.latest_moves)
    )
    if setup is None:
        return Entry(change)
    holders = draft.setup.holders - (set() if first else before.setup.holders)
    return Entry(change, draft.head if first else None, tuple(holders), kept)


def solo_key(table: Table) -> str | None:
    """Names the solo games that compete with this one: same player, options and box."""
    if len(table.seats) > 1 or not table.seats[0].holder:
        return None
    options = table.game.options.model_dump_json()
    return digest(f"{table.seats[0].holder} {table.game_name} {options} {table.head.edition}")


def _closed(draft: Table) -> Kept:
    """Count the win, and keep the game under an id that does not lead to the table."""
    outcome, record_id = draft.outcome, new_id()
    seats = tuple(
        replace(seat, wins=seat.wins + (number in outcome.winners))
        for number, seat in enumerate(draft.seats)
    )
    draft.setup = replace(draft.setup, seats=seats, record_id=record_id)
    solo = None if seats[0].stand_in else solo_key(draft)
    score = outcome.scores[0] if solo else None
    return Kept(record_id, draft.changed_at, json.dumps(draft.record()), False, solo, score)
