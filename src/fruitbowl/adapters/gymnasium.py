"""One seat against our bots, as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl import bots
from fruitbowl.adapters.episodes import RENDER_MODES, Episodes, Observation
from fruitbowl.adapters.extra import research_extra
from fruitbowl.bots.base import Bot
from fruitbowl.engine.errors import UnreadableMove, UserError, quoted
from fruitbowl.engine.listing import EditionSource
from fruitbowl.games import CATALOGUE, configure, find

with research_extra():
    import gymnasium

__all__ = ["env"]


def env(name: str, players: int = 2, **settings: Any) -> "Env":
    """Make an environment without `gymnasium.make`'s wrappers. `settings` are those of `Env`."""
    made = Env(name, players, **settings)
    kwargs = {"name": name, "players": players, **settings}
    made.spec = gymnasium.envs.registration.EnvSpec(_id(name), _ENTRY_POINT, kwargs=kwargs)
    return made


class Env(Episodes, gymnasium.Env[Observation, Any]):
    """`opponents` is one bot for all other seats, or one for each. `seat=None` draws a seat."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        players: int = 2,
        *,
        opponents: str | Sequence[str] = "easy",
        seat: int | None = None,
        edition: EditionSource = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        game = configure(name, players, edition, options)
        Episodes.__init__(self, game, render_mode)
        others = game.players - 1
        self._opponents = [opponents] * others if isinstance(opponents, str) else list(opponents)
        if len(self._opponents) != others:
            message = f"Name one opponent for each other seat: {others}, not {len(opponents)}."
            raise UserError("opponents", message)
        for opponent in self._opponents:
            bots.check(opponent, game)
        if isinstance(seat, bool) or seat not in (None, *range(game.players)):
            raise UserError("no-seat", f"Seats go from 0 to {others}, not {quoted(seat)}.")
        self._wanted_seat = seat
        self.seat = int(seat or 0)
        self.observation_space, self.action_space = self._new_spaces()
        self._bots: dict[int, Bot] = {}
        self._ended = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal, seat new bots, and let them play until the agent is to move."""
        self._check_reset(options)
        gymnasium.Env.reset(self, seed=seed)
        game = self.game
        deal, bot_seed, seat = self.np_random.integers(2**63, size=3).tolist()
        self.seat = int(seat % game.players if self._wanted_seat is None else self._wanted_seat)
        others = (other for other in range(game.players) if other != self.seat)
        self._bots = {
            other: bots.create(opponent, game, other, bot_seed + other)
            for other, opponent in zip(others, self._opponents, strict=True)
        }
        self._current = game.new(deal)
        self._ended = False
        self._let_bots_play()
        return self._observe(self.seat), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action. One that the mask excludes changes nothing, and `info` says why.

        It cannot raise, as Gymnasium expects every action of the space to be accepted.
        """
        state = self._state
        if self._ended:
            raise UserError("no-episode", "The game is over: call reset().")
        if isinstance(action, bool) or not self.action_space.contains(action):
            last = self.game.decisions - 1
            raise UnreadableMove(
                "unreadable", f"Actions go from 0 to {last}, not {quoted(action)}."
            )
        if state.actor is not None:  # With some options the bots end a game within `reset`.
            if refusal := state.refusal(int(action)):
                return self._observe(self.seat), 0.0, False, False, {"refusal": str(refusal)}
            state.play(int(action))
            self._let_bots_play()
        if state.actor is not None:
            return self._observe(self.seat), 0.0, False, False, {}
        self._ended = True
        rewards, stopped, info = self._final_result()
        return self._observe(self.seat), rewards[self.seat], not stopped, stopped, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, where Stable-Baselines3's `MaskablePPO` looks for it."""
        return self._observe(self.seat)["action_mask"].astype(bool)

    def render(self) -> Any:
        """Show what the agent sees."""
        return self._render(self.seat)

    def _let_bots_play(self) -> None:
        state = self._state
        while True:
            for seat, bot in self._bots.items():
                for event in state.events(seat):
                    bot.observe(event)
            if state.actor not in self._bots:
                return self._show(self.seat)
            bot, moves = self._bots[state.actor], state.legal_moves()
            state.play(moves[0] if len(moves) == 1 else bot.choose(state.view(bot.seat), moves))


def _id(name: str) -> str:
    return f"fruitbowl/{find(name).name}-v0"


_ENTRY_POINT = f"{__name__}:Env"
for _name in CATALOGUE:
    gymnasium.register(_id(_name), _ENTRY_POINT, kwargs={"name": _name})
