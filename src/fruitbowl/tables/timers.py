"""What time alone does to a table: a clock runs out, or the host has been away for too long."""

import time
from dataclasses import replace

from fruitbowl.tables.audience import Audience
from fruitbowl.tables.bot_turns import BotTurns, Commit
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.setup import Seat
from fruitbowl.tables.table import Table

WARNING = 10  # seconds before a deadline
HOST_GRACE = 120  # long enough to leave the page and send the link round


class Timers:
    """Every server that has the table ticks. Only one of them can store the next revision."""

    def __init__(
        self, runtime: Runtime, audience: Audience, commit: Commit, bots: BotTurns
    ) -> None:
        self._runtime, self._audience, self._commit, self._bots = runtime, audience, commit, bots
        self._loaded = self._host_seen = time.time()

    def tick(self, now: float) -> None:
        table = self._audience.table
        # After a restart, the players must have time to come back and be warned.
        if table.deadline and now >= max(table.deadline, self._loaded + WARNING):
            self._bots.move_late()
        if _heir(table) is None:
            self._host_seen = now
        elif now - self._host_seen >= HOST_GRACE:
            self._host_seen = now
            self._runtime.spawn(self._commit(_with_next_host))


def _heir(table: Table) -> Seat | None:
    """Who would take over from a host who is not here."""
    here = table.presence.holders
    if not here or not here.isdisjoint(table.setup.host_devices):
        return None
    return next((it for it in table.setup.people if it.in_browser and table.is_here(it)), None)


def _with_next_host(table: Table) -> Table:
    setup, heir = table.setup, _heir(table)
    if heir is None:
        return table
    absent = setup.absent_host or (setup.host, setup.host_seat)
    setup = replace(setup, host=heir.holder, host_seat=heir.id, absent_host=absent)
    return table.next(time.time(), setup)
