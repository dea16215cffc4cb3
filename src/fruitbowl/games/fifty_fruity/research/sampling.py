"""Dealing Fifty Fruity's hidden cards anew."""

from collections import Counter
from random import Random

from fruitbowl.engine import internals
from fruitbowl.engine.game import State

from ..rules.cards import CARDS, STATEMENTS
from ..rules.position import DEAL
from ..rules.statements import lies_twice


def redeal(state: State, seat: int, rng: Random) -> list[int]:
    """Return the game's actions with the two drawn cards dealt anew, so that the speech stays
    legal.
    """
    view, actions = state.view(seat), list(internals.actions(state))
    if None not in view.drawn:
        return actions
    unseen = [CARDS.index(card) for card in Counter(view.unseen).elements()]
    said = [STATEMENTS.index(statement) for statement in view.statements]
    cards = rng.sample(unseen, len(view.drawn))
    while said and lies_twice(cards[0], cards[1], said[0], said[1]):
        cards = rng.sample(unseen, 2)
    end = len(actions) - bool(said)
    actions[end - len(cards) : end] = [DEAL + card for card in cards]
    return actions
