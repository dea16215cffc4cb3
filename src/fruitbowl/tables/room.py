"""A table in memory. A change is decided, then stored, and only then told to anybody."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.phrases import phrase
from fruitbowl.tables import drafts
from fruitbowl.tables.errors import Unavailable, busy, no_such_table
from fruitbowl.tables.feed import Feed, Reaction, Update
from fruitbowl.tables.minds import Mind, Thinkers, wait_after
from fruitbowl.tables.store import Journal
from fruitbowl.tables.table import Presence, Table

log = logging.getLogger(__name__)
Decision = Callable[[Table], Table | None]
_RACES = 20  # times in a row that other processes may win before we give up
_BOT_RETRY = 1.0


@dataclass
class House:
    """What all the rooms of a process share."""

    journal: Journal
    pace: float
    deal: drafts.Dealer
    thinkers: Thinkers = field(default_factory=Thinkers)
    # However many bots are ready, a person's move shares its commit with only so many of theirs.
    bot_moves: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(32))
    on_presence: Callable[["Room"], None] = lambda room: None
    tasks: set[asyncio.Task[Any]] = field(default_factory=set)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run something in the background, until it ends or the house closes."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._ended)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, UserError):
            log.error("A background task failed", exc_info=error)


class Room:
    def __init__(self, house: House, table: Table) -> None:
        self.table = table
        self.feeds: list[Feed] = []
        self.used = time.monotonic()
        self.unsure = False  # a commit failed in a way that may have stored it all the same
        self.closed = False
        self.here = Presence()
        self.elsewhere: dict[str, tuple[Presence, float]] = {}  # by process, with when we heard
        self._house = house
        self._lock = asyncio.Lock()
        self._minds: dict[int, Mind] = {}
        self._bots_busy = False

    @property
    def changing(self) -> bool:
        return self._lock.locked()

    async def change(self, decide: Decision) -> Table:
        """Make a change. It goes through, and is told, even if the caller is cancelled."""
        return await asyncio.shield(self._change(decide))

    async def _change(self, decide: Decision) -> Table:
        async with self._lock:
            if self.unsure:
                await self._catch_up()
            for _ in range(_RACES):
                try:
                    draft = decide(self.table)
                except UserError:
                    if await self._was_behind():
                        continue
                    raise
                if draft is None:
                    if not await self._was_behind():
                        return self.table
                elif await self._commit(draft):
                    return self.table
                elif not await self._catch_up():
                    raise no_such_table()
            raise busy()

    async def _commit(self, draft: Table) -> bool:
        journal = self._house.journal
        if draft.step == 0 and draft.setup.started and (solo := drafts.solo_key(draft)):
            best = await journal.read(journal.store.best_score, solo)
            draft.setup = replace(draft.setup, best=best)
        entry = drafts.completed(self.table, draft, self._house.deal)
        self.unsure = True
        stored = await journal.append(entry)
        self.unsure = False
        if stored:
            self._publish(draft)
            if entry.kept:
                log.info("Table %s finished game %d", draft.id[:6], draft.number)
        return stored

    async def refresh(self) -> None:
        """Learn what the store has that we have not."""
        async with self._lock:
            await self._catch_up()

    async def _was_behind(self) -> bool:
        return self._house.journal.store.shared and await self._catch_up()

    async def _catch_up(self) -> bool:
        journal, table = self._house.journal, self.table
        changes = await journal.read(journal.store.changes_after, table.id, table.revision)
        for change in changes:
            try:
                table = self.table.after(change)
            except ValueError as error:
                self.close()
                raise damaged(table.id, error) from error
            self._publish(table)
        self.unsure = False
        return bool(changes)

    def _publish(self, table: Table) -> None:
        before, self.table = self.table, table
        table.presence = before.presence
        if table.setup is not before.setup:
            table.presence = self._count_heads()
        self._tell(Update("change", table))
        self.wake_bots()

    def _tell(self, update: Update) -> None:
        for feed in self.feeds:
            feed.put(update)

    def close(self) -> None:
        self.closed = True
        for feed in self.feeds:
            feed.close()

    # Presence and reactions: told, but never stored

    def enter(self, holder: str) -> Feed:
        feed = Feed(holder)
        self.feeds.append(feed)
        self.table = replace(self.table, presence=self._count_heads())
        for other in self.feeds:
            other.put(Update("hello" if other is feed else "presence", self.table))
        if self.closed:
            feed.close()
        return feed

    def leave(self, feed: Feed) -> None:
        self.feeds.remove(feed)
        self.used = time.monotonic()
        self.recount()

    def recount(self) -> None:
        if (presence := self._count_heads()) != self.table.presence:
            self.table = replace(self.table, presence=presence)
            self._tell(Update("presence", self.table))

    def react(self, reaction: Reaction) -> None:
        self._tell(Update("reaction", self.table, reaction))

    def _count_heads(self) -> Presence:
        members = self.table.setup.holders
        known = [feed.holder for feed in self.feeds if feed.holder in members]
        here = Presence(frozenset(known), len(self.feeds) - len(known))
        if here != self.here:
            self.here = here
            self._house.on_presence(self)
        for there, _ in self.elsewhere.values():
            here = Presence(here.holders | there.holders, here.watchers + there.watchers)
        return here

    # Bots

    def wake_bots(self) -> None:
        if not self._bots_busy and self.table.bot_to_move:
            self._bots_busy = True
            self._house.spawn(self._play_bots())

    async def _play_bots(self) -> None:
        try:
            while not self.closed and self.table.bot_to_move and self.table.actor is not None:
                table, began = self.table, time.monotonic()
                move = await self._house.thinkers.choose(self._minds, table, self.table.actor)
                pace = self._house.pace if table.pace is None else table.pace
                await asyncio.sleep(wait_after(time.monotonic() - began, pace))
                try:
                    async with self._house.bot_moves:
                        await self.change(partial(_bot_move, table, move))
                except Unavailable:
                    await asyncio.sleep(_BOT_RETRY)
        finally:
            self._bots_busy = False


def _bot_move(seen: Table, move: str, table: Table) -> Table | None:
    """Drop the move if another process has made it, or the seat's holder is back."""
    same_turn = (table.number, table.step) == (seen.number, seen.step)
    return drafts.moved(table, move) if same_turn and table.bot_to_move else None


def damaged(table_id: str, cause: Exception) -> Unavailable:
    log.error("Table %s is damaged: %r", table_id[:6], str(cause).partition("\n")[0])
    return Unavailable("damaged", phrase("This table's saved game is damaged and cannot go on."))
