"""Games for tables: loaded off the event loop the first time, and shared between tables."""

import asyncio
import json
import logging
from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from fruitbowl import bots
from fruitbowl.engine.compiler.background import CompilerProcess
from fruitbowl.engine.errors import UserError
from fruitbowl.games import CATALOGUE, load_with_options
from fruitbowl.tables.workers import WorkerPool

if TYPE_CHECKING:
    from fruitbowl.engine.formats.edition import Edition
    from fruitbowl.engine.game import Game

log = logging.getLogger(__name__)
# Compiling waits this many seconds, because importing Numba would slow the first pages.
_COMPILE_DELAY = 2


def load(name: str, players: int, options: Mapping[str, Any], edition: str | None) -> "Game":
    """The game with these options and this edition (as JSON). Wait for `Kernels.ready` first."""
    return _load(name, players, json.dumps(options, sort_keys=True), edition)


@lru_cache(maxsize=128)
def _load(name: str, players: int, options: str, edition: str | None) -> "Game":
    return load_with_options(name, players, json.loads(edition or "null"), json.loads(options))


def seat_options(name: str) -> list[str]:
    """The options that are lists of seats. They follow a player when the seats turn."""
    fields = CATALOGUE[name].Options.model_fields
    return [option for option, field in fields.items() if field.default == ()]


def most_players(name: str, options: Mapping[str, Any], edition: "Edition") -> int:
    """How many seats this box can serve with these options."""
    listing = CATALOGUE[name]
    for players in reversed(listing.players):
        with suppress(UserError):
            edition.check(players, listing.read_options(options, players))
            return players
    return listing.players[0]


class Kernels:
    """Games start on plain Python at once, and change over when another process has compiled.

    Staying on plain Python would cost a busy server a third of its moves (docs/benchmarks.md).
    """

    def __init__(
        self, importer: WorkerPool, compiling: AbstractContextManager[CompilerProcess | None]
    ) -> None:
        self._importer = importer
        self._jobs: dict[str, asyncio.Task[Game]] = {}
        self._stack = ExitStack()
        self._compiler = self._stack.enter_context(compiling)

    async def ready(self, name: str) -> None:
        """Wait until a game's rules are imported, which is all that play needs."""
        if name not in self._jobs:
            self._jobs[name] = asyncio.create_task(self._importer.run(load, name, 2, {}, None))
        await asyncio.shield(self._jobs[name])

    async def prepare_all(self) -> None:
        for name in CATALOGUE:
            await self.ready(name)
        if self._compiler is None:
            return
        await asyncio.sleep(_COMPILE_DELAY)
        games = [load(name, 2, {}, None) for name in CATALOGUE]
        for game in games:
            await asyncio.wrap_future(self._compiler.later(game.advance, game.advance.compile))
            log.debug("%s runs compiled", game.name)
        for game in games:
            for level in bots.names(game):
                if preparation := bots.warm_up_in_background(level, game):
                    await asyncio.wrap_future(preparation)
        log.debug("Every game and bot is ready")

    def close(self) -> None:
        self._stack.close()
