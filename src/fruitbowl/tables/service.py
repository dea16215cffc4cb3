"""The way in to the tables: open one, find one, follow one, and send it commands."""

import json
import logging
import sys
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import reduce
from typing import TYPE_CHECKING, Any, Self, TypeVar

from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import find, load_with_options
from fruitbowl.tables import tokens
from fruitbowl.tables.commands import Arrive, Command, Join, JoinAs, PutAway, SetCharacter, SetGame
from fruitbowl.tables.errors import Conflict, NotFound, Unavailable, closed
from fruitbowl.tables.owner.clearing import Clearing
from fruitbowl.tables.owner.service import Owner
from fruitbowl.tables.players.device_passes import DevicePasses
from fruitbowl.tables.players.keys import Keys
from fruitbowl.tables.players.pad_results import PadResults
from fruitbowl.tables.players.saved_editions import SavedEditions
from fruitbowl.tables.players.saved_games import SavedGames
from fruitbowl.tables.players.service import Players
from fruitbowl.tables.players.statistics import Statistics
from fruitbowl.tables.push.service import PushNotifications
from fruitbowl.tables.running.feed import Feed
from fruitbowl.tables.running.peers import Peers
from fruitbowl.tables.running.reactions import Reactions
from fruitbowl.tables.running.registry import Registry
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state import next_revision, seating
from fruitbowl.tables.state.characters import CHARACTERS
from fruitbowl.tables.state.setup import Setup
from fruitbowl.tables.state.summary import TableSummary, summaries
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.store import TableRow
from fruitbowl.tables.workers import Cost

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

T = TypeVar("T")
AnyEdition = Mapping[str, Any] | Edition | None
log = logging.getLogger(__name__)
_LISTED_TABLES = 20
_LISTED_FOR = 3 * 3600  # A club lists a table for this many seconds after its last change.


