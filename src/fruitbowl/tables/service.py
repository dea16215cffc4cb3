"""Everything that can be done at a table. Each call checks who asks and stores before it tells."""

import asyncio
import json
import logging
import sys
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from fruitbowl.engine.edition import Edition
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.phrases import phrase
from fruitbowl.engine.record import read_record
from fruitbowl.games import configure, find, replay
from fruitbowl.tables import drafts, games, seating, tokens
from fruitbowl.tables.errors import NotFound, Unavailable
from fruitbowl.tables.feed import REACTIONS, Feed, Reaction
from fruitbowl.tables.peers import Peers
from fruitbowl.tables.room import House
from fruitbowl.tables.rooms import Rooms
from fruitbowl.tables.setup import Setup
from fruitbowl.tables.store import Head, Journal, Kept, Store
from fruitbowl.tables.table import Table
from fruitbowl.tables.workers import Lane, spare_cores

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

T = TypeVar("T")
Box = Mapping[str, Any] | Edition | None
log = logging.getLogger(__name__)
_WAITING_CHORES = 16
_LISTED_TABLES = 20


class Summary(NamedTuple):
    id: str
    game_name: str
    names: list[str]
    phase: str
    touched: float


class Tables:
    """Use as `async with Tables(store, ...) as tables`."""

    def __init__(
        self,
        store: Store,
        *,
        pace: float,
        idle_seconds: float,
        keep_days: float,
        deal: drafts.Dealer = drafts.fair_deal,
    ) -> None:
        self._store = store
        self._journal = Journal(store)
        self._house = House(self._journal, pace, deal)
        self._kernels = games.Kernels()
        self.rooms = Rooms(self._house, self._kernels)
        self._peers = Peers(self._house, self.rooms) if store.shared else None
        self._chores = Lane("chore", spare_cores(), room=_WAITING_CHORES)
        self._idle_seconds = idle_seconds
        self._keep_days = keep_days

    async def __aenter__(self) -> Self:
        self._house.spawn(self.rooms.tend(self._idle_seconds))
        if self._keep_days:
            self._house.spawn(self.rooms.clear_regularly(self._keep_days * 24 * 3600))
        if self._peers:
            self._peers.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.rooms.close()
        if self._peers:
            self._peers.close()
        for task in self._house.tasks:
            task.cancel()
        await asyncio.gather(*self._house.tasks, return_exceptions=True)
        await self._journal.close()
        for workers in (self._kernels, self._house.thinkers, self._chores):
            workers.close()

    def warm_up(self) -> None:
        """Compile the games in the background, before anybody asks for them."""
        self._house.spawn(self._kernels.prepare_all())

    # Games and slow work

    async def game(
        self,
        name: str,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        edition: Box = None,
    ) -> "Game":
        await self._kernels.ready(find(name).name)
        return configure(name, 2 if players is None else players, edition, options or {})

    async def work(self, chore: Callable[..., T], *args: object) -> T:
        """Run a review, a hint or the like where it cannot hold up play."""
        return await self._chores.run(chore, *args)

    # Finding a table

    async def create(
        self,
        game: str,
        seats: Sequence[str],
        token: str,
        *,
        options: Mapping[str, Any] | None = None,
        edition: Box = None,
        autostart: bool = False,
        pace: float | None = None,
    ) -> Table:
        rules = await self.game(game, len(seats), options, edition)
        setup = seating.first_setup(rules, seats, token, options or {})
        setup = replace(setup, autostart=autostart, pace=seating.checked_pace(pace))
        setup = seating.started_if_full(setup)
        box = sys.intern(json.dumps(rules.edition.to_dict()))
        while True:  # until the short code is one that no table has
            table_id, salt = tokens.new_id(), tokens.new_id()
            head = Head(table_id, tokens.new_code(), salt, rules.name, box, edition is not None)
            nothing = Table.founded(head, setup)
            table = nothing.next(time.time(), setup)
            seating.check_bots(table)
            if await self._journal.append(drafts.completed(nothing, table, self._house.deal)):
                log.info("Table %s opened: %s, %d seats", table_id[:6], rules.name, len(seats))
                return self.rooms.add(table).table

    async def get(self, table_id: str) -> Table:
        return (await self.rooms.fresh(table_id)).table

    async def find(self, code: str) -> str:
        found = await self._journal.read(self._store.table_with_code, tokens.read_code(code))
        if found is None:
            raise NotFound("no-code", phrase("No table has that code. Check it and try again."))
        return found

    async def of(self, token: str | None) -> list[Summary]:
        """The tables that a token hosts or plays at, newest first."""
        if not (holder := tokens.digest(token)):
            return []
        found = []
        for table_id, game, stored, touched in await self._journal.read(
            self._store.tables_of, holder, _LISTED_TABLES
        ):
            with suppress(ValueError):  # a damaged table is left out
                setup = Setup.from_json(stored)
                phase = "over" if setup.record_id else "playing" if setup.started else "lobby"
                if holder in setup.holders:
                    names = [seat.name for seat in setup.seats]
                    found.append(Summary(table_id, game, names, phase, touched))
        return found

    @asynccontextmanager
    async def subscribe(self, table_id: str, token: str | None) -> AsyncIterator[Feed]:
        """Hear every update, and count as present. Whoever comes back gets their seat back."""
        room, holder = await self.rooms.fresh(table_id), tokens.digest(token)
        if seating.take_back(room.table, holder, asked=False):
            with suppress(Unavailable):
                await self._set(table_id, lambda it: seating.take_back(it, holder, asked=False))
        feed = room.enter(holder)
        try:
            yield feed
        finally:
            room.leave(feed)

    # The lobby

    async def join(self, table_id: str, token: str, name: str, *, several: bool = True) -> Table:
        """Take a free seat. With `several`, a new name takes one more on the same device."""
        if not token:
            raise ValueError("a seat needs a token")
        return await self._set(table_id, lambda it: seating.join(it, token, name, several=several))

    async def leave(self, table_id: str, token: str | None, seat: int) -> Table:
        return await self._set(table_id, lambda it: seating.leave(it, token, seat))

    async def add_seat(
        self, table_id: str, token: str | None, kind: str, revision: int | None = None
    ) -> Table:
        return await self._arrange(table_id, token, revision, seating.add_seat, kind)

    async def set_seat(
        self, table_id: str, token: str | None, seat: int, kind: str, revision: int | None = None
    ) -> Table:
        return await self._arrange(table_id, token, revision, seating.set_seat, seat, kind)

    async def remove_seat(
        self, table_id: str, token: str | None, seat: int, revision: int | None = None
    ) -> Table:
        return await self._arrange(table_id, token, revision, seating.remove_seat, seat)

    async def set_starter(
        self, table_id: str, token: str | None, seat: int, revision: int | None = None
    ) -> Table:
        return await self._arrange(table_id, token, revision, seating.set_starter, seat)

    async def set_options(
        self, table_id: str, token: str | None, options: Mapping[str, Any]
    ) -> Table:
        return await self._arrange(table_id, token, None, seating.set_options, options)

    async def set_perk(
        self, table_id: str, token: str | None, seat: int, perk: str, on: bool
    ) -> Table:
        return await self._arrange(table_id, token, None, seating.set_perk, seat, perk, on)

    async def start(self, table_id: str, token: str | None) -> Table:
        return await self._set(table_id, lambda it: seating.start(it, token))

    # Play

    async def move(self, table_id: str, token: str | None, step: int, move: str) -> Table:
        room, holder = await self.rooms.get(table_id), tokens.digest(token)
        return await room.change(lambda it: drafts.moved_by(it, holder, step, move))

    async def set_pace(self, table_id: str, token: str | None, pace: float | None) -> Table:
        return await self._set(table_id, lambda it: seating.set_pace(it, token, pace))

    async def stand_in(self, table_id: str, token: str | None, seat: int) -> Table:
        return await self._set(table_id, lambda it: seating.stand_in(it, token, seat))

    async def take_back(self, table_id: str, token: str | None) -> Table:
        return await self._set(table_id, lambda it: seating.take_back(it, tokens.digest(token)))

    async def rematch(self, table_id: str, token: str | None) -> Table:
        return await self._set(table_id, lambda it: seating.rematch(it, token))

    async def react(
        self, table_id: str, token: str | None, name: str, seat: int | None = None
    ) -> None:
        if name not in REACTIONS:
            raise UserError("bad-reaction", f"There is no reaction {quoted(name)}.")
        room = await self.rooms.get(table_id)
        own = room.table.seats_of(token)
        reaction = Reaction(seat if seat in own else next(iter(own), None), name)
        room.react(reaction)
        if self._peers:
            await self._peers.react(table_id, reaction)

    async def _set(self, table_id: str, decide: Callable[[Table], Setup | None]) -> Table:
        room = await self.rooms.get(table_id)
        return await room.change(lambda table: drafts.arranged(table, decide(table)))

    async def _arrange(
        self,
        table_id: str,
        token: str | None,
        revision: int | None,
        edit: Callable[..., Setup],
        *args: object,
    ) -> Table:
        def decide(table: Table) -> Setup:
            seating.check_arranger(table, token, revision)
            return edit(table, *args)

        return await self._set(table_id, decide)

    # Kept games

    async def kept(self, record_id: str) -> dict[str, Any]:
        known = tokens.is_id(record_id)
        stored = await self._journal.read(self._store.record, record_id) if known else None
        if stored is None:
            raise NotFound("no-record", phrase("There is no such saved game."))
        record: dict[str, Any] = json.loads(stored)
        return record

    async def keep(self, record: Mapping[str, Any]) -> str:
        """Check an uploaded record by replaying it, and keep it for sharing."""
        read = read_record(record)
        await self._kernels.ready(find(read.game).name)
        text = await self.work(lambda: json.dumps(replay(record).record(read.names)))
        kept = Kept(tokens.digest(text)[:24], time.time(), text, uploaded=True)
        await self._journal.write(self._store.keep, kept)
        return kept.id
