"""Commands about which devices a player's seat is on."""

from collections.abc import Set
from dataclasses import replace

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.commands.base import Command
from fruitbowl.tables.errors import Conflict, cannot_merge_players, not_your_seat
from fruitbowl.tables.players.anonymising import anonymised
from fruitbowl.tables.state import interruptions, seating
from fruitbowl.tables.state.setup import FormerOwner, Seat, Setup
from fruitbowl.tables.state.table import Table

# With more devices for each seat, a presence notice to other servers would be too large.
_MAX_DEVICES = 5


class Arrive(Command, name="arrive", internal=True):
    """A device opens the table. Its players get their seats on it, and a host their role."""

    players: frozenset[str] | None  # This is None when the sender is a program.

    def apply(self, table: Table, device_id: str) -> Setup:
        setup = table.setup
        if self.players is not None:
            setup = _with_players_on(setup, device_id, self.players)
            here = {device_id, *self.players}
            put_away = {key: it for key, it in setup.put_away.items() if key not in here}
            setup = replace(setup, put_away=put_away)
        if device_id in setup.host_devices:
            setup = replace(setup, acting_host=None)
        for seat in setup.seats:
            if seat.held_by(device_id) and not seat.requested_stand_in and table.phase == "playing":
                setup = setup.with_changed(seat, stand_in=None, released=False)
        return setup


class DropDevice(Command, name="drop-device", internal=True):
    """A player has forgotten the device that sends this, on which these players remain."""

    players: frozenset[str]

    def apply(self, table: Table, device_id: str) -> Setup:
        known = _players_on(table.setup, device_id)
        return _with_players_on(table.setup, device_id, known & self.players)


class ContinueHere(Command, name="continue-here", internal=True):
    """A player has brought their seat to this device with their own code, from the `old_device`."""

    player: str
    old_device: str

    def apply(self, table: Table, device_id: str) -> Setup:
        setup = table.setup
        seat = next((seat for seat in setup.people if seat.player == self.player), None)
        if seat is None or device_id == self.old_device:
            return setup
        setup = setup.with_changed(
            seat,
            devices=_added(_removed(seat.devices, self.old_device), device_id),
            moved_from=_added(_removed(seat.moved_from, device_id), self.old_device),
        )
        return interruptions.announced(table, setup, "moved", seat)


class MoveSeat(Command, name="move-seat", internal=True):
    """Give a seat that the table has released to a new device, and to a player on that device.

    The history stays with the former player, as it is not the table's to give away.
    """

    seat_id: int
    device: str
    player: str

    def apply(self, table: Table, device_id: str) -> Setup:
        setup, seat = table.setup, seating.person_with_id(table, self.seat_id)
        if table.is_here(seat):
            message = phrase("%(name)s is still at the table on another device.", name=seat.name)
            raise Conflict("still-here", message)
        if not seat.released:
            message = phrase("The table has not agreed to move that seat, or its player came back.")
            raise Conflict("not-released", message)
        moved = {"devices": (self.device,), "moved_from": (), "released": False}
        if self.player != seat.player:
            if self.player in setup.players:
                raise Conflict("already-here", phrase("That player has a place here already."))
            former = FormerOwner(seat.player, (*seat.moved_from, *seat.devices))
            moved |= {"player": self.player, "former_owners": (*seat.former_owners, former)}
            setup = setup.with_help(table.seats.index(seat), "stand-in")
        setup = setup.with_changed(seat, requested_stand_in=False, **moved)
        return interruptions.announced(table, setup, "moved", seat)


class ReclaimSeat(Command, name="reclaim-seat"):
    """Take a seat back to a device that had it. Whoever the table gave it to loses it."""

    seat_id: int

    def apply(self, table: Table, device_id: str) -> Setup:
        setup, seat = table.setup, seating.person_with_id(table, self.seat_id)
        owners = seat.former_owners
        place = next((it for it, owner in enumerate(owners) if device_id in owner.devices), None)
        if place is not None:
            owner = owners[place]
            setup = setup.with_changed(
                seat,
                player=owner.player,
                devices=(device_id,),
                moved_from=(),
                former_owners=owners[:place],
            )
        elif device_id in seat.moved_from:
            devices, left = _added(seat.devices, device_id), _removed(seat.moved_from, device_id)
            setup = setup.with_changed(seat, devices=devices, moved_from=left)
        else:
            raise not_your_seat()
        setup = setup.with_changed(seat, released=False)
        return interruptions.announced(table, setup, "reclaimed", seat)


