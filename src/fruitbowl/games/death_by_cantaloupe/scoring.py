"""How Death by Cantaloupe ends: scores are the points piles, and only the exact target wins."""

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.seats import OVER

from .position import Position


@rule
def score_game(position: Position) -> None:
    for seat in range(position.players):
        position.scores[seat] = position.seats[seat].points
        if position.scores[seat] == position.target:
            position.winners |= 1 << seat
    position.actor = OVER
