"""A view as a tensor, for programs that learn."""

from enum import IntEnum
from typing import final

from fruitbowl import sdk
from fruitbowl.sdk import OVER, Segment, Tensor, TensorLayout, cell_index, implements, row_of_seat

from .edition import MAX_CHERRIES
from .rules import Position


class Part(IntEnum):
    HANDS, DISCARDS = range(2)


@final  # so that mypy reports a missing method
class Encoding(sdk.Encoding):
    def parts(self) -> dict[Part, Segment]:
        shape = (self.game.players,)
        return {
            Part.HANDS: Segment(shape, MAX_CHERRIES, "the cherries in each hand; 0 if unseen"),
            Part.DISCARDS: Segment(shape, MAX_CHERRIES, "the cherries that each seat gave up"),
        }

    def longest_game(self) -> tuple[int, int]:
        return self.game.players, 2 * self.game.players


@implements(sdk.write_view, Position)
def write_view(position: Position, seat: int, layout: TensorLayout, out: Tensor) -> None:
    for owner in range(position.players):
        row = row_of_seat(position, seat, owner)
        if owner == seat or position.actor == OVER:
            out[cell_index(layout, Part.HANDS.value, row, 0)] = position.hands[owner]
        out[cell_index(layout, Part.DISCARDS.value, row, 0)] = position.discards[owner]
