"""The boxes that players have saved. A game copies its edition, so no change here reaches one."""

import json
import time
from contextlib import suppress
from typing import NamedTuple

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.text.phrases import phrase, plural_phrase
from fruitbowl.games import find
from fruitbowl.tables import tokens
from fruitbowl.tables.errors import Conflict, Forbidden, NotFound
from fruitbowl.tables.players.service import Players
from fruitbowl.tables.store import CommitQueue, boxes
from fruitbowl.tables.store.rows import BoxRow

MAX_BOXES = 20  # A player can save this many boxes for each game.


class SavedBox(NamedTuple):
    id: str
    """Whoever knows it can see the box."""
    edition: Edition


class SavedEditions:
    def __init__(self, commit_queue: CommitQueue, players: Players) -> None:
        self._players = players
        self._commit_queue, self._engine = commit_queue, commit_queue.store.engine

    async def of(self, token: str | None) -> list[SavedBox]:
        """The boxes of this device's players, for every game, the latest first."""
        return await self.owned_by(await self._players.owners_on(token))

    async def owned_by(self, owners: list[str]) -> list[SavedBox]:
        found = []
        for row in await self._commit_queue.read(boxes.owned_by, self._engine, owners):
            # A box is skipped if it is damaged, or if this server no longer has its game.
            with suppress(ValueError):
                found.append(_read(row))
        return found

    async def get(self, box_id: str) -> SavedBox:
        return _read(await self._row(box_id))

    async def save(self, token: str | None, edition: Edition, earlier: Edition) -> SavedBox:
        """If the player has a box like the `earlier` one, this takes its place and its link."""
        if not token:
            raise UserError("no-cookies", phrase("Allow cookies, so that your box can be kept."))
        owner = await self._players.owner_on(token)
        own = [box for box in await self.owned_by([owner]) if box.edition.game == edition.game]
        same = [box.id for wanted in (edition, earlier) for box in own if box.edition == wanted]
        if not same and len(own) >= MAX_BOXES:
            message = plural_phrase(
                "You have %(n)s box of this game. Delete one first.",
                "You have %(n)s boxes of this game. Delete one first.",
                len(own),
            )
            raise Conflict("too-many-boxes", message)
        box_id = same[0] if same else tokens.new_id()
        row = BoxRow(box_id, owner, time.time(), edition.game, json.dumps(edition.to_dict()))
        await self._commit_queue.write(boxes.save, self._engine, row)
        return SavedBox(box_id, edition)

    async def delete(self, token: str | None, box_id: str) -> None:
        if (await self._row(box_id)).owner not in await self._players.owners_on(token):
            raise Forbidden("not-yours", phrase("Only its owner can delete a box."))
        await self._commit_queue.write(boxes.delete, self._engine, box_id)

    async def _row(self, box_id: str) -> BoxRow:
        known = tokens.is_id(box_id)
        rows = await self._commit_queue.read(boxes.with_id, self._engine, box_id) if known else []
        if not rows:
            raise NotFound("no-box", phrase("There is no such box. Its owner may have deleted it."))
        return rows[0]


def _read(row: BoxRow) -> SavedBox:
    return SavedBox(row.id, find(row.game).read_edition(json.loads(row.edition)))
