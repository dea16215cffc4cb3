"""Which change of a table is worth a notification, to whom, and in what words.

Only facts that a watcher could see are used here, so a notification cannot hold a secret.
"""

from collections.abc import Iterator
from typing import Literal

from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.tables.state import proposals
from fruitbowl.tables.state.setup import Seat
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.store.rows import Notification

Kind = Literal["turn", "proposal", "start", "end"]


def notifications_for(before: Table, table: Table) -> tuple[Notification, ...]:
    """One for each device of the players whom this change concerns, unless they are looking."""
    if not table.setup.no_hurry:
        return ()
    found: dict[str, Notification] = {}
    for kind, seat in _news(before, table):
        for device_id in seat.devices if seat.player and not table.is_here(seat) else ():
            news = Notification(device_id, table.id, table.revision, table.number, kind, 0)
            found.setdefault(device_id, news)
    return tuple(found.values())


def sentence(table: Table, notification: Notification) -> Phrase | None:
    """What to tell the device now, or None if that news no longer holds or has been seen."""
    own = [seat for seat in table.setup.people if seat.held_by(notification.device)]
    if not own or any(map(table.is_here, own)):
        return None
    if notification.kind == "end":
        return phrase("The game is over.")
    if table.number != notification.number or table.phase != "playing":
        return None
    if any(seat in own for seat in _asked(table)):
        return phrase("The others have a question for you.")
    if (seat := _to_move(table)) in own and seat:
        return phrase("%(name)s, it is your turn.", name=seat.name)
    return phrase("A new game has begun.") if notification.kind == "start" else None


def _news(before: Table, table: Table) -> Iterator[tuple[Kind, Seat]]:
    """The most urgent news comes first, as a device is told only one thing."""
    begins = table.phase == "playing" and (before.phase != "playing")
    proposal, earlier = table.setup.proposal, before.setup.proposal
    if proposal and (earlier is None or earlier.revision != proposal.revision):
        yield from (("proposal", seat) for seat in _asked(table))
    seat, was = _to_move(table), _to_move(before)
    if seat and (was is None or was.id != seat.id):
        yield "turn", seat
    if begins or (table.phase == "over" and before.phase != "over"):
        yield from (("start" if begins else "end", seat) for seat in table.seats)


def _to_move(table: Table) -> Seat | None:
    waits_for_a_person = table.actor is not None and not (table.bot_to_move or table.setup.paused)
    return table.seats[table.actor or 0] if waits_for_a_person else None


def _asked(table: Table) -> list[Seat]:
    proposal = table.setup.proposal
    return [it for it in proposals.voters(table) if proposal and it.id not in proposal.agreed]
