"""Our bots at OpenSpiel's tables."""

from typing import Any

from fruitbowl import bots
from fruitbowl.adapters.optional_imports import research_extra
from fruitbowl.bots.base import derive_seed
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Event

with research_extra():
    import pyspiel


class Player(pyspiel.Bot):  # type: ignore[misc]
    """Wraps one of our bots. It catches up on events when asked to move, so any state will do."""

    def __init__(self, name: str, game: Game, seat: int, seed: int | None) -> None:
        pyspiel.Bot.__init__(self)
        self._name = name
        self._bot = bots.create(name, game, seat, seed)
        self._observed: tuple[Event, ...] = ()

    def player_id(self) -> int:
        return self._bot.seat

    def restart(self) -> None:
        """Forget the last game, and take another seed for the next."""
        last = self._bot
        self._bot = bots.create(
            self._name, last.game, last.seat, derive_seed(last.seed, "next game")
        )
        self._observed = ()

    def restart_at(self, state: Any) -> None:
        self.restart()

    def step(self, state: Any) -> int:
        seat, engine = self._bot.seat, state.event_log.state
        if engine.actor != seat:
            raise UserError("not-your-turn", f"This bot has seat {seat}, which is not to move.")
        events = state.event_log.log(seat).events
        if events[: len(self._observed)] != self._observed:
            self.restart()
        driver = bots.Driver([self._bot])
        driver.observe_events(seat, events[len(self._observed) :])
        self._observed = events
        return self._bot.game.action(
            driver.choose_from_view(engine.view(seat), engine.legal_moves())
        )
