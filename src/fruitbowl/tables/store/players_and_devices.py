"""The statements for players, their devices, and the passes and keys that add a device."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from fruitbowl.tables.store import push
from fruitbowl.tables.store.rows import (
    DevicePass,
    Player,
    boxes,
    devices,
    passes,
    player_keys,
    players,
    records,
)


class PlayersAndDevices:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def players_on(self, device_id: str) -> list[Player]:
        """The device's players, in the order that it got them."""
        query = players.select().join(devices).where(devices.c.device == device_id)
        with self._engine.connect() as connection:
            return [Player(*row) for row in connection.execute(query.order_by(devices.c.at))]

    def chosen_on(self, device_id: str) -> str | None:
        query = sa.select(devices.c.player).filter_by(device=device_id, chosen=True)
        with self._engine.connect() as connection:
            return next(iter(connection.scalars(query)), None)

    def choose(self, player_id: str, device_id: str) -> None:
        with self._engine.begin() as connection:
            _choose(connection, player_id, device_id)

    def players(self, ids: list[str]) -> dict[str, Player]:
        with self._engine.connect() as connection:
            rows = connection.execute(players.select().where(players.c.id.in_(ids)))
            return {row.id: Player(*row) for row in rows}

    def devices_of(self, player_id: str) -> dict[str, float]:
        """Each device, and when it got the player."""
        query = sa.select(devices.c.device, devices.c.at).filter_by(player=player_id)
        with self._engine.connect() as connection:
            return {row.device: row.at for row in connection.execute(query.order_by(devices.c.at))}

    def sharing_a_device(self, player_id: str) -> list[Player]:
        """The other players on any of this player's devices."""
        own = sa.select(devices.c.device).filter_by(player=player_id).correlate(None)
        query = players.select().join(devices).distinct()
        query = query.where(devices.c.device.in_(own), players.c.id != player_id)
        with self._engine.connect() as connection:
            return [Player(*row) for row in connection.execute(query)]

    def add(self, new: Sequence[Player], device_id: str) -> None:
        """The device must then ask again who is playing."""
        with self._engine.begin() as connection:
            for player in new:
                connection.execute(players.insert().values(player._asdict()))
                _add_to_device(connection, player.id, device_id)
            _choose(connection, "", device_id)

    def update(self, player: Player) -> None:
        with self._engine.begin() as connection:
            connection.execute(players.update().filter_by(id=player.id).values(player._asdict()))

    def unlink(self, player_id: str, device_id: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(devices.delete().filter_by(player=player_id, device=device_id))
            connection.execute(passes.delete().filter_by(player=player_id, issuer=device_id))
            push.unsubscribe_if_unused(connection, [device_id])

    def issue(self, new: DevicePass) -> None:
        """A new pass ends the earlier one for the same player or seat."""
        subject = ["player"] if new.player else ["table_id", "seat_id"]
        with self._engine.begin() as connection:
            connection.execute(passes.delete().where(passes.c.expires < time.time()))
            connection.execute(
                passes.delete().filter_by(**{it: getattr(new, it) for it in subject})
            )
            connection.execute(passes.insert().values(new._asdict()))

    def valid_pass(self, code: str) -> DevicePass | None:
        query = passes.select().where(passes.c.code == code, passes.c.expires > time.time())
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
            return DevicePass(*row) if row else None

    def redeem(self, used: DevicePass, device_id: str) -> bool:
        """Deleting the pass is what uses it, so of two servers only one gets it."""
        with self._engine.begin() as connection:
            if not connection.execute(passes.delete().filter_by(code=used.code)).rowcount:
                return False
            if used.player:
                link(connection, used.player, device_id)
            return True

    def set_key(self, player_id: str, digest: str | None) -> None:
        with self._engine.begin() as connection:
            connection.execute(player_keys.delete().filter_by(player=player_id))
            if digest:
                row = {"digest": digest, "player": player_id, "at": time.time()}
                connection.execute(player_keys.insert().values(row))

    def key_made_at(self, player_id: str) -> float | None:
        query = sa.select(sa.func.max(player_keys.c.at)).filter_by(player=player_id)
        with self._engine.connect() as connection:
            made: float | None = connection.scalar(query)
            return made

    def use_key(self, digest: str, device_id: str) -> str | None:
        """Put the key's player on the device, and give their id."""
        query = sa.select(player_keys.c.player).filter_by(digest=digest)
        with self._engine.begin() as connection:
            player_id: str | None = connection.scalar(query)
            if player_id:
                link(connection, player_id, device_id)
            return player_id


def link(connection: sa.Connection, player_id: str, device_id: str) -> None:
    """Put a player on a device as the one who is playing."""
    _add_to_device(connection, player_id, device_id)
    _choose(connection, player_id, device_id)


def _add_to_device(connection: sa.Connection, player_id: str, device_id: str) -> None:
    connection.execute(devices.delete().filter_by(player=player_id, device=device_id))
    row = {"player": player_id, "device": device_id, "at": time.time(), "chosen": False}
    connection.execute(devices.insert().values(row))


def _choose(connection: sa.Connection, player_id: str, device_id: str) -> None:
    """The chosen player, or else the only one, gets what the device saved without a player."""
    choice = (
        devices.update().filter_by(device=device_id).values(chosen=devices.c.player == player_id)
    )
    known = connection.scalars(choice.returning(devices.c.player)).all()
    if player_id in known or len(known) == 1:
        owner = player_id if player_id in known else known[0]
        for owned in (boxes, records):
            connection.execute(owned.update().filter_by(owner=device_id).values(owner=owner))
