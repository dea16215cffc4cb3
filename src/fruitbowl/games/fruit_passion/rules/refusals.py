"""Why a move of Fruit Passion is not allowed."""

from fruitbowl.engine.errors import ForbiddenMove
from fruitbowl.engine.seats import CHANCE
from fruitbowl.engine.text.phrases import phrase

from ..ui.words import card_name
from .position import DEAL, DECKS, DRAW, PASS, Phase, Position


def refusal(cards: dict[int, str], position: Position, action: int) -> ForbiddenMove:
    if position.actor == CHANCE:
        if action < DEAL:
            return ForbiddenMove("not-now", phrase("A card must be dealt first."))
        card = card_name(cards[action - DEAL])
        return ForbiddenMove("none-left", phrase("None is left to deal: %(card)s.", card=card))
    if position.phase == Phase.DECIDE:
        return ForbiddenMove("not-now", phrase("You have drawn a card: keep it or discard it."))
    if DRAW <= action < DRAW + DECKS:
        return ForbiddenMove("empty-deck", phrase("That deck is empty."))
    if action == PASS:
        message = phrase("You may pass only on the very last card, when all decks are empty.")
        return ForbiddenMove("no-pass", message)
    return ForbiddenMove("not-now", phrase("First take the top discard, or draw from a deck."))
