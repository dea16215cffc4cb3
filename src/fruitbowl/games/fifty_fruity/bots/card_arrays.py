"""Unseen cards and possible deals as arrays, indexed by the engine's card numbers."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ..rules.cards import CARDS, N_STATEMENTS, STATEMENTS
from ..rules.statements import LEGAL, TRUE_OF

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

ALIKE: Bools = TRUE_OF.T @ TRUE_OF
"""By two cards: one statement is true of both, as of a yellow 3 and a green 3."""


def pile_of(cards: Mapping[str, int]) -> Ints:
    return np.array([cards.get(card, 0) for card in CARDS], np.int64)


def deal_odds(pile: Ints) -> Floats:
    """By first and second card: the chance of that deal."""
    ways = np.outer(pile, pile) - np.diag(pile)
    odds: Floats = ways / ways.sum()
    return odds


def deals_behind(speech: int, pile: Ints) -> Bools:
    """By first and second card: whether that deal is possible and allows a speech."""
    fits: Bools = LEGAL[:, :, speech] & (deal_odds(pile) > 0)
    return fits


def speech_of(statements: Sequence[str]) -> int:
    first, second = map(STATEMENTS.index, statements)
    return first * N_STATEMENTS + second


def deal_of(cards: Sequence[str | None]) -> tuple[int, int]:
    first, second = map(CARDS.index, cards)
    return first, second
