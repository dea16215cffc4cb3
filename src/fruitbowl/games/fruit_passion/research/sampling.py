"""Dealing Fruit Passion's hidden card anew."""

from random import Random

from fruitbowl.engine import internals
from fruitbowl.engine.game import State

from ..rules.position import DEAL, Phase, Position


def redeal(state: State, seat: int, rng: Random) -> list[int]:
    """Deal anew the card that another player has drawn, if any.

    The seat has seen every other card.
    """
    position: Position = internals.position(state)
    actions = list(internals.actions(state))
    if position.phase == Phase.DECIDE and position.turn != seat:
        unseen = position.unseen[:]
        unseen[position.drawn] += 1
        actions[-1] = DEAL + rng.choices(range(len(unseen)), unseen)[0]
    return actions
