"""What a seat has seen so far, as a flat array of numbers that is appended to its observation."""

from abc import ABC, abstractmethod

import numpy as np

from fruitbowl.engine.encoding import Segment, Tensor, split, upper_bounds, zero_tensor
from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Event


class MemoryTensor(ABC):
    """One seat's memory of one game. It gets that seat's events, and nothing else.

    `observe`, `encode`, `size`, `high`, `segments` and `split` are public.
    """

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.segments = self.parts()
        self.size = sum(segment.size for segment in self.segments.values())
        self._parts = zero_tensor(self.segments)

    @property
    def high(self) -> Tensor:
        return upper_bounds(self.segments)

    @abstractmethod
    def observe(self, event: Event) -> None:
        """Take in an event that this seat saw. `fruitbowl.adapters.memory` has an example."""

    def encode(self) -> Tensor:
        """Return what has been seen up to now, as a new array. See `fruitbowl.adapters.memory`."""
        return np.concatenate(list(self._parts.values()), axis=None)

    def split(self, tensor: Tensor) -> dict[str, Tensor]:
        """Name the segments at the end of an observation, or of a batch, without copying."""
        return split(self.segments, tensor[..., -self.size :])

    @abstractmethod
    def parts(self) -> dict[str, Segment]:
        """Describe the segments that `observe` fills."""

    def _row(self, seat: int) -> int:
        """Return a player's row. The seat's own row comes first, as in its observation."""
        return (seat - self.seat) % self.game.players
