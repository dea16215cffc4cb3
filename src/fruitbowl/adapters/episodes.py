"""What the PettingZoo and the Gymnasium environment share."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.adapters import encoding
from fruitbowl.adapters.extra import research_extra
from fruitbowl.adapters.text import view_text
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.game import Game, State

with research_extra():
    from gymnasium import spaces

Observation = dict[str, NDArray[Any]]

RENDER_MODES = ["ansi", "human"]


class Episodes:
    """One game after another, seen as tensors and masks."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            message = f"render_mode is ansi, human or None, not {quoted(render_mode)}."
            raise UserError("render-mode", message)
        self.game = game
        self.render_mode = render_mode
        self._encoding = encoding(game)
        self._current: State | None = None

    def record(self) -> dict[str, Any]:
        """This episode as a record, hidden cards included, for `fruitbowl replay` and `review`."""
        return self._state.record()

    @property
    def _state(self) -> State:
        if self._current is None:
            raise UserError("no-episode", "There is no game yet: call reset() first.")
        return self._current

    def _new_spaces(self) -> tuple[Any, Any]:
        observations = spaces.Dict(
            observation=spaces.Box(0, self._encoding.high, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (self.game.decisions,), np.int8),
        )
        return observations, spaces.Discrete(self.game.decisions)

    def _check_reset(self, options: Mapping[str, Any] | None) -> None:
        """The toolkits want unknown options tolerated, but a rule must not be dropped silently."""
        for name in options or ():
            if name in ("players", "edition", *self.game.listing.Options.model_fields):
                message = f"{name} is set once, when the environment is made, and not by reset()."
                raise UserError("bad-options", message)

    def _observe(self, seat: int) -> Observation:
        """Only the seat to move gets a mask: its legal moves would betray its cards."""
        state = self._state
        mask = np.zeros(self.game.decisions, np.int8)
        if state.actor == seat:
            mask.put(state.legal_actions(), 1)
        return {"observation": self._encoding.observe(state, seat), "action_mask": mask}

    def _final_result(self) -> tuple[list[float], bool, dict[str, Any]]:
        """Give a finished game's rewards, whether it was cut off, and its `info`."""
        position = self._state._position
        info = {"scores": position.scores[: position.players]}
        return self._encoding.rewards(self._state), position.winners == 0, info

    def _render(self, seat: int | None) -> str | None:
        if self.render_mode is None:
            return None
        text = view_text(self._state.view(seat))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def _show(self, seat: int | None) -> None:
        if self.render_mode == "human":
            self._render(seat)
