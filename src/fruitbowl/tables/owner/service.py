"""What the server's owner can see and do. The caller must have checked `is_session`."""

from collections.abc import Sequence
from pathlib import Path

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import tokens
from fruitbowl.tables.commands import SetListed
from fruitbowl.tables.errors import NotFound, no_such_table
from fruitbowl.tables.players.device_passes import DevicePasses
from fruitbowl.tables.players.service import Players
from fruitbowl.tables.running.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state.powers import SERVER
from fruitbowl.tables.state.summary import TableSummary, summaries
from fruitbowl.tables.store import Player, backups, deletion
from fruitbowl.tables.store.database import file_of
from fruitbowl.tables.store.owner import overview, owner_secrets
from fruitbowl.tables.store.owner.overview import PlayerOverview, Usage


class Owner:
    def __init__(
        self, runtime: Runtime, registry: Registry, players: Players, passes: DevicePasses
    ) -> None:
        self._queue, self._engine = runtime.commit_queue, runtime.store.engine
        self._slow_work = runtime.pools["backup"]
        self._registry, self._players, self._passes = registry, players, passes

    def issue_secrets(self, server_url: str) -> tuple[str, str]:
        """The printed link's secret and the browser's. This blocks, so call it before serving."""
        return owner_secrets.issue_at_start(self._engine, server_url)

    async def open_session(self, secret: str) -> str | None:
        return await self._queue.write_unmetered(owner_secrets.open_session, self._engine, secret)

    async def is_session(self, secret: str) -> bool:
        return await self._queue.read(owner_secrets.is_session, self._engine, secret)

    async def end_session(self, secret: str) -> None:
        await self._queue.write_unmetered(owner_secrets.end_session, self._engine, secret)

    async def usage(self) -> Usage:
        return await self._queue.read(overview.usage, self._engine)

    async def players(self, part_of_name: str, skip: int, most: int) -> list[PlayerOverview]:
        return await self._queue.read(
            overview.players_named, self._engine, part_of_name, skip, most
        )

    async def players_with_ids(self, player_ids: Sequence[str]) -> list[PlayerOverview]:
        """Raises `NotFound` unless every one of them exists."""
        well_formed = [it for it in player_ids if tokens.is_id(it)]
        found = await self._queue.read(overview.players_with_ids, self._engine, well_formed)
        if len(found) != len(set(player_ids)):
            raise NotFound("no-player", phrase("There is no such player."))
        return found

    async def code_for(self, player_id: str) -> str:
        """A one-use code. When it is used, the tables where that player has a seat are told."""
        return await self._passes.issue(SERVER, player=player_id)

    async def rename(self, player_id: str, name: str) -> None:
        (player,) = await self.players_with_ids([player_id])
        await self._players.update(Player(player.id, player.name, player.character), name=name)

    async def delete_player(self, player_id: str) -> None:
        await self.players_with_ids([player_id])
        await self._players.delete(player_id)

    async def merge(self, kept: str, merged: str) -> None:
        await self.players_with_ids([kept, merged])
        await self._players.merge(kept, merged, by_owner=True)

    async def tables(self, skip: int, most: int) -> list[TableSummary]:
        rows = await self._queue.read(overview.newest_tables, self._engine, skip, most)
        return list(summaries(rows))

    async def unlist(self, table_id: str) -> None:
        await self._registry.run(table_id, SERVER, SetListed(on=False))

    async def delete_table(self, table_id: str) -> None:
        """Its finished games stay in their players' histories."""
        if not tokens.is_id(table_id):
            raise no_such_table()
        await self._queue.erase(deletion.delete_table, self._engine, table_id)
        await self._registry.drop_everywhere([table_id])

    async def back_up(self, target: Path) -> None:
        if (database := file_of(self._engine.url)) is None:
            message = phrase("For PostgreSQL, run “fruitbowl backup”, which gives the commands.")
            raise UserError("postgres-tools", message)
        await self._slow_work.run(backups.back_up, database, target)
