"""The records that replays show: games that were played here, and files that were uploaded."""

import json
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

from fruitbowl.engine.formats.record import read_record
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import find, replay
from fruitbowl.tables import tokens
from fruitbowl.tables.errors import Forbidden, no_such_game
from fruitbowl.tables.players.service import Players
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.store import SavedGame
from fruitbowl.tables.workers import cost_for


class Upload(NamedTuple):
    id: str
    game: str
    at: float


class SavedGames:
    def __init__(
        self, runtime: Runtime, players: Players, work: Callable[..., Awaitable[Any]]
    ) -> None:
        self._runtime, self._players, self._work = runtime, players, work
        self._store, self._queue = runtime.store, runtime.commit_queue

    async def get(self, record_id: str) -> dict[str, Any]:
        known = tokens.is_id(record_id)
        stored = await self._queue.read(self._store.record, record_id) if known else None
        if stored is None:
            raise no_such_game()
        return dict(json.loads(stored))

    async def owner_of(self, record_id: str) -> str:
        """Who uploaded the record, or "" if nobody did. Raises `NotFound` if there is none."""
        known = tokens.is_id(record_id)
        owner = await self._queue.read(self._store.record_owner, record_id) if known else None
        if owner is None:
            raise no_such_game()
        return owner

    async def is_own(self, token: str | None, record_id: str) -> bool:
        return await self.owner_of(record_id) in await self._players.owners_on(token)

    async def upload(self, token: str, record: Mapping[str, Any]) -> str:
        """Check a record by replaying it, and store it for sharing. Returns its id."""
        owner, read = await self._players.owner_on(token), read_record(record)
        await self._runtime.kernels.ready(find(read.game).name)
        cost = cost_for(len(read.moves), "cheap")
        text = await self._work(lambda: json.dumps(replay(record).record(read.names)), cost=cost)
        saved = SavedGame(tokens.digest(owner + text)[:24], time.time(), text, True, owner)
        await self._queue.write(self._store.save_upload, saved)
        return saved.id

    async def uploads_of(self, player_id: str) -> list[Upload]:
        def listed() -> list[Upload]:
            rows = self._store.uploads_of([player_id])
            return [Upload(row.id, json.loads(row.record)["game"], row.at) for row in rows]

        return await self._queue.read(listed)

    async def delete_upload(self, token: str | None, record_id: str) -> None:
        if not await self.is_own(token, record_id):
            raise Forbidden("not-yours", phrase("Only whoever uploaded a game can delete it."))
        await self._queue.erase(self._store.delete_upload, record_id)
