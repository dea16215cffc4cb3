"""The way in to the tables: open one, find one, follow one, and send it commands."""

import json
import logging
import sys
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import reduce
from typing import TYPE_CHECKING, Any, Self, TypeVar

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.formats.record import read_record
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import find, load_with_options, replay
from fruitbowl.tables import revisions, seating, tokens
from fruitbowl.tables.commands import Arrive, Command, Join, JoinAs, SetCharacter, SetGame
from fruitbowl.tables.errors import Conflict, NotFound, Unavailable, closed, no_such_game
from fruitbowl.tables.feed import REACTIONS, Feed, Reaction
from fruitbowl.tables.names import clean_name
from fruitbowl.tables.peers import Peers
from fruitbowl.tables.players import Players
from fruitbowl.tables.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.setup import Setup
from fruitbowl.tables.shelf import Shelf
from fruitbowl.tables.store import SavedGame, TableRow
from fruitbowl.tables.summary import Summary, summaries
from fruitbowl.tables.table import Table
from fruitbowl.tables.workers import Cost, cost_for

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

T = TypeVar("T")
AnyEdition = Mapping[str, Any] | Edition | None
log = logging.getLogger(__name__)
_LISTED_TABLES = 20
_LISTED_FOR = 3 * 3600  # seconds after its last change that a club still shows a table


