"""A seat's view as a flat array of numbers, for programs that learn.

Each game's `research/encoding.py` names the segments of that array and fills them in compiled code.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.engine import internals
from fruitbowl.engine.compiler import entry_point, kernel, per_game, rule
from fruitbowl.engine.compiler.structs import (
    Array,
    Int32,
    Struct,
    Structs,
    allocate,
    struct,
    struct_view,
)
from fruitbowl.engine.game import Game, State
from fruitbowl.engine.mechanics.position import Position
from fruitbowl.engine.seats import CHANCE, OVER
from fruitbowl.engine.views import Event, View

Tensor = NDArray[np.float32]

SPECTATOR = -1
MAX_PARTS = 24


@dataclass(frozen=True)
class Segment:
    """A named part of a tensor. Its entries are whole numbers from 0 to `high`."""

    shape: tuple[int, ...]
    high: int
    meaning: str

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@struct
class TensorLayout(Struct):
    """Where each of a game's parts begins, and how long its rows are."""

    starts: Annotated[Array[Int32], MAX_PARTS]
    widths: Annotated[Array[Int32], MAX_PARTS]


@per_game
def write_view(position: Position, seat: int, layout: TensorLayout, out: Tensor) -> None:
    """Write a game's own parts of what a seat, or the SPECTATOR, sees into a zeroed tensor."""
    raise NotImplementedError


@rule
def write_observation(position: Position, seat: int, layout: TensorLayout, out: Tensor) -> None:
    if seat != SPECTATOR:
        out[seat] = 1
    if position.actor >= 0:
        out[position.players + row_of_seat(position, seat, position.actor)] = 1
    write_view(position, seat, layout, out)


@rule
def row_of_seat(position: Position, seat: int, owner: int) -> int:
    """Return a player's row in the tensor of `seat`. The observer's own row always comes first."""
    row = owner - max(seat, 0)
    return row + position.players if row < 0 else row


@rule
def cell_index(layout: TensorLayout, part: int, row: int, column: int) -> int:
    return layout.starts[part] + row * layout.widths[part] + column


@rule
def write_counts(out: Tensor, start: int, counts: Array[int], first: int, end: int) -> None:
    """Copy `counts[first:end]` to `out`. Unsigned indices let the compiler vectorise the loop."""
    for index in range(end - first):
        out[np.uint64(start + index)] = counts[np.uint64(first + index)]  # type: ignore[call-overload]


@rule
def reward(position: Position, seat: int, top_score: int) -> float:
    """Return a seat's share of the win, or in a solo game its score as a share of `top_score`.

    If the game was stopped with no winner, all seats get an equal share.
    """
    if position.players == 1:
        return position.scores[0] / top_score
    if position.winners == 0:
        return 1 / position.players
    winners = 0
    for other in range(position.players):
        winners += position.winners >> other & 1
    return (position.winners >> seat & 1) / winners


@kernel(nogil=False)  # Giving up the GIL would take longer than the work.
def _observe(positions: Structs, seat: int, layouts: Structs, out: Tensor) -> None:
    write_observation(positions[0], seat, layouts[0], out)


