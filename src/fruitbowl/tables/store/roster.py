"""The statements for players, their devices, and the passes that add a device."""

import time

import sqlalchemy as sa

from fruitbowl.tables.store.rows import Pass, Player, boxes, devices, passes, players


class Roster:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def players_on(self, device: str) -> list[Player]:
        """The latest to have come first."""
        query = players.select().join(devices).where(devices.c.device == device)
        with self._engine.connect() as connection:
            return [Player(*row) for row in connection.execute(query.order_by(devices.c.at.desc()))]

    def players(self, ids: list[str]) -> dict[str, Player]:
        with self._engine.connect() as connection:
            rows = connection.execute(players.select().where(players.c.id.in_(ids)))
            return {row.id: Player(*row) for row in rows}

    def devices_of(self, player: str) -> dict[str, float]:
        """Each device, and when it got the player."""
        query = sa.select(devices.c.device, devices.c.at).filter_by(player=player)
        with self._engine.connect() as connection:
            return {row.device: row.at for row in connection.execute(query.order_by(devices.c.at))}

    def add(self, player: Player, device: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(players.insert().values(player._asdict()))
            _link(connection, player.id, device)

    def update(self, player: Player) -> None:
        with self._engine.begin() as connection:
            connection.execute(players.update().filter_by(id=player.id).values(player._asdict()))

    def unlink(self, player: str, device: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(devices.delete().filter_by(player=player, device=device))
            connection.execute(passes.delete().filter_by(player=player, issuer=device))

    def issue(self, new: Pass) -> None:
        """A new pass ends the earlier one for the same player or seat."""
        same = {"player": new.player, "table_id": new.table_id, "seat_id": new.seat_id}
        with self._engine.begin() as connection:
            connection.execute(passes.delete().where(passes.c.expires < time.time()))
            connection.execute(passes.delete().filter_by(**same))
            connection.execute(passes.insert().values(new._asdict()))

    def redeem(self, code: str, device: str) -> Pass | None:
        """Deleting the pass is what uses it, so of two servers only one gets it."""
        valid = passes.delete().where(passes.c.code == code, passes.c.expires > time.time())
        with self._engine.begin() as connection:
            row = connection.execute(valid.returning(passes)).first()
            if row and row.player:
                _link(connection, row.player, device)
            return Pass(*row) if row else None


def _link(connection: sa.Connection, player: str, device: str) -> None:
    connection.execute(devices.delete().filter_by(player=player, device=device))
    connection.execute(devices.insert().values(player=player, device=device, at=time.time()))
    connection.execute(boxes.update().filter_by(owner=device).values(owner=player))
