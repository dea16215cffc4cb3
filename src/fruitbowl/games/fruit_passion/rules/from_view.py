"""A view of Fruit Passion, turned back into a position."""

from fruitbowl.engine.encoding import phase_of
from fruitbowl.engine.mechanics.position import NO_CARD

from .position import Phase, Position
from .view import View


def fill_position(number: dict[str, int], view: View, position: Position) -> None:
    """Covered cards that the view hides are left out of the piles."""
    position.phase, position.turn = phase_of(view, Phase), view.turn
    for deck, height in enumerate(view.decks):
        position.decks[deck] = height
    position.discard_size = view.discard_size
    if view.discard is not None:
        position.discards[view.discard_size - 1] = number[view.discard]
    position.drawn = NO_CARD if view.drawn is None else number[view.drawn]
    for player, shown in zip(position.seats, view.players, strict=False):
        for fruit, pile in enumerate(shown.piles):
            if pile.top is not None:
                player.heights[fruit], player.tops[fruit] = pile.height, number[pile.top]
                for card in (pile.top, *(pile.covered or ())):
                    player.copies[number[card]] += 1
