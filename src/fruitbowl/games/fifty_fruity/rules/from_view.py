"""A view of Fifty Fruity, turned back into a position."""

from collections.abc import Sequence

from fruitbowl.engine.encoding import phase_of
from fruitbowl.engine.mechanics.position import NO_CARD

from .cards import CARDS, STATEMENTS
from .position import Phase, Position, Turn
from .view import View


def fill_position(number: dict[str, int], view: View, position: Position) -> None:
    """A drawn card that the view hides is written as the first kind of card."""
    position.phase = phase_of(view, Phase)
    for player, shown in zip(position.seats, view.players, strict=False):
        player.speeches, player.fibs = shown.speeches, shown.fibs
        for card in shown.cards:
            player.cards[number[card]] += 1
    for kind, card in enumerate(CARDS):
        position.deck[kind] = view.unseen.get(card, 0)
        position.box[kind] = view.box.get(card, 0)
    position.deck_size = view.deck_size
    drawn = [card or CARDS[0] for card in view.drawn]
    for card in drawn:
        position.deck[number[card]] -= 1
    position.turn.drawer, position.turn.neighbour = view.drawer, view.neighbour
    fill_turn(position.turn, drawn, view.statements)
    if view.reveal:
        fill_turn(position.previous, view.reveal.cards, view.reveal.statements)
        position.previous.kept = view.reveal.kept
    position.added_count = len(view.added)
    for index, card in enumerate(view.added):
        position.added[index] = number[card]
    position.last_card = NO_CARD if view.last_card is None else number[view.last_card]


def fill_turn(turn: Turn, cards: Sequence[str], statements: Sequence[str]) -> None:
    for which, card in enumerate(cards):
        turn.cards[which] = CARDS.index(card)
    for which, statement in enumerate(statements):
        turn.statements[which] = STATEMENTS.index(statement)
