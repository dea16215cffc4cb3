"""Decides which seat's cards a browser may show."""

from fruitbowl.boards.renderer import extras_of
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import Seat, Table
from fruitbowl.tables.state import powers
from fruitbowl.tables.tokens import digest


class Viewer:
    """A device at a table. On a shared one nobody's cards show, until the next player asks."""

    def __init__(self, token: str | None, table: Table) -> None:
        self.token = token
        self.device_id = digest(token)
        self.table = table
        self.own = table.seats_of(token)
        self._uncovered: int | None = None

    @property
    def seat(self) -> int | None:
        return self.own[0] if len(self.own) == 1 else self._uncovered

    @property
    def to_move(self) -> bool:
        """Whether the table waits for somebody at this device."""
        actor = self.table.actor
        return actor in self.own and not (
            self.table.seats[actor].stand_in or self.table.setup.paused
        )

    @property
    def covered(self) -> bool:
        return len(self.own) > 1 and self.to_move and self._uncovered != self.table.actor

    @property
    def replaced(self) -> int | None:
        """A seat at this device for which a bot stands in."""
        seats = self.table.seats
        return next((it for it in self.own if seats[it].stand_in and not seats[it].conceded), None)

    @property
    def people(self) -> list[Seat]:
        """This device's players, at the table or on the bench."""
        return [seat for seat in self.table.setup.people if seat.held_by(self.device_id)]

    @property
    def is_member(self) -> bool:
        return self.device_id in self.table.setup.devices

    @property
    def lost_seats(self) -> list[Seat]:
        """The seats that have moved from this device, and that it can take back."""
        return [seat for seat in self.table.setup.people if self.device_id in seat.former_devices]

    def may(self, command: str) -> bool:
        return powers.allows(command, self.table, self.device_id)

    def follow(self, table: Table) -> None:
        before, self.table = self.table, table
        if table.setup is not before.setup:
            self.own = table.seats_of(self.token)
        if self._uncovered is not None and not self._stays_uncovered(before):
            self._uncovered = None

    def _stays_uncovered(self, before: Table) -> bool:
        """The same player must move again, and the others must not have been called to look."""
        table = self.table
        if table.number != before.number or not self.to_move or table.actor != self._uncovered:
            return False
        is_showdown = extras_of(manifest_of(table.game).board()).is_showdown
        return table.step == before.step or not any(map(is_showdown, table.events(None)))

    def uncover(self, number: int, step: int) -> None:
        """Show the mover's cards on a shared device. A late tap from an earlier turn is ignored."""
        if self.covered and (number, step) == (self.table.number, self.table.step):
            self._uncovered = self.table.actor
