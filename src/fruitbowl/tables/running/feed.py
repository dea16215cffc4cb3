"""What one connection hears from a table."""

import asyncio
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from fruitbowl.tables.state.table import Table

REACTIONS = ("clap", "laugh", "wow", "think", "oops", "heart")
MAX_LAG = 256
_MAX_LAG_FOR_REACTIONS = 8


@dataclass(frozen=True, slots=True)
class Reaction:
    seat: int | None
    name: str


@dataclass(frozen=True, slots=True)
class Update:
    kind: Literal["hello", "change", "presence", "reaction"]
    table: Table
    reaction: Reaction | None = None

    def events(self, seat: int | None) -> Sequence[Any]:
        """What just happened. A newcomer is told of no earlier change."""
        return self.table.events(seat) if self.kind == "change" else ()


class Feed:
    """Updates in order. It ends, rather than grow, when its reader falls far behind."""

    __slots__ = ("_closed", "_updates", "_waiter", "device_id")

    def __init__(self, device_id: str) -> None:
        self.device_id = device_id
        self._updates: deque[Update] = deque()
        self._waiter: asyncio.Future[None] | None = None
        self._closed = False

    def put(self, update: Update) -> None:
        waiting = self._updates
        if self._closed or (update.reaction and len(waiting) >= _MAX_LAG_FOR_REACTIONS):
            return
        if waiting and waiting[-1].kind == "presence":
            # The new update carries the latest presence, so the waiting one is not needed.
            waiting.pop()
        waiting.append(update)
        if len(waiting) > MAX_LAG:
            self.close()
        self._wake()

    def close(self) -> None:
        self._closed = True
        self._updates.clear()
        self._wake()

    def _wake(self) -> None:
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(None)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Update:
        while not self._updates:
            if self._closed:
                raise StopAsyncIteration
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        return self._updates.popleft()
