"""Games for tables: loaded off the event loop the first time, and shared between tables."""

import asyncio
import json
import logging
import time
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from fruitbowl import bots
from fruitbowl.games import CATALOGUE, configure
from fruitbowl.tables.workers import WorkerPool

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

log = logging.getLogger(__name__)
_BOTS_DELAY = 5  # seconds before the bots compile, so that the first players are served first


def load(name: str, players: int, options: Mapping[str, Any], edition: str | None) -> "Game":
    """The game with these options and this edition (as JSON). Wait for `Kernels.ready` first."""
    return _load(name, players, json.dumps(options, sort_keys=True), edition)


@lru_cache(maxsize=128)
def _load(name: str, players: int, options: str, edition: str | None) -> "Game":
    return configure(name, players, json.loads(edition or "null"), json.loads(options))


def seat_options(name: str) -> list[str]:
    """The options that are lists of seats. They follow a player when the seats turn."""
    fields = CATALOGUE[name].Options.model_fields
    return [option for option, field in fields.items() if field.default == ()]


class Kernels:
    """Compiles one game at a time, so that a request waits for at most one other game."""

    def __init__(self) -> None:
        self._compiler = WorkerPool("compile", threads=1)
        self._jobs: dict[str, asyncio.Task[None]] = {}

    async def ready(self, name: str) -> None:
        if name not in self._jobs:
            self._jobs[name] = asyncio.create_task(self._compiler.run(_compile, name))
        await asyncio.shield(self._jobs[name])

    async def prepare_all(self) -> None:
        for name in CATALOGUE:
            await self.ready(name)
        await asyncio.sleep(_BOTS_DELAY)
        for name in CATALOGUE:
            game = load(name, 2, {}, None)
            for level in bots.names(game):
                await self._compiler.run(bots.warm_up, level, game)
        log.debug("Every game and bot is ready")

    def close(self) -> None:
        self._compiler.close()


def _compile(name: str) -> None:
    """Starting a game compiles its rules, or loads them from the cache."""
    began = time.perf_counter()
    load(name, 2, {}, None).new()
    log.debug("%s is ready after %.1f s", name, time.perf_counter() - began)