class Encoding(ABC):
    """Describes and builds one game's observation tensor.

    `size`, `high`, `segments`, `split` and `encode` are public.
    """

    top_score = 1
    """What a solo game's score is divided by."""
    reward_notes: Sequence[str] = ()
    """Extra sentences about the rewards, for the game's page in the docs."""

    def __init__(self, game: Game) -> None:
        self.game = game
        parts = self.parts()
        segments = {
            "seat": Segment((game.players,), 1, "the observer's seat"),
            "actor": Segment((game.players,), 1, "who is to move; nobody at a deal or the end"),
            **{part.name.lower(): segment for part, segment in parts.items()},
        }
        self.segments = {name: segment for name, segment in segments.items() if segment.size}
        self.size = sum(segment.size for segment in segments.values())
        self.high: Tensor = upper_bounds(segments)
        self.layouts = allocate(TensorLayout)
        layout, start = struct_view(TensorLayout, self.layouts), 2 * game.players
        for part, segment in parts.items():
            layout.starts[part], layout.widths[part] = start, math.prod(segment.shape[1:])
            start += segment.size

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game,)

    def __deepcopy__(self, memo: object) -> "Encoding":
        return self

    def split(self, tensor: Tensor) -> dict[str, Tensor]:
        """Return the named segments of a tensor, or of a batch of tensors, without copying.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> from fruitbowl.adapters import encoding
        >>> tensor = encoding(state.game).encode(state.view(0))
        >>> encoding(state.game).split(tensor)["decks"].tolist()
        [32.0, 33.0, 33.0]
        """
        return split(self.segments, tensor)

    def encode(self, view: View) -> Tensor:
        """Return the tensor that the environments give for a view, so that a bot can use an agent.

        >>> import fruitbowl
        >>> state = fruitbowl.load("fruit-passion").new(seed=1)
        >>> from fruitbowl.adapters import encoding
        >>> encoding(state.game).encode(state.view(0)).shape
        (251,)
        """
        positions = self.game.start()
        position = struct_view(self.game.position_type, positions)
        position.actor = CHANCE if view.actor is None else view.actor
        self.fill_position(view, position)
        return self.tensor(positions, view.seat)

    # The rest is private to Fruitbowl.

    def observe(self, state: State, seat: int | None) -> Tensor:
        return self.tensor(internals.position_array(state), self.game.check_seat(seat))

    def rewards(self, state: State) -> list[float]:
        position, seats = internals.position(state), range(self.game.players)
        if position.actor != OVER:
            return [0.0 for _ in seats]
        return [reward(position, seat, self.top_score) for seat in seats]

    @abstractmethod
    def parts(self) -> Mapping[Any, Segment]:
        """Describe the game's own segments, each under its `Part`."""

    def fill_position(self, view: Any, position: Any) -> None:
        """Put what a view shows into a fresh position, as far as `write_view` reads it."""
        self.game.fill_position(view, position)

    @abstractmethod
    def longest_game(self) -> tuple[int, int]:
        """Return upper bounds on the decisions and on the deals of one game."""

    def recall_segments(self) -> dict[str, Segment]:
        """Describe the segments that give OpenSpiel perfect recall. Long games leave this empty."""
        return {}

    def write_recall(self, events: Sequence[Event], out: dict[str, Tensor]) -> None:
        """Write all of a seat's events into the zeroed segments of `recall_segments`."""
        raise NotImplementedError

    @cached_property
    def state_segments(self) -> dict[str, Segment]:
        """The whole position: what a spectator sees, and then what is hidden."""
        return self.segments | self.secret_segments()

    def whole_state(self, state: State) -> Tensor:
        secrets = zero_tensor(self.secret_segments())
        self.write_secrets(state, secrets)
        return np.concatenate([self.observe(state, None), *secrets.values()], axis=None)

    def secret_segments(self) -> dict[str, Segment]:
        """Describe what a spectator cannot see.

        By default, that is every seat's own observation.
        """
        shape = (self.game.players, self.size)
        return {"views": Segment(shape, int(self.high.max()), "each seat's observation")}

    def write_secrets(self, state: State, out: dict[str, Tensor]) -> None:
        """Fill the zeroed segments of `secret_segments`."""
        out["views"][:] = [self.observe(state, seat) for seat in range(self.game.players)]

    @cached_property
    def _observe(self) -> Callable[[Structs, int, Structs, Tensor], None]:
        return entry_point(_observe, self.game.start(), 0, self.layouts, self.high)

    def tensor(self, positions: Structs, seat: int | None) -> Tensor:
        tensor = np.zeros(self.size, np.float32)
        self._observe(positions, SPECTATOR if seat is None else seat, self.layouts, tensor)
        return tensor


def upper_bounds(segments: Mapping[str, Segment]) -> Tensor:
    return np.concatenate([np.full(s.size, max(s.high, 1), np.float32) for s in segments.values()])


def zero_tensor(segments: Mapping[str, Segment]) -> dict[str, Tensor]:
    return {name: np.zeros(segment.shape, np.float32) for name, segment in segments.items()}


def split(segments: Mapping[str, Segment], tensor: Tensor) -> dict[str, Tensor]:
    pieces, start = {}, 0
    for name, segment in segments.items():
        piece = tensor[..., start : start + segment.size]
        pieces[name] = piece.reshape(*tensor.shape[:-1], *segment.shape)
        start += segment.size
    return pieces


def phase_segment(phases: type[IntEnum]) -> Segment:
    names = ", ".join(phase.name.lower().replace("_", "-") for phase in phases)
    return Segment((len(phases),), 1, f"one of {names}")


def phase_of(view: Any, phases: type[IntEnum]) -> int:
    return phases[view.phase.upper().replace("-", "_")]
