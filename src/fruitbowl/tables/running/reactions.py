"""Reactions. They are shown at once, and in a game over days they also wait for absent players."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.tables.errors import Unavailable
from fruitbowl.tables.running.feed import REACTIONS, Reaction
from fruitbowl.tables.running.peers import Peers
from fruitbowl.tables.running.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state.setup import Seat
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.store import waiting_reactions as stored


class Reactions:
    def __init__(self, runtime: Runtime, registry: Registry, peers: Peers | None) -> None:
        self._registry, self._peers = registry, peers
        self._queue, self._engine = runtime.commit_queue, runtime.store.engine

    async def send(self, table_id: str, token: str | None, name: str, seat: int | None) -> None:
        """A watcher's reaction does not wait, so that no stranger can leave a child a message."""
        if name not in REACTIONS:
            raise UserError("bad-reaction", f"There is no reaction {quoted(name)}.")
        live = await self._registry.get(table_id)
        table, own = live.table, live.table.seats_of(token)
        reaction = Reaction(seat if seat in own else next(iter(own), None), name)
        live.audience.react(reaction)
        if self._peers:
            await self._peers.react(table_id, reaction)
        if table.setup.no_hurry and reaction.seat is not None:
            sender = table.seats[reaction.seat].id
            absent = [it.id for it in table.seats if it.player and not table.is_here(it)]
            if waiting := [stored.WaitingReaction(table_id, it, sender, name) for it in absent]:
                await self._queue.write(stored.keep, self._engine, waiting)

    @asynccontextmanager
    async def collect(self, table: Table, token: str | None) -> AsyncIterator[dict[Seat, str]]:
        """Gives each sender's reaction for this device. They wait on if showing them fails."""
        own, waiting = [table.seats[number].id for number in table.seats_of(token)], []
        if own and table.setup.no_hurry:
            with suppress(Unavailable):
                waiting = await self._queue.read(stored.for_receivers, self._engine, table.id, own)
        yield {seat: it.name for it in waiting if (seat := table.setup.with_id(it.sender))}
        if waiting:
            with suppress(Unavailable):
                await self._queue.write(stored.delete, self._engine, waiting)