class Tables:
    """Use as `async with Tables(runtime, ...) as tables`."""

    def __init__(self, runtime: Runtime, *, idle_seconds: float, keep_days: float) -> None:
        self._runtime, self._store, self._commit_queue = (
            runtime,
            runtime.store,
            runtime.commit_queue,
        )
        self._idle_seconds, self._keep_days = idle_seconds, keep_days
        self.registry = Registry(runtime)
        self.players = Players(runtime, self.registry)
        self.shelf = Shelf(runtime.commit_queue, self.players)
        self._peers = Peers(runtime, self.registry) if runtime.store.shared else None

    async def __aenter__(self) -> Self:
        self._runtime.spawn(self.registry.maintain(self._idle_seconds))
        self._runtime.spawn(self.registry.keep_time())
        if self._keep_days:
            self._runtime.spawn(self.registry.clear_regularly(self._keep_days * 24 * 3600))
        if self._peers:
            self._peers.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.registry.close()
        if self._peers:
            self._peers.close()
        await self._runtime.close()

    @property
    def database_is_failing(self) -> bool:
        return self._commit_queue.failing

    def warm_up(self) -> None:
        """Compile the games in the background, before anybody asks for them."""
        self._runtime.spawn(self._runtime.kernels.prepare_all())

    async def game(
        self,
        name: str,
        players: int = 2,
        options: Mapping[str, Any] | None = None,
        edition: AnyEdition = None,
    ) -> "Game":
        await self._runtime.kernels.ready(find(name).name)
        return load_with_options(name, players, edition, options or {})

    async def work(self, job: Callable[..., T], *args: object, cost: Cost = "expensive") -> T:
        """Run a review, a hint or the like where it holds up neither play nor cheaper work."""
        return await self._runtime.jobs[cost].run(job, *args)

    async def create(
        self,
        game: str,
        seats: Sequence[str],
        token: str,
        *,
        options: Mapping[str, Any] | None = None,
        edition: AnyEdition = None,
        autostart: bool = False,
        pace: float | None = None,
    ) -> Table:
        rules = await self.game(game, len(seats), options, edition)
        setup = reduce(seating.extended, seats, Setup(tokens.digest(token), (), {}, autostart))
        setup = seating.with_options(setup, rules, options or {})
        setup = seating.started_if_full(seating.with_pace(setup, pace))
        cards = sys.intern(json.dumps(rules.edition.to_dict()))
        while True:  # until the short code is one that no table has
            ids = tokens.new_id(), tokens.new_code(), tokens.new_id()
            empty = Table.empty(TableRow(*ids, rules.name, cards, edition is not None), setup)
            first = seating.checked(empty.next(time.time(), setup))
            table, entry = revisions.completed(empty, first, self._runtime.deal)
            if await self._commit_queue.append(entry):
                log.info("Table %s opened: %s, %d seats", table.id[:6], rules.name, len(seats))
                return self.registry.add(table).table

    async def get(self, table_id: str) -> Table:
        return (await self.registry.fresh(table_id)).table

    async def look(self, table_id: str, token: str | None) -> Table:
        """The table, unless it is closed to that visitor."""
        table = await self.get(table_id)
        if not table.admits(tokens.digest(token)):
            raise closed()
        return table

    async def visit(self, table_id: str, token: str | None, *, in_browser: bool = True) -> Table:
        """Open a table on a device. Whoever comes back gets their seats and their role back."""
        table, holder = await self.get(table_id), tokens.digest(token)
        if holder:
            with suppress(Unavailable, Conflict):  # a table that cannot change can still be seen
                known = await self.players.on(token) if in_browser else None
                arrive = Arrive(players=None if known is None else frozenset(it.id for it in known))
                if arrive.run(table, holder) is not table:
                    table = await self.execute(table_id, token, arrive)
        if not table.admits(holder):
            raise closed()
        return table

    async def find(self, code: str) -> str:
        """The id of the table with that code, or of the one that a pasted invitation leads to."""
        if table_id := tokens.id_in(code):
            return (await self.registry.get(table_id)).table.id
        found = await self._commit_queue.read(self._store.table_with_code, tokens.read_code(code))
        if found is None:
            raise NotFound("no-code", phrase("No table has that code. Check it and try again."))
        return found

    async def of(self, token: str | None) -> list[Summary]:
        """The tables that a device or its players host or play at, newest first."""
        if not (holder := tokens.digest(token)):
            return []
        players = {player.id for player in await self.players.on(token)}
        rows = await self._commit_queue.read(
            self._store.tables_of, [holder, *players], _LISTED_TABLES
        )
        return [table for table in summaries(rows) if table.includes(holder, players)]

    async def listed(self) -> list[Summary]:
        """The tables in use whose hosts have put them on the club's list."""
        rows = await self._commit_queue.read(self._store.listed_tables, _LISTED_TABLES)
        return [table for table in summaries(rows) if table.touched > time.time() - _LISTED_FOR]

    async def execute(self, table_id: str, token: str | None, command: Command) -> Table:
        live, holder = await self.registry.get(table_id), tokens.digest(token)
        if isinstance(command, Join) and command.in_browser:
            command.run(await self.get(table_id), holder)  # a refused name makes no player
            player = await self.players.named(token, clean_name(command.name))
            command = JoinAs(name=player.name, player=player)
        elif isinstance(command, SetGame):
            await self._runtime.kernels.ready(find(command.game).name)
        table = await live.change(lambda table: command.run(table, holder))
        if (
            isinstance(command, SetCharacter)
            and (seat := seating.person(table, command.seat_id)).player
        ):
            await self.players.change(token, seat.player, character=seat.character)
        return table

    @asynccontextmanager
    async def subscribe(
        self, table_id: str, token: str | None, *, in_browser: bool = True
    ) -> AsyncIterator[Feed]:
        """Hear every update, and count as present."""
        await self.visit(table_id, token, in_browser=in_browser)
        live = await self.registry.get(table_id)
        if not live.table.admits(tokens.digest(token)):  # it may have closed meanwhile
            raise closed()
        feed = live.audience.enter(tokens.digest(token))
        try:
            yield feed
        finally:
            live.used = time.monotonic()
            live.audience.leave(feed)

    async def react(
        self, table_id: str, token: str | None, name: str, seat: int | None = None
    ) -> None:
        if name not in REACTIONS:
            raise UserError("bad-reaction", f"There is no reaction {quoted(name)}.")
        live = await self.registry.get(table_id)
        own = live.table.seats_of(token)
        reaction = Reaction(seat if seat in own else next(iter(own), None), name)
        live.audience.react(reaction)
        if self._peers:
            await self._peers.react(table_id, reaction)

    async def saved_game(self, record_id: str) -> dict[str, Any]:
        known = tokens.is_id(record_id)
        stored = await self._commit_queue.read(self._store.record, record_id) if known else None
        if stored is None:
            raise no_such_game()
        return dict(json.loads(stored))

    async def check_saved_game(self, record_id: str) -> None:
        known = tokens.is_id(record_id)
        if not (known and await self._commit_queue.read(self._store.has_record, record_id)):
            raise no_such_game()

    async def save_game(self, record: Mapping[str, Any]) -> str:
        """Check an uploaded record by replaying it, and store it for sharing."""
        read = read_record(record)
        await self._runtime.kernels.ready(find(read.game).name)
        cost = cost_for(len(read.moves), "cheap")
        text = await self.work(lambda: json.dumps(replay(record).record(read.names)), cost=cost)
        saved = SavedGame(tokens.digest(text)[:24], time.time(), text, uploaded=True)
        await self._commit_queue.write(self._store.save_upload, saved)
        return saved.id
