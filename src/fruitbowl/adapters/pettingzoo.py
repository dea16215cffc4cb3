"""The games as PettingZoo AEC environments."""

import secrets
from typing import Any

import numpy as np

from fruitbowl.adapters.episodes import RENDER_MODES, Episodes, Observation
from fruitbowl.adapters.extra import research_extra
from fruitbowl.bots.base import derive_seed
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.game import Game
from fruitbowl.engine.listing import EditionSource
from fruitbowl.games import configure

with research_extra():
    from pettingzoo import AECEnv

__all__ = ["env"]


def env(
    name: str,
    players: int = 2,
    *,
    edition: EditionSource = None,
    render_mode: str | None = None,
    **options: Any,
) -> "Env":
    """Make an environment whose agents are `player_0`, `player_1` and so on, by seat."""
    return Env(configure(name, players, edition, options), render_mode)


class Env(Episodes, AECEnv):  # type: ignore[misc]
    """It deals by itself. An illegal action raises `IllegalMove` and changes nothing."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        Episodes.__init__(self, game, render_mode)
        self.metadata = {
            "name": f"{game.listing.identifier}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.observation_spaces, self.action_spaces = {}, {}
        for agent in self.possible_agents:
            self.observation_spaces[agent], self.action_spaces[agent] = self._new_spaces()
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seed: int | None = None

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `game.new(seed)` does. Without a seed, go on from the last one given."""
        self._check_reset(options)
        if seed is None:
            seed = (
                secrets.randbits(64) if self._seed is None else derive_seed(self._seed, "next game")
            )
        self._current = self.game.new(seed)
        self._seed = seed
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def step(self, action: Any) -> None:
        state = self._state
        if not self.agents:
            raise UserError("no-episode", "The game is over: call reset().")
        if state.actor is None:
            self._was_dead_step(action)
        else:
            state.play(action.tolist() if isinstance(action, np.ndarray | np.integer) else action)
            self._select()

    def observe(self, agent: str) -> Observation:
        if agent not in self._seats:
            message = f"There is no agent {quoted(agent)}, only {', '.join(self._seats)}."
            raise UserError("no-seat", message)
        return self._observe(self._seats[agent])

    def last(self, observe: bool = True) -> Any:
        self._state  # noqa: B018  (explains a missing reset)
        return AECEnv.last(self, observe)

    def render(self) -> str | None:
        """Show what a spectator sees."""
        return self._render(None)

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        self._show(None)
        actor = self._state.actor
        self.agent_selection = self.possible_agents[actor or 0]
        if actor is None:
            rewards, stopped, info = self._final_result()
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, not stopped)
            self.truncations = dict.fromkeys(self.agents, stopped)
            self.infos = {agent: info.copy() for agent in self.agents}