class PutAway(Command, name="put-away", internal=True):
    """Take the table off a device's front page. A game against bots is given up."""

    players: frozenset[str]

    def apply(self, table: Table, device_id: str) -> Setup:
        setup = table.setup
        keys = ({device_id} & setup.devices) | (self.players & setup.players)
        if seat := self._seat_given_up(table):
            setup = interruptions.conceded(table, seat)
        return replace(setup, put_away=setup.put_away | dict.fromkeys(keys, table.revision + 1))

    def is_a_loss(self, table: Table) -> bool:
        seat = self._seat_given_up(table)
        return (
            seat is not None and len(table.seats) > 1 and not interruptions.is_free_to_leave(table)
        )

    def _seat_given_up(self, table: Table) -> Seat | None:
        if table.phase != "playing" or not interruptions.is_against_bots(table):
            return None
        return next((seat for seat in table.seats if seat.player in self.players), None)


class RemoveDeletedPlayer(Command, name="forget-player", internal=True):
    """A player is being deleted. They concede a game under way, and otherwise leave."""

    player: str

    def apply(self, table: Table, device_id: str) -> Setup:
        setup = table.setup
        own = (it for it in setup.people if it.player == self.player and not it.former_owners)
        seat = next(own, None)
        if seat and (seat in setup.bench or table.phase == "lobby"):
            setup = seating.without_person(setup, seat)
        elif seat and table.phase == "playing" and not seat.conceded:
            setup = interruptions.conceded(table, seat)
        return anonymised(setup, self.player)


class OwnerLetsIn(Command, name="owner-lets-in", internal=True):
    """Tell the table that the server's owner is putting one of its players on a new device."""

    player: str

    def apply(self, table: Table, device_id: str) -> Setup:
        seat = next((seat for seat in table.setup.people if seat.player == self.player), None)
        if seat is None:
            return table.setup
        setup = table.setup.with_changed(seat, let_in_by_owner=True)
        return interruptions.announced(table, setup, "moved-by-owner", seat)


class MergePlayers(Command, name="merge-players", internal=True):
    """Two players are one person. If both are here, one place is given up."""

    kept: str
    merged: str

    def apply(self, table: Table, device_id: str) -> Setup:
        setup, both = table.setup, (self.kept, self.merged)
        places = [seat for seat in setup.people if seat.player in both]
        # `people` lists seats before the bench, so a seat is the place that is kept.
        for spare in places[1:]:
            if spare in setup.seats and table.phase != "lobby":
                raise cannot_merge_players()
            setup = seating.without_person(setup, spare)
        wins = dict(setup.wins)
        if self.merged in wins:
            wins[self.kept] = wins.get(self.kept, 0) + wins.pop(self.merged)
        for seat in setup.people:
            player = self._id_for(seat.player)
            owners = (replace(it, player=self._id_for(it.player)) for it in seat.former_owners)
            others = tuple(owner for owner in owners if owner.player != player)
            setup = setup.with_changed(seat, player=player, former_owners=others)
        return replace(setup, wins=wins, host_player=self._id_for(setup.host_player))

    def _id_for(self, player_id: str) -> str:
        return self.kept if player_id == self.merged else player_id


def _players_on(setup: Setup, device_id: str) -> set[str]:
    """The players for whom the table knows this device."""
    known = {setup.host_player} if device_id in setup.host_devices else set()
    for seat in setup.people:
        if device_id in (*seat.devices, *seat.moved_from):
            known.add(seat.player)
        known.update(owner.player for owner in seat.former_owners if device_id in owner.devices)
    return known


def _with_players_on(setup: Setup, device_id: str, players: Set[str]) -> Setup:
    """List the device for exactly these players, wherever the table lists a player's devices."""

    def updated(devices: tuple[str, ...], player: str) -> tuple[str, ...]:
        return _added(devices, device_id) if player in players else _removed(devices, device_id)

    if setup.host_player:
        setup = replace(setup, host_devices=updated(setup.host_devices, setup.host_player))
    for seat in setup.people:
        if not seat.player:
            continue
        has_left = device_id in seat.moved_from
        setup = setup.with_changed(
            seat,
            devices=seat.devices if has_left else updated(seat.devices, seat.player),
            moved_from=updated(seat.moved_from, seat.player) if has_left else seat.moved_from,
            former_owners=tuple(
                FormerOwner(it.player, updated(it.devices, it.player)) for it in seat.former_owners
            ),
            in_browser=seat.in_browser or seat.player in players,
        )
    return setup


def _added(devices: tuple[str, ...], device_id: str) -> tuple[str, ...]:
    return devices if device_id in devices else (*devices, device_id)[-_MAX_DEVICES:]


def _removed(devices: tuple[str, ...], device_id: str) -> tuple[str, ...]:
    return tuple(it for it in devices if it != device_id)
