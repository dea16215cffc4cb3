"""What the PettingZoo and the Gymnasium environment share."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl import adapters
from fruitbowl.adapters.masks import mark_legal
from fruitbowl.adapters.optional_imports import research_extra
from fruitbowl.adapters.text import view_text
from fruitbowl.engine import internals
from fruitbowl.engine.encoding import Tensor
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.files import read_one_game
from fruitbowl.engine.game import Game, State
from fruitbowl.engine.memory_tensor import MemoryTensor
from fruitbowl.games import replay

with research_extra():
    from gymnasium import spaces

Observation = dict[str, NDArray[Any]] | Tensor

RENDER_MODES = ["ansi", "human", "rgb_array"]


class Episodes:
    """Runs one game after another, and presents them as tensors and masks."""

    def __init__(
        self, game: Game, render_mode: str | None, observation: str, memory: bool, illegal: str
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            message = f"render_mode is ansi, human, rgb_array or None, not {quoted(render_mode)}."
            raise UserError("render-mode", message)
        check_setting("observation", observation, "dict", "flat")
        check_setting("memory", memory, False, True)
        check_setting("illegal", illegal, "refuse", "lose")
        if render_mode == "rgb_array":
            game.new(deal=False).picture()  # This raises at once if the game has no picture.
        self.game = game
        self.render_mode = render_mode
        self._flat, self._remembers = observation == "flat", memory
        self._illegal_loses = illegal == "lose"
        self._encoding = adapters.encoding(game)
        self._current: State | None = None
        self._memories: dict[int, MemoryTensor] = {}

    def record(self) -> dict[str, Any]:
        """This episode as a record, hidden cards included, for `fruitbowl replay` and `review`."""
        return self._state.record()

    @property
    def _state(self) -> State:
        if self._current is None:
            raise UserError("no-episode", "There is no game yet: call reset() first.")
        return self._current

    def _new_spaces(self) -> tuple[Any, Any]:
        high = self._encoding.high
        if self._remembers:
            high = np.concatenate([high, adapters.memory(self.game, 0).high])
        observations: Any = spaces.Box(0, high, dtype=np.float32)
        if not self._flat:
            mask = spaces.Box(0, 1, (self.game.decisions,), np.int8)
            observations = spaces.Dict(observation=observations, action_mask=mask)
        return observations, spaces.Discrete(self.game.decisions)

    def _read_reset(self, options: Mapping[str, Any] | None) -> Mapping[str, Any] | None:
        """Return the record to start from, if `options` has one.

        The toolkits expect unknown options to be ignored. A house rule is refused, because ignoring
        it would silently play another game.
        """
        for name in options or ():
            if name in ("players", "edition", *self.game.listing.Options.model_fields):
                message = f"{name} is set once, when the environment is made, and not by reset()."
                raise UserError("bad-options", message)
        source = options.get("record") if options else None
        return None if source is None else _unfinished_record(source, self.game)

    def _start(self, seed: int, record: Mapping[str, Any] | None) -> Iterable[State]:
        """Start a game, or go on from a record.

        Return the states whose events make up the game so far.
        """
        if record is None:
            self._current = self.game.new(seed)
            return [self._current]
        self._current = replay(record, seed=seed)
        return internals.replay_from_start(self._current)

    def _forget(self, seats: Iterable[int]) -> None:
        if self._remembers:
            self._memories = {seat: adapters.memory(self.game, seat) for seat in seats}

    def _remember(self, state: State) -> None:
        for seat, memory in self._memories.items():
            for event in state.events(seat):
                memory.observe(event)

    def _observe(self, seat: int) -> Observation:
        tensor = self._encoding.tensor(internals.position_array(self._state), seat)
        if self._remembers:
            tensor = np.concatenate([tensor, self._memories[seat].encode()])
        return tensor if self._flat else {"observation": tensor, "action_mask": self._mask(seat)}

    def _mask(self, seat: int) -> NDArray[np.int8]:
        """Return a seat's action mask.

        It is empty out of turn, since legal moves would reveal cards.
        """
        state, mask = self._state, np.zeros(self.game.decisions, np.int8)
        if internals.position(state).actor == seat:
            mark_legal(state, mask)
        return mask

    def _final_result(self) -> tuple[list[float], bool, dict[str, Any]]:
        """Return a finished game's rewards, whether it was cut off, and its `info`."""
        position = internals.position(self._state)
        info = {"scores": position.scores[: position.players]}
        return self._encoding.rewards(self._state), position.winners == 0, info

    def _render(self, seat: int | None) -> str | NDArray[np.uint8] | None:
        if self.render_mode is None:
            return None
        if self.render_mode == "rgb_array":
            from fruitbowl.adapters.rgb_frames import render_rgb

            return render_rgb(self._state.picture(seat))
        text = view_text(self._state.view(seat))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def _show(self, seat: int | None) -> None:
        if self.render_mode == "human":
            self._render(seat)


def check_setting(name: str, value: object, *choices: object) -> None:
    if value not in choices:
        message = f"{name} is {' or '.join(map(repr, choices))}, not {quoted(value)}."
        raise UserError("bad-setting", message)


def _unfinished_record(source: Any, game: Game) -> Mapping[str, Any]:
    record = read_one_game(Path(source)) if isinstance(source, str | PathLike) else source
    state = replay(record)
    for setting in ("name", "players", "options", "edition"):
        if getattr(state.game, setting) != getattr(game, setting):
            message = f"The record's game and this environment's differ in their {setting}."
            raise UserError("other-game", message)
    if state.actor is None:
        message = 'This record\'s game is over. Shorten its "moves" to start from a position in it.'
        raise UserError("game-over", message)
    return record
