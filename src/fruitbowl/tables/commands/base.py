"""What every command is checked for, under the table's lock."""

import time
from typing import ClassVar, Literal

from pydantic import BaseModel

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import seating
from fruitbowl.tables.errors import Conflict, host_only, stale
from fruitbowl.tables.setup import Setup
from fruitbowl.tables.table import Table

Role = Literal["anybody", "member", "host"]
COMMANDS: dict[str, type["Command"]] = {}


class Command(BaseModel):
    """A subclass states who may send it, and whether only in the lobby.

    Pages can send those with a `name`. The others carry facts that the server has checked.
    """

    role: ClassVar[Role]
    lobby_only: ClassVar[bool]

    def __init_subclass__(cls, name: str = "", role: Role = "host", lobby: bool = False) -> None:
        cls.role, cls.lobby_only = role, lobby
        if name:
            COMMANDS[name] = cls

    def run(self, table: Table, holder: str) -> Table:
        """The next revision, not yet stored, or the same table."""
        if self.role == "host" and holder not in table.setup.host_devices:
            raise host_only()
        if self.role == "member":
            seating.check_member(table, holder)
        if self.lobby_only and table.phase != "lobby":
            raise Conflict("started", phrase("The game has already started."))
        if isinstance(self, BySeatNumber) and self.revision not in (None, table.revision):
            raise stale()
        after = self.apply(table, holder)
        if isinstance(after, Table):
            return after
        if after == table.setup:
            return table
        if not after.started:
            after = seating.started_if_full(seating.settled(after))
        after = seating.with_ids_retired(table.setup, after)
        return seating.checked(table.next(time.time(), after), table.seats)

    def apply(self, table: Table, holder: str) -> Setup | Table:
        raise NotImplementedError


class BySeatNumber(Command):
    revision: int | None = None  # as the host saw it, because seat numbers shift
