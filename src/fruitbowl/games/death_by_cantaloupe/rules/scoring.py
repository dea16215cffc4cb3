"""How Death by Cantaloupe ends: scores are the points piles, and only the exact target wins."""

from collections.abc import Iterator

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.seats import OVER
from fruitbowl.engine.views import ScoreLine

from .cards import value_of
from .edition import VALUES
from .position import Position


@rule
def score_game(position: Position) -> None:
    for seat in range(position.players):
        position.scores[seat] = position.seats[seat].points
        if position.scores[seat] == position.target:
            position.winners |= 1 << seat
    position.actor = OVER


def breakdown(cards: dict[int, str], position: Position, seat: int) -> Iterator[ScoreLine]:
    """The last line's `count` is the distance from the target."""
    player = position.seats[seat]
    pile = [card for card, copies in enumerate(player.pile[:]) for _ in range(copies)]
    for value in reversed(VALUES):
        if banked := tuple(cards[card] for card in pile if value_of(card) == value):
            yield ScoreLine("banked", value * len(banked), banked, len(banked))
    missing = position.target - player.points
    kind = "exact" if missing == 0 else "short" if missing > 0 else "over"
    yield ScoreLine(kind, 0, count=abs(missing))