class Tables:
    """Use as `async with Tables(runtime, ...) as tables`."""

    def __init__(self, runtime: Runtime, *, idle_seconds: float, keep_days: float) -> None:
        self._runtime = runtime
        self._store, self._commit_queue = runtime.store, runtime.commit_queue
        self._idle_seconds = idle_seconds
        self.registry = Registry(runtime)
        self.players = Players(runtime, self.registry)
        self.passes = DevicePasses(runtime, self.registry, self.players)
        self.keys = Keys(runtime, self.players)
        self.owner = Owner(runtime, self.registry, self.players, self.passes)
        self.clearing = Clearing(runtime, self.registry, keep_days)
        self.statistics = Statistics(runtime, self.players)
        self.pad_results = PadResults(runtime, self.players)
        self.saved_editions = SavedEditions(runtime.commit_queue, self.players)
        self.saved_games = SavedGames(runtime, self.players, self.work)
        self._peers = Peers(runtime, self.registry) if runtime.store.shared else None
        self.reactions = Reactions(runtime, self.registry, self._peers)
        networked = runtime.platform.networked
        self.push = PushNotifications(runtime, self.registry) if networked else None

    async def __aenter__(self) -> Self:
        self._runtime.spawn(self.registry.maintain(self._idle_seconds))
        self._runtime.spawn(self.registry.keep_time())
        self._runtime.spawn(self.clearing.keep_going())
        if self.push:
            self._runtime.spawn(self.push.run())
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
        return await self._runtime.pools[cost].run(job, *args)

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
        host = await self.players.current(token)
        hosted = Setup(
            (tokens.digest(token),), (), {}, host.id if host else "", autostart=autostart
        )
        setup = seating.with_opponents_named(
            reduce(seating.with_seat_added, seats, hosted), rules.listing
        )
        setup = seating.with_options(setup, rules, options or {})
        setup = seating.started_if_full(seating.with_pace(setup, pace))
        cards = sys.intern(json.dumps(rules.edition.to_dict()))
        while True:  # The short code may be in use, so this tries again until one is free.
            ids = tokens.new_id(), tokens.new_code(), tokens.new_id()
            empty = Table.empty(TableRow(*ids, rules.name, cards, edition is not None), setup)
            first = seating.check_bots_can_play(empty.next(time.time(), setup))
            table, entry = next_revision.complete_revision(empty, first, self._runtime.deal)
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
        table, device_id = await self.get(table_id), tokens.digest(token)
        if device_id:
            # A table that cannot be changed can still be viewed.
            with suppress(Unavailable, Conflict):
                known = await self.players.on(token) if in_browser else None
                arrive = Arrive(players=None if known is None else frozenset(it.id for it in known))
                if arrive.run(table, device_id) is not table:
                    table = await self.execute(table_id, token, arrive)
        if not table.admits(device_id):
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

    async def tables_for_device(self, token: str | None) -> list[TableSummary]:
        """The tables that a device or its players host or play at, and have not put away.

        Those that wait for them come first, people's before bots', and then the latest.
        """
        own = frozenset(await self.players.owners_on(token))

        def in_order() -> list[TableSummary]:
            found = summaries(self._store.tables_of(list(own)))
            shown = [it for it in found if it.includes(own) and not it.is_put_away(own)]
            return sorted(shown, key=lambda it: it.urgency_for(own), reverse=True)

        return await self._commit_queue.read(in_order) if own else []

    async def put_away(self, table_id: str, token: str | None, *, concede: bool) -> bool:
        """Take a table off a device's front page, unless that needs consent to `concede` a game."""
        command = PutAway(players=frozenset(it.id for it in await self.players.on(token)))
        if not concede and command.is_a_loss(await self.get(table_id)):
            return False
        await self.execute(table_id, token, command)
        return True

    async def listed(self, most_for_an_address: int = 0) -> list[TableSummary]:
        """The tables in use whose hosts have put them on the club's list."""
        limits = time.time() - _LISTED_FOR, _LISTED_TABLES, most_for_an_address
        return list(summaries(await self._commit_queue.read(self._store.listed_tables, *limits)))

    async def execute(self, table_id: str, token: str | None, command: Command) -> Table:
        if isinstance(command, Join) and command.in_browser:
            command = await self._as_player(await self.get(table_id), token, command)
        elif isinstance(command, SetGame):
            await self._runtime.kernels.ready(find(command.game).name)
        elif isinstance(command, SetCharacter) and command.character not in CHARACTERS:
            seat = seating.person_with_id(await self.get(table_id), command.seat_id)
            await self.players.check_unlocked(
                await self.players.own(token, seat.player), command.character
            )
        table = await self.registry.run(table_id, tokens.digest(token), command)
        if (
            isinstance(command, SetCharacter)
            and (seat := seating.person_with_id(table, command.seat_id)).player
        ):
            await self.players.change(token, seat.player, character=seat.character)
        return table

    async def _as_player(self, table: Table, token: str | None, join: Join) -> JoinAs:
        """Whoever first sits down from a device has answered who is playing on it."""
        device_id, known = tokens.digest(token), await self.players.on(token)
        join.run(table, device_id)  # A name that is refused must not become a player.
        player = await self.players.named(token, join.name)
        is_first = not any(seat.held_by(device_id) for seat in table.setup.people)
        if is_first and player in known and len(known) > 1:
            await self.players.choose(token, player.id)
        return JoinAs(name=player.name, player=player)

    @asynccontextmanager
    async def subscribe(
        self, table_id: str, token: str | None, *, in_browser: bool = True
    ) -> AsyncIterator[Feed]:
        """Hear every update, and count as present."""
        await self.visit(table_id, token, in_browser=in_browser)
        live = await self.registry.get(table_id)
        # The host may have closed the table to watchers meanwhile.
        if not live.table.admits(tokens.digest(token)):
            raise closed()
        feed = live.audience.enter(tokens.digest(token))
        try:
            yield feed
        finally:
            live.used = time.monotonic()
            live.audience.leave(feed)
