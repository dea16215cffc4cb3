"""Who is connected to a table. Presence and reactions are sent to them, but never stored."""

from collections.abc import Callable
from dataclasses import replace

from fruitbowl.tables.feed import Feed, Reaction, Update
from fruitbowl.tables.table import Presence, Table


class Audience:
    """The feeds of one table, and the revision that they were last sent."""

    def __init__(self, table: Table, on_presence: Callable[["Audience"], None]) -> None:
        self.table = table
        self.feeds: list[Feed] = []
        self.closed = False
        self.local = Presence()
        self.remote: dict[str, tuple[Presence, float]] = {}  # by process, with when we heard
        self._on_presence = on_presence

    def publish(self, table: Table) -> None:
        before, self.table = self.table, table
        presence = before.presence if table.setup is before.setup else self._count()
        if presence is not table.presence:
            self.table = replace(table, presence=presence)
        if table.setup.closed:
            for feed in self.feeds:
                if not table.admits(feed.holder):
                    feed.close()
        self._send(Update("change", self.table))

    def enter(self, holder: str) -> Feed:
        feed = Feed(holder)
        self.feeds.append(feed)
        self.table = replace(self.table, presence=self._count())
        for other in self.feeds:
            other.put(Update("hello" if other is feed else "presence", self.table))
        if self.closed:
            feed.close()
        return feed

    def leave(self, feed: Feed) -> None:
        self.feeds.remove(feed)
        self.recount()

    def recount(self) -> None:
        if (presence := self._count()) != self.table.presence:
            self.table = replace(self.table, presence=presence)
            self._send(Update("presence", self.table))

    def react(self, reaction: Reaction) -> None:
        self._send(Update("reaction", self.table, reaction))

    def close(self) -> None:
        self.closed = True
        for feed in self.feeds:
            feed.close()

    def _send(self, update: Update) -> None:
        for feed in self.feeds:
            feed.put(update)

    def _count(self) -> Presence:
        members = self.table.setup.holders
        known = [feed.holder for feed in self.feeds if feed.holder in members]
        total = Presence(frozenset(known), len(self.feeds) - len(known))
        if total != self.local:
            self.local = total
            self._on_presence(self)
        for there, _ in self.remote.values():
            total = Presence(total.holders | there.holders, total.watchers + there.watchers)
        return total
