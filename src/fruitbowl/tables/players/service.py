"""The players that devices remember: making, choosing, merging and deleting them."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.names import MAX_NAME, graphemes
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import tokens
from fruitbowl.tables.commands import (
    Command,
    DropDevice,
    MergePlayers,
    OwnerLetsIn,
    RemoveDeletedPlayer,
)
from fruitbowl.tables.errors import Conflict, Forbidden, NotFound, Unavailable, cannot_merge_players
from fruitbowl.tables.history import opponents
from fruitbowl.tables.running.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state.characters import (
    CHARACTERS,
    check_character,
    free_character,
    rungs_by_character,
)
from fruitbowl.tables.state.names import FORMER_PLAYER, clean_name
from fruitbowl.tables.state.powers import SERVER
from fruitbowl.tables.state.summary import TableSummary, summaries
from fruitbowl.tables.store import Player, deletion, merging

MAX_PLAYERS = 50  # One device can remember this many players.


class PlayerNotChosen(Conflict):
    """The device has several players, and has not said which of them is playing."""

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__("who-is-playing", phrase("Who is playing?"))
        self.players = players


class Players:
    def __init__(self, runtime: Runtime, registry: Registry) -> None:
        self._registry, self._store, self._queue = registry, runtime.store, runtime.commit_queue
        self._players_and_devices = runtime.store.players_and_devices

    async def on(self, token: str | None) -> list[Player]:
        """The players that this device remembers."""
        if not token:
            return []
        return await self._queue.read(self._players_and_devices.players_on, tokens.digest(token))

    async def own(self, token: str | None, player_id: str) -> Player:
        found = next((player for player in await self.on(token) if player.id == player_id), None)
        if found is None:
            raise Forbidden("not-your-player", phrase("That player is not on this device."))
        return found

    async def current(self, token: str | None) -> Player | None:
        """The device's only player, or the one that it has chosen, or else None."""
        known = await self.on(token)
        if len(known) < 2:
            return next(iter(known), None)
        chosen = await self._queue.read(self._players_and_devices.chosen_on, tokens.digest(token))
        return next((player for player in known if player.id == chosen), None)

    async def playing(self, token: str | None) -> Player | None:
        """Like `current`, but it raises `PlayerNotChosen` rather than leave a choice unmade."""
        player = await self.current(token)
        if player is None and (known := await self.on(token)):
            raise PlayerNotChosen(known)
        return player

    async def choose(self, token: str | None, player_id: str) -> Player:
        player = await self.own(token, player_id)
        await self._queue.write(self._players_and_devices.choose, player.id, tokens.digest(token))
        return player

    async def owner_on(self, token: str | None) -> str:
        """Who gets what this device saves: its player, or the device itself until it has one."""
        player = await self.playing(token)
        return player.id if player else tokens.digest(token)

    async def owners_on(self, token: str | None) -> list[str]:
        """The ids of this device and of its players."""
        return [tokens.digest(token), *(it.id for it in await self.on(token))] if token else []

    async def named(self, token: str | None, name: str, character: str = "") -> Player:
        """The device's player of that name, who is new if there is none."""
        (player,) = await self.all_named(token, [name], character)
        return player

    async def all_named(
        self, token: str | None, names: Sequence[str], character: str = ""
    ) -> list[Player]:
        """Like `named`. The new players are made together or not at all."""
        if character:
            check_character(character)
        checked = [checked_name(name) for name in names]
        return await self._queue.write(self._named, tokens.digest(token), checked, character)

    def _named(self, device_id: str, names: Sequence[str], character: str) -> list[Player]:
        """This runs in the one writing thread, so that a double tap makes one player."""
        known = self._players_and_devices.players_on(device_id)
        everybody = list(known)
        for name in names:
            if all(player.name != name for player in everybody):
                wish = character or secrets.choice(CHARACTERS)
                face = free_character((player.character for player in everybody), wish)
                everybody.append(Player(tokens.new_id(), name, face))
        if new := everybody[len(known) :]:
            if len(everybody) > MAX_PLAYERS:
                message = phrase("This device remembers too many players. Forget one first.")
                raise UserError("too-many-players", message)
            self._players_and_devices.add(new, device_id)
        return [next(player for player in everybody if player.name == name) for name in names]

    async def change(self, token: str | None, player_id: str, **changes: str) -> None:
        """Give a player another `name` or `character`, for the tables that they join later."""
        before = await self.own(token, player_id)
        await self.check_unlocked(before, changes.get("character", before.character))
        await self.update(before, **changes)

    async def check_unlocked(self, player: Player, character: str) -> None:
        """Refuse the face of an opponent whom the player has yet to beat."""
        if character not in (*CHARACTERS, player.character):
            progress = await self._queue.read(opponents.progress_of, self._store.history, player.id)
            check_character(character, opponents.unlocked_characters(progress))

    async def update(self, before: Player, **changes: str) -> None:
        """A device finds its players by name, so no two on one device may get the same."""
        player = before._replace(**changes)
        check_character(player.character, rungs_by_character())
        name = checked_name(player.name)
        if name != before.name and name in await self._names_beside(player.id):
            raise Conflict("name-taken", phrase("Another player on the same device has that name."))
        await self._queue.write(self._players_and_devices.update, player._replace(name=name))

    async def rename_namesakes(self, player_id: str) -> None:
        """A player has come to a device. One who was there under the same name gets a number."""
        found = await self._queue.read(self._players_and_devices.players, [player_id])
        for other in await self._queue.read(self._players_and_devices.sharing_a_device, player_id):
            if player_id in found and other.name == found[player_id].name:
                stem = "".join(graphemes(other.name)[: MAX_NAME - 3]).rstrip()
                numbered = (f"{stem} {number}" for number in count(2))
                taken = await self._names_beside(other.id)
                await self.update(other, name=next(it for it in numbered if it not in taken))

    async def _names_beside(self, player_id: str) -> set[str]:
        return {
            it.name
            for it in await self._queue.read(self._players_and_devices.sharing_a_device, player_id)
        }

    async def devices(self, token: str | None, player_id: str) -> dict[str, float]:
        return await self._queue.read(
            self._players_and_devices.devices_of, (await self.own(token, player_id)).id
        )

    async def forget_device(self, token: str | None, player_id: str, device_id: str) -> None:
        """Its seats go first, so that a failure can be retried, and again in case it sat down."""
        if device_id in await self.devices(token, player_id):
            await self._unseat(player_id, device_id)
            await self._queue.write(self._players_and_devices.unlink, player_id, device_id)
            await self._unseat(player_id, device_id)

    async def _unseat(self, player_id: str, device_id: str) -> None:
        known = await self._queue.read(self._players_and_devices.players_on, device_id)
        drop = DropDevice(players=frozenset(it.id for it in known) - {player_id})
        for table_id in await self._queue.read(self._store.common_tables, player_id, device_id):
            # The table may have been deleted, or may accept no more changes.
            with suppress(NotFound, Conflict):
                await self._registry.run(table_id, device_id, drop)

    async def delete(self, player_id: str) -> set[str]:
        """Delete a player for good. The caller must have checked who is asking.

        They first leave the tables where others are, so that no game waits for them.
        Returns every name that they had.
        """
        await self._tell(await self._tables_of(player_id), RemoveDeletedPlayer(player=player_id))
        deleted = await self._queue.erase(deletion.delete_player, self._store.engine, player_id)
        await self._registry.drop_everywhere(deleted.table_ids)
        return deleted.names

    async def merge(self, kept: str, merged: str, *, by_owner: bool = False) -> None:
        """Make one player of two. The caller must have checked who is asking."""
        engine, both = self._store.engine, {kept, merged}
        if kept == merged:
            raise UserError("same-player", phrase("Choose two different players."))
        tables = await self._tables_of(merged)
        begun = (table.setup.seats for table in tables if table.phase != "lobby")
        are_rivals = any(both <= {seat.player for seat in seats} for seats in begun)
        if are_rivals or await self._queue.read(merging.have_played_together, engine, kept, merged):
            raise cannot_merge_players()
        await self._tell(tables, MergePlayers(kept=kept, merged=merged))
        changed = await self._queue.erase(merging.merge_players, engine, kept, merged)
        # The owner has given each player's devices the other's seats, so their tables are told.
        if by_owner:
            await self.announce_owners_help(kept)
        await self._registry.drop_everywhere(changed)
        await self.rename_namesakes(kept)

    async def announce_owners_help(self, player_id: str) -> None:
        """The owner must not be able to reach somebody's cards without their table knowing."""
        tables = await self._tables_of(player_id)
        in_use = [table for table in tables if table.phase != "over" or table.has_company]
        await self._tell(in_use, OwnerLetsIn(player=player_id))

    async def _tables_of(self, player_id: str) -> list[TableSummary]:
        rows = await self._queue.read(self._store.tables_of, [player_id])
        return [table for table in summaries(rows) if player_id in table.setup.players]

    async def _tell(self, tables: Sequence[TableSummary], command: Command) -> None:
        """Run the server's command at each of these tables that can still change."""
        for table in tables:
            try:
                await self._registry.run(table.id, SERVER, command)
            except (NotFound, Conflict, Unavailable) as error:
                if error.code not in ("no-table", "worn-out", "damaged"):
                    raise


def checked_name(typed: str) -> str:
    name = clean_name(typed)
    if name == FORMER_PLAYER.text:
        raise UserError("bad-name", phrase("That name is kept for players who have been deleted."))
    return name
