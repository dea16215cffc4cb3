"""What a seat has seen so far as a flat array of numbers, to follow its view's."""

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
        """Take in something that this seat saw happen."""

    def encode(self) -> Tensor:
        """Give what has been seen up to now, as a new array."""
        return np.concatenate(list(self._parts.values()), axis=None)

    def split(self, tensor: Tensor) -> dict[str, Tensor]:
        """Name the segments at the end of an observation, or of a batch, without copying."""
        return split(self.segments, tensor[..., -self.size :])

    @abstractmethod
    def parts(self) -> dict[str, Segment]:
        """Describe the segments that `observe` fills."""

    def _row(self, seat: int) -> int:
        """Rows start with the seat's own, as in its view."""
        return (seat - self.seat) % self.game.players
