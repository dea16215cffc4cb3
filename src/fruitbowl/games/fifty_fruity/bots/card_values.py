"""What a card looks worth at a glance. Habits and tells are about this, not about exact odds.

The `@rule` functions take cards and statements by number, and the others take them by name.
"""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import numpy as np

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.compiler.structs import Array

from ..rules.cards import CARDS, KINDS, MOST_GREEN, ROWS, STATEMENTS, Card
from ..rules.scoring import coconuts
from ..rules.statements import TRUE_OF

TO_AN_EMPTY_HAND = np.array([row.worth for row in ROWS.values()])
_SECOND_CHILI = -6.0
_FURTHER_CHILI = -1.0
_BOMB_AMONG_COCONUTS = -3.0

_FITTING = cast(
    Mapping[tuple[int, int], int], np.array([np.flatnonzero(cards)[[0, -1]] for cards in TRUE_OF])
)
"""By statement: the two cards of which it is true, or the one card twice."""


@rule
def estimate_card_values(hand: Array[int], worth: Array[float]) -> None:
    """Set the points that each card would roughly bring to a hand."""
    for card in range(KINDS):
        worth[card] = TO_AN_EMPTY_HAND[card]
    # Mangoes ripen the largest green cards first, so the loop counts down those that are left.
    mangoes = hand[Card.MANGO]
    for number in range(MOST_GREEN, 0, -1):
        greens = hand[Card.GREEN_1 + number - 1]
        if 0 <= mangoes < greens:
            worth[Card.MANGO] = number
        mangoes -= greens
    if mangoes > 0:
        for number in range(1, MOST_GREEN + 1):
            worth[Card.GREEN_1 + number - 1] = number
    if hand[Card.CHILI] > 0:
        worth[Card.CHILI] = _SECOND_CHILI if hand[Card.CHILI] == 1 else _FURTHER_CHILI
    if coconuts(hand) > 0:
        worth[Card.BOMB] = _BOMB_AMONG_COCONUTS


@rule
def is_possible(statement: int, unseen: Array[int]) -> bool:
    return unseen[_FITTING[statement, 0]] + unseen[_FITTING[statement, 1]] > 0


@rule
def value_if_believed(statement: int, unseen: Array[int], worth: Array[float]) -> float:
    """Give a card's worth to one who believes what is said of it."""
    one, other = _FITTING[statement, 0], _FITTING[statement, 1]
    if not is_possible(statement, unseen):
        return (worth[one] + worth[other]) / 2
    return (unseen[one] * worth[one] + unseen[other] * worth[other]) / (unseen[one] + unseen[other])


@rule
def average_card_value(pile: Array[int], worth: Array[float]) -> float:
    total, cards = 0.0, 0
    for card in range(KINDS):
        total += pile[card] * worth[card]
        cards += pile[card]
    return total / cards


def card_values_for_hand(hand: Sequence[str]) -> dict[str, float]:
    worth: Any = [0.0] * KINDS
    estimate_card_values(_by_number({card: hand.count(card) for card in hand}), worth)
    return dict(zip(CARDS, map(float, worth), strict=True))


def sounds_worth(statement: str, unseen: Mapping[str, int], worth: Mapping[str, float]) -> float:
    return value_if_believed(STATEMENTS.index(statement), _by_number(unseen), _by_number(worth))


def mean_worth(pile: Mapping[str, int], worth: Mapping[str, float]) -> float:
    return average_card_value(_by_number(pile), _by_number(worth))


def _by_number(by_name: Mapping[str, float]) -> Any:
    return [by_name.get(card, 0) for card in CARDS]
