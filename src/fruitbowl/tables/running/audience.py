"""Who is connected to a table. Presence and reactions are sent to them, but never stored."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace

from fruitbowl.tables.running.feed import Feed, Reaction, Update
from fruitbowl.tables.state.table import Presence, Table

# Telling every watcher of every other would cost the square of their number. So between moves they
# hear only when the crowd has grown or shrunk by this share, and they take turns to react.
_NOTICEABLE = 0.25
# Every ten watchers add this many seconds to the pause between watchers' reactions.
_PAUSE_FOR_TEN_WATCHERS = 0.01


class Audience:
    """The feeds of one table, and the revision that they were last sent."""

    def __init__(self, table: Table, on_presence: Callable[["Audience"], None]) -> None:
        self.table = table
        self.closed = False
        self.local = Presence()
        # This holds the presence that each other process last reported, and the time of its report.
        self.remote: dict[str, tuple[Presence, float]] = {}
        self._members: set[Feed] = set()
        self._watchers: set[Feed] = set()
        self._crowd_told = 0
        self._crowd_reacted = 0.0
        self._on_presence = on_presence

    @property
    def feeds(self) -> list[Feed]:
        """Players first, so that a crowd does not delay them."""
        return [*self._members, *self._watchers]

    def publish(self, table: Table) -> None:
        before, self.table = self.table, table
        presence = before.presence
        if table.setup is not before.setup:
            feeds, self._members, self._watchers = self.feeds, set(), set()
            self._place(feeds)
            presence = self._count()
        if presence is not table.presence:
            self.table = replace(table, presence=presence)
        if table.setup.closed:
            for feed in self._watchers:
                if not table.admits(feed.device_id):
                    feed.close()
        self._send(Update("change", self.table))

    def enter(self, device_id: str) -> Feed:
        feed = Feed(device_id)
        self._place([feed])
        self.recount(newcomer=feed)
        feed.put(Update("hello", self.table))
        if self.closed:
            feed.close()
        return feed

    def leave(self, feed: Feed) -> None:
        self._members.discard(feed)
        self._watchers.discard(feed)
        self.recount()

    def recount(self, newcomer: Feed | None = None) -> None:
        before, now = self.table.presence, self._count()
        if now == before:
            return
        self.table = replace(self.table, presence=now)
        noticeable = abs(now.watchers - self._crowd_told) >= _NOTICEABLE * self._crowd_told
        update = Update("presence", self.table)
        if noticeable or now.devices != before.devices:
            self._send(update, but=newcomer)
        else:
            for feed in self._members - {newcomer}:
                feed.put(update)

    def react(self, reaction: Reaction) -> None:
        if reaction.seat is None:
            now = time.monotonic()
            if now - self._crowd_reacted < self.table.watchers // 10 * _PAUSE_FOR_TEN_WATCHERS:
                return
            self._crowd_reacted = now
        update = Update("reaction", self.table, reaction)
        for feed in self.feeds:
            feed.put(update)

    def close(self) -> None:
        self.closed = True
        for feed in self.feeds:
            feed.close()

    def _send(self, update: Update, but: Feed | None = None) -> None:
        self._crowd_told = self.table.watchers
        for feed in self.feeds:
            if feed is not but:
                feed.put(update)

    def _place(self, feeds: Iterable[Feed]) -> None:
        members = self.table.setup.devices
        for feed in feeds:
            (self._members if feed.device_id in members else self._watchers).add(feed)

    def _count(self) -> Presence:
        total = Presence(frozenset(feed.device_id for feed in self._members), len(self._watchers))
        if total != self.local:
            self.local = total
            self._on_presence(self)
        for there, _ in self.remote.values():
            total = Presence(total.devices | there.devices, total.watchers + there.watchers)
        return total
