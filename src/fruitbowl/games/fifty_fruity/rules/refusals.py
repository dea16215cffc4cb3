"""Why a move of Fifty Fruity is not allowed."""

from fruitbowl.engine.errors import ForbiddenMove
from fruitbowl.engine.text.phrases import phrase

from ..ui.words import card_name
from .cards import CARDS, N_STATEMENTS
from .position import ADD, DEAL, SAY, Phase, Position
from .statements import THE_SAME, lies_twice

_DUE = {
    Phase.DRAFT: phrase("A module card must be added to the deck first."),
    Phase.DRAW: phrase("Two cards must be dealt first."),
    Phase.SAY: phrase("The neighbour must describe the two cards first."),
    Phase.KEEP: phrase("The drawer must keep the first or the second card now."),
    Phase.LAST_CARD: phrase("Only the last card is left to turn over."),
}


def refusal(position: Position, action: int) -> ForbiddenMove:
    phase = Phase(position.phase)
    if phase == Phase.SAY and SAY <= action < DEAL:
        first_card, second_card = position.turn.cards
        if lies_twice(first_card, second_card, *divmod(action - SAY, N_STATEMENTS)):
            message = phrase("You cannot fib twice: at least one statement must be true.")
            return ForbiddenMove("two-lies", message)
        if not THE_SAME[divmod(action - SAY, N_STATEMENTS)]:
            message = phrase("In this game, each statement must fit some card of the deck.")
            return ForbiddenMove("impossible-statement", message)
        message = phrase("You cannot say the same thing twice: one card could fit both.")
        return ForbiddenMove("same-statement", message)
    if phase == Phase.DRAFT and ADD <= action < SAY:
        card = card_name(CARDS[action - ADD])
        return ForbiddenMove("none-left", phrase("None is left in the box: %(card)s.", card=card))
    if phase in (Phase.DRAW, Phase.LAST_CARD) and action >= DEAL:
        card = card_name(CARDS[action - DEAL])
        return ForbiddenMove("none-left", phrase("None is left to deal: %(card)s.", card=card))
    return ForbiddenMove("not-now", _DUE[phase])
