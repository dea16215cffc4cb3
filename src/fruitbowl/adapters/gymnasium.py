"""One seat against bots, as a Gymnasium environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.adapters.environment_base import RENDER_MODES, Episodes, Observation, check_setting
from fruitbowl.adapters.opponents import (
    Opponent,
    Opponents,
    illegal_choice_error,
    one_for_each_seat,
    seat_bot,
)
from fruitbowl.adapters.optional_imports import research_extra
from fruitbowl.bots import Driver, IllegalChoice
from fruitbowl.engine.errors import IllegalMove, UnreadableMove, UserError, quoted
from fruitbowl.engine.game import State
from fruitbowl.engine.game_listing import EditionSource
from fruitbowl.games import CATALOGUE, find, load_with_options

with research_extra():
    import gymnasium

__all__ = ["env"]

_PLAIN = int, np.int64


def env(name: str, players: int = 2, **settings: Any) -> "Env":
    """Make an environment in which the agent has one seat. `settings` are those of `Env`.

    It has none of the wrappers that `gymnasium.make` adds.

    >>> from fruitbowl.adapters import gymnasium
    >>> env = gymnasium.env("fruit-passion", opponents="random", seat=0)
    >>> observation, info = env.reset(seed=0)
    >>> observation["action_mask"].tolist()
    [1, 1, 1, 1, 0, 0, 0]

    Raises:
        UserError: If the game, an opponent or a setting is wrong.
    """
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
        opponents: Opponents = "easy",
        seat: int | None = None,
        edition: EditionSource = None,
        render_mode: str | None = None,
        render_seat: str | None = "agent",
        observation: str = "dict",
        memory: bool = False,
        illegal: str = "refuse",
        **options: Any,
    ) -> None:
        game = load_with_options(name, players, edition, options)
        Episodes.__init__(self, game, render_mode, observation, memory, illegal)
        self.opponents = opponents
        if isinstance(seat, bool) or seat not in (None, *range(game.players)):
            last = game.players - 1
            raise UserError("no-seat", f"Seats go from 0 to {last}, not {quoted(seat)}.")
        check_setting("render_seat", render_seat, "agent", None)
        self._renders_agent = render_seat is not None
        self._wanted_seat = seat
        self.seat = int(seat or 0)
        self.observation_space, self.action_space = self._new_spaces()
        self._driver = Driver([])
        self._ended = False

    @property
    def opponents(self) -> tuple[Opponent, ...]:
        """One for each other seat. A change takes effect at the next `reset`."""
        return self._opponents

    @opponents.setter
    def opponents(self, opponents: Opponents) -> None:
        self._opponents = one_for_each_seat(opponents, self.game)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal, seat new bots, and let them play until the agent is to move.

        `options` may hold a `record` to go on from, and new `opponents`.
        """
        record = self._read_reset(options)
        if options and "opponents" in options:
            self.opponents = options["opponents"]
        gymnasium.Env.reset(self, seed=seed)
        game = self.game
        deal, bot_seed, drawn = self.np_random.integers(2**63, size=3).tolist()
        # The episode counts as over until the opponents have moved, since one may raise.
        self._ended = True
        past, actor = self._start(deal, record), self._state.actor
        free_seat = drawn % game.players if record is None or actor is None else actor
        self.seat = int(free_seat if self._wanted_seat is None else self._wanted_seat)
        self._forget([self.seat])
        others = (other for other in range(game.players) if other != self.seat)
        self._driver = Driver(
            seat_bot(opponent, game, other, bot_seed + other)
            for other, opponent in zip(others, self._opponents, strict=True)
        )
        for state in past:
            self._remember(state)
        if record is not None:
            self._driver.observe(self._state)
        self._driver.use_compiled_turns()
        self._let_bots_play(self._state)
        return self._observe(self.seat), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action. One that the mask excludes is refused or loses, and `info` says why.

        It cannot raise, as Gymnasium expects every action of the space to be accepted.
        """
        state = self._state
        if self._ended:
            raise UserError("no-episode", "The game is over: call reset().")
        # `action_space.contains` takes longer than the move, so plain integers skip it.
        is_plain = type(action) in _PLAIN and 0 <= int(action) < self.game.decisions
        if not is_plain and (isinstance(action, bool) or not self.action_space.contains(action)):
            last = self.game.decisions - 1
            raise UnreadableMove(
                "unreadable", f"Actions go from 0 to {last}, not {quoted(action)}."
            )
        if state.actor is not None:  # With some options the bots end a game within `reset`.
            try:
                state.play(int(action))
            except IllegalMove as refusal:
                self._ended = self._illegal_loses
                return self._observe(self.seat), 0.0, self._ended, False, {"refusal": str(refusal)}
            self._ended = True  # The episode stays over if an opponent raises.
            if self._memories:
                self._remember(state)
            if self._let_bots_play(state) is not None:
                return self._observe(self.seat), 0.0, False, False, {}
        self._ended = True
        rewards, stopped, info = self._final_result()
        return self._observe(self.seat), rewards[self.seat], not stopped, stopped, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the action mask. Stable-Baselines3's `MaskablePPO` calls a method of this name."""
        return self._mask(self.seat).astype(bool)

    def render(self) -> Any:
        """Show what the agent sees, or with `render_seat=None` what a spectator does."""
        return self._render(self._rendered_seat)

    @property
    def _rendered_seat(self) -> int | None:
        return self.seat if self._renders_agent else None

    def _let_bots_play(self, state: State) -> int | None:
        """Return the seat that is then to move, or None if the game is over."""
        driver = self._driver
        while (actor := state.actor) in driver.bots:
            try:
                driver.play_move(state)
            except IllegalChoice as error:
                raise illegal_choice_error(driver, error) from None
            if self._memories:
                self._remember(state)
        driver.observe(state)
        self._ended = False
        if self.render_mode:
            self._show(self._rendered_seat)
        return actor


def _id(name: str) -> str:
    return f"fruitbowl/{find(name).name}-v0"


_ENTRY_POINT = f"{__name__}:Env"
for _name in CATALOGUE:
    gymnasium.register(_id(_name), _ENTRY_POINT, kwargs={"name": _name})
