"""Passes: short codes that bring a player, or one seat, to another device."""

import time
from contextlib import suppress
from typing import Any

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import tokens
from fruitbowl.tables.commands import ContinueHere, MoveSeat
from fruitbowl.tables.errors import Conflict, NotFound
from fruitbowl.tables.players.service import Players
from fruitbowl.tables.running.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state import seating
from fruitbowl.tables.state.powers import SERVER
from fruitbowl.tables.store import DevicePass

PASS_SECONDS = 600
# A trial run of `MoveSeat` uses this id for the new device and player, who are not known yet.
_NEW = "new"


class DevicePasses:
    def __init__(self, runtime: Runtime, registry: Registry, players: Players) -> None:
        self._registry, self._players = registry, players
        self._players_and_devices = runtime.store.players_and_devices
        self._queue = runtime.commit_queue

    async def for_player(
        self, token: str | None, player_id: str, table_id: str | None = None
    ) -> str:
        """A code for one's own player. If it is made at a table, that seat leaves this device."""
        player = await self._players.own(token, player_id)
        return await self.issue(tokens.digest(token), player=player.id, table_id=table_id)

    async def for_seat(self, token: str | None, table_id: str, seat_id: int) -> str:
        """A code for a seat that its table has agreed to move."""
        table = (await self._registry.fresh(table_id)).table
        MoveSeat(seat_id=seat_id, device=_NEW, player=_NEW).run(table, tokens.digest(token))
        return await self.issue(tokens.digest(token), table_id=table_id, seat_id=seat_id)

    async def issue(self, issuer: str, **subject: Any) -> str:
        code, expires = tokens.new_code(tokens.PASS_LENGTH), time.time() + PASS_SECONDS
        await self._queue.write(
            self._players_and_devices.issue,
            DevicePass(tokens.digest(code), expires, issuer, **subject),
        )
        return code

    async def redeem(self, token: str, code: str) -> DevicePass:
        """Use a code on this device. One that is refused is not used up, and changes nothing."""
        device_id = tokens.digest(token)
        found = await self._queue.read(
            self._players_and_devices.valid_pass, tokens.digest(tokens.read_pass(code))
        )
        if found and found.player and found.issuer == SERVER:
            await self._players.announce_owners_help(found.player)
        if found and found.table_id and found.seat_id:
            await self._move_seat(token, found.issuer, found.table_id, found.seat_id)
        if not found or not await self._queue.write(
            self._players_and_devices.redeem, found, device_id
        ):
            message = phrase("That code is wrong, used or too old. Ask for a new one.")
            raise NotFound("no-pass", message)
        if found.player:
            await self._players.rename_namesakes(found.player)
        if found.player and found.table_id:
            # The table may have been deleted, or may accept no more changes.
            with suppress(NotFound, Conflict):
                moving = ContinueHere(player=found.player, old_device=found.issuer)
                await self._registry.run(found.table_id, device_id, moving)
        return found

    async def _move_seat(self, token: str, issuer: str, table_id: str, seat_id: int) -> None:
        """The move is tried first, so that a refusal leaves no new player on the device."""
        table = (await self._registry.fresh(table_id)).table
        MoveSeat(seat_id=seat_id, device=_NEW, player=_NEW).run(table, issuer)
        seat = seating.person_with_id(table, seat_id)
        player = await self._players.named(token, seat.name, seat.character)
        move = MoveSeat(seat_id=seat_id, device=tokens.digest(token), player=player.id)
        await self._registry.run(table_id, issuer, move)
