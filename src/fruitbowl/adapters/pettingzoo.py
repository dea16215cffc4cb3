"""The games as PettingZoo AEC environments."""

import secrets
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.adapters.environment_base import RENDER_MODES, Episodes, Observation
from fruitbowl.adapters.optional_imports import research_extra
from fruitbowl.bots.base import derive_seed
from fruitbowl.engine.encoding import Tensor, upper_bounds
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.game import Game
from fruitbowl.engine.game_listing import EditionSource
from fruitbowl.games import load_with_options

with research_extra():
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["env"]


def env(
    name: str,
    players: int = 2,
    *,
    edition: EditionSource = None,
    render_mode: str | None = None,
    render_seat: int | None = None,
    observation: str = "dict",
    memory: bool = False,
    illegal: str = "refuse",
    **options: Any,
) -> "Env":
    """Make an environment whose agents are `player_0`, `player_1` and so on, by seat.

    An illegal action raises `IllegalMove` and changes nothing, unless `illegal="lose"`.

    >>> from fruitbowl.adapters import pettingzoo
    >>> env = pettingzoo.env("fruit-passion")
    >>> env.reset(seed=0)
    >>> env.step(env.game.action("take"))
    >>> env.agent_selection
    'player_1'

    Raises:
        UserError: If the game or a setting is wrong.
    """
    game = load_with_options(name, players, edition, options)
    return Env(game, render_mode, render_seat, observation, memory, illegal)


class Env(Episodes, AECEnv):  # type: ignore[misc]
    """A PettingZoo environment that deals by itself. See `env` for its settings."""

    def __init__(
        self,
        game: Game,
        render_mode: str | None,
        render_seat: int | None = None,
        observation: str = "dict",
        memory: bool = False,
        illegal: str = "refuse",
    ) -> None:
        Episodes.__init__(self, game, render_mode, observation, memory, illegal)
        self._rendered_seat = game.check_seat(render_seat)
        self.metadata = {
            "name": f"{game.listing.identifier}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.observation_spaces, self.action_spaces = {}, {}
        for agent in self.possible_agents:
            self.observation_spaces[agent], self.action_spaces[agent] = self._new_spaces()
        self.state_segments = self._encoding.state_segments
        self.state_space = spaces.Box(0, upper_bounds(self.state_segments), dtype=np.float32)
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seed: int | None = None

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `game.new(seed)` does. Without a seed, go on from the last one given.

        `options` may hold a `record` to go on from.
        """
        record = self._read_reset(options)
        if seed is None:
            seed = (
                secrets.randbits(64) if self._seed is None else derive_seed(self._seed, "next game")
            )
        past = self._start(seed, record)
        self._forget(range(self.game.players))
        for state in past:
            self._remember(state)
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
        if state.actor is None or self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = action.tolist() if isinstance(action, np.ndarray | np.integer) else action
        if self._is_losing(move):
            self._forfeit(state.actor, str(state.refusal(move)))
        else:
            state.play(move)
            self._remember(state)
            self._select()

    def observe(self, agent: str) -> Observation:
        if agent not in self._seats:
            message = f"There is no agent {quoted(agent)}, only {', '.join(self._seats)}."
            raise UserError("no-seat", message)
        return self._observe(self._seats[agent])

    def last(self, observe: bool = True) -> Any:
        # Reading the state raises a clear error if `reset` has not been called.
        self._state  # noqa: B018
        return AECEnv.last(self, observe)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask of the agent whose turn it is."""
        return self._mask(self._state.actor or 0).astype(bool)

    def state(self) -> Tensor:
        """The whole position, hidden cards included. For a central critic, NEVER for a player."""
        return self._encoding.whole_state(self._state)

    def render(self) -> Any:
        """Show what a spectator sees, or what `render_seat` does."""
        return self._render(self._rendered_seat)

    def close(self) -> None:
        """There is nothing to release."""

    def _is_losing(self, move: Any) -> bool:
        """Whether an action forfeits the game.

        One outside the action space is a bug, and raises.
        """
        in_space = type(move) is int and 0 <= move < self.game.decisions
        return self._illegal_loses and in_space and move not in self._state.legal_actions()

    def _select(self) -> None:
        self._show(self._rendered_seat)
        actor = self._state.actor
        self.agent_selection = self.possible_agents[actor or 0]
        if actor is None:
            self._end(*self._final_result())
        if self._flat:  # PettingZoo looks in `info` for the mask when the observation has none.
            self.infos = {
                agent: {**info, "action_mask": self._mask(self._seats[agent])}
                for agent, info in self.infos.items()
            }

    def _forfeit(self, loser: int, refusal: str) -> None:
        """End the game with the others as winners.

        Only the loser gets the reason, which may name cards.
        """
        seats, infos = range(self.game.players), self.infos
        self._end([0.0 if seat == loser else 1 / (len(seats) - 1) for seat in seats], False, {})
        self.infos = infos | {self.agents[loser]: {**infos[self.agents[loser]], "refusal": refusal}}

    def _end(self, rewards: list[float], stopped: bool, info: dict[str, Any]) -> None:
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, not stopped)
        self.truncations = dict.fromkeys(self.agents, stopped)
        self.infos = {agent: info.copy() for agent in self.agents}
