"""What every command is checked for, under the table's lock."""

import time
from typing import ClassVar

from pydantic import BaseModel

from fruitbowl.engine.errors import UserError
from fruitbowl.tables.errors import stale
from fruitbowl.tables.state import powers, seating
from fruitbowl.tables.state.setup import Setup
from fruitbowl.tables.state.table import Table

COMMANDS: dict[str, type["Command"]] = {}


class Command(BaseModel):
    """A change that somebody asks for. `powers.POWERS` says under its name who may.

    Pages cannot send an `internal` command, because it carries facts that the server has checked.
    A `repeatable` one does nothing in the wrong phase, so that a second tap is no error.
    """

    command_name: ClassVar[str]
    internal: ClassVar[bool]
    repeatable: ClassVar[bool]

    def __init_subclass__(
        cls, name: str = "", internal: bool = False, repeatable: bool = False
    ) -> None:
        cls.command_name, cls.internal, cls.repeatable = name, internal, repeatable
        if name:
            COMMANDS[name] = cls

    def run(self, table: Table, device_id: str) -> Table:
        """The next revision, not yet stored, or the same table if nothing changes."""
        if not powers.allows(self.command_name, table, device_id):
            if self.repeatable and powers.allows_in_another_phase(
                self.command_name, table, device_id
            ):
                return table
            raise self.refusal(table, device_id)
        if self.is_stale(table):
            raise stale()
        after = self.apply(table, device_id)
        return after if isinstance(after, Table) else with_setup(table, after)

    def refusal(self, table: Table, device_id: str) -> UserError:
        """The error for a sender who lacks the power."""
        return powers.refusal(self.command_name, table, device_id)

    def is_stale(self, table: Table) -> bool:
        """Whether the table has changed, since the sender saw it, in a way that matters."""
        return False

    def apply(self, table: Table, device_id: str) -> Setup | Table:
        raise NotImplementedError


class BySeatNumber(Command):
    """Seat numbers shift, so this holds only for the revision that its sender saw."""

    revision: int | None = None

    def is_stale(self, table: Table) -> bool:
        return self.revision not in (None, table.revision)


class AboutOneGame(Command):
    """A late tap must not reach the next game, so this names the game that its sender saw."""

    number: int | None = None

    def is_stale(self, table: Table) -> bool:
        return self.number not in (None, table.number)


def with_setup(table: Table, setup: Setup) -> Table:
    """The revision that has this setup, or the same table if the setup is no different."""
    if setup == table.setup:
        return table
    if not setup.started:
        setup = seating.started_if_full(seating.filled_from_bench(setup))
    setup = seating.with_ids_retired(table.setup, setup)
    return seating.check_bots_can_play(table.next(time.time(), setup), table.seats)
