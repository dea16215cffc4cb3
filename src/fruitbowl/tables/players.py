"""Players without accounts: a name and a character that devices remember, and their history."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import seating, tokens
from fruitbowl.tables.characters import CHARACTERS, check_character, free_character
from fruitbowl.tables.commands import Command, DropDevice, HandOver
from fruitbowl.tables.errors import Conflict, Forbidden, NotFound
from fruitbowl.tables.names import clean_name
from fruitbowl.tables.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.store import Pass, Player, Result, Total
from fruitbowl.tables.table import Table

PASS_SECONDS = 600
MAX_PLAYERS = 50  # on one device
_CHARTED_GAMES = 50


class Figures(NamedTuple):
    """A player's page, as far as one visitor may see it."""

    player: Player
    own: bool
    totals: list[Total]
    friends: dict[str, Player]
    ratings: dict[str, list[float]]  # by game


class Players:
    def __init__(self, runtime: Runtime, registry: Registry) -> None:
        self._registry, self._store = registry, runtime.store
        self._roster, self._history = runtime.store.roster, runtime.store.history
        self._read, self._write = runtime.commit_queue.read, runtime.commit_queue.write

    async def on(self, token: str | None) -> list[Player]:
        """The players that this device remembers."""
        return await self._read(self._roster.players_on, tokens.digest(token)) if token else []

    async def own(self, token: str | None, player_id: str) -> Player:
        found = next((player for player in await self.on(token) if player.id == player_id), None)
        if found is None:
            raise Forbidden("not-your-player", phrase("That player is not on this device."))
        return found

    async def named(self, token: str | None, name: str, character: str = "") -> Player:
        """The device's player of that (clean) name, who is new if there is none."""
        return await self._write(self._named, tokens.digest(token), name, character)

    def _named(self, device: str, name: str, character: str) -> Player:
        """In the one writing thread, so that a double tap makes one player."""
        known = self._roster.players_on(device)
        player = next((player for player in known if player.name == name), None)
        if player is None:
            if len(known) >= MAX_PLAYERS:
                message = phrase("This device remembers too many players. Forget one first.")
                raise UserError("too-many-players", message)
            wish = character or secrets.choice(CHARACTERS)
            face = free_character((player.character for player in known), wish)
            player = Player(tokens.new_id(), name, face)
            self._roster.add(player, device)
        return player

    async def change(self, token: str | None, player_id: str, **changes: str) -> None:
        """Another `name` or `character`, for the tables that they sit down at from now on."""
        player = (await self.own(token, player_id))._replace(**changes)
        check_character(player.character)
        await self._write(self._roster.update, player._replace(name=clean_name(player.name)))

    async def devices(self, token: str | None, player_id: str) -> dict[str, float]:
        return await self._read(self._roster.devices_of, (await self.own(token, player_id)).id)

    async def forget_device(self, token: str | None, player_id: str, device: str) -> None:
        """Seats first, so that a failure can be retried; and again, in case it sat down since."""
        if device in await self.devices(token, player_id):
            await self._unseat(player_id, device)
            await self._write(self._roster.unlink, player_id, device)
            await self._unseat(player_id, device)

    async def _unseat(self, player_id: str, device: str) -> None:
        for table_id in await self._read(self._store.common_tables, player_id, device):
            with suppress(NotFound, Conflict):  # cleared away, or worn out
                await self._run(table_id, device, DropDevice(player=player_id))

    async def pass_for_player(self, token: str | None, player_id: str) -> str:
        return await self._issue(token, player=(await self.own(token, player_id)).id)

    async def pass_for_seat(self, token: str | None, table_id: str, seat_id: int) -> str:
        table = (await self._registry.fresh(table_id)).table
        HandOver(seat_id=seat_id, device="-", player="").run(table, tokens.digest(token))
        return await self._issue(token, table_id=table_id, seat_id=seat_id)

    async def _issue(self, token: str | None, **subject: Any) -> str:
        code, expires = tokens.new_code(tokens.PASS_LENGTH), time.time() + PASS_SECONDS
        new = Pass(tokens.digest(code), expires, tokens.digest(token), **subject)
        await self._write(self._roster.issue, new)
        return code

    async def redeem(self, token: str, code: str) -> Pass:
        device = tokens.digest(token)
        used = await self._write(self._roster.redeem, tokens.digest(tokens.read_pass(code)), device)
        if used is None:
            message = phrase("That code is wrong, used or too old. Ask for a new one.")
            raise NotFound("no-pass", message)
        if used.table_id and used.seat_id:
            seat = seating.person((await self._registry.fresh(used.table_id)).table, used.seat_id)
            player = await self.named(token, seat.name, seat.character)
            hand_over = HandOver(seat_id=seat.id, device=device, player=player.id)
            await self._run(used.table_id, used.issuer, hand_over)
        return used

    async def _run(self, table_id: str, device: str, command: Command) -> None:
        live = await self._registry.get(table_id)
        await live.change(lambda table: command.run(table, device))

    async def games(
        self,
        players: Sequence[Player],
        most: int,
        before: float | None = None,
        game: str | None = None,
    ) -> list[list[Result]]:
        """Finished games, newest first. Their ids open the replays: show them to their players."""
        ids = [player.id for player in players]
        return await self._read(self._history.games_of, ids, most, before, game) if ids else []

    async def delete_history(self, token: str | None, player_id: str) -> None:
        await self._write(self._history.delete, (await self.own(token, player_id)).id)

    async def standings(self, token: str | None, table: Table) -> Sequence[Any]:
        seating.check_member(table, tokens.digest(token))
        return await self._read(self._history.standings, table.id)

    async def figures(self, token: str | None, player_id: str) -> Figures:
        visitors = [player.id for player in await self.on(token)]
        found = (
            await self._read(self._figures, visitors, player_id)
            if tokens.is_id(player_id)
            else None
        )
        if found is None:
            message = phrase("Only people who have shared a table see each other's figures.")
            raise Forbidden("not-a-friend", message)
        return found

    def _figures(self, visitors: list[str], player_id: str) -> Figures | None:
        totals, own = self._history.totals_of(player_id), player_id in visitors
        if not own:
            if not any(total.rival in visitors for total in totals):
                return None
            # Their games with third people are those people's figures too.
            totals = [it for it in totals if it.rival in visitors or not tokens.is_id(it.rival)]
        people = self._roster.players([player_id, *{total.rival for total in totals}])
        ratings = {
            total.game: self._history.ratings_of(player_id, total.game, _CHARTED_GAMES)
            for total in totals
            if total.rated
        }
        return Figures(people[player_id], own, totals, people, ratings)
