"""Unseen cards and possible deals as arrays, indexed by the engine's card numbers."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from fruitbowl.engine.game import Game

from ..rules.cards import CARDS, N_STATEMENTS, STATEMENTS
from ..rules.statements import LEGAL, TRUE_OF

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

ALIKE: Bools = TRUE_OF.T @ TRUE_OF
"""By two cards: one statement is true of both, as of a yellow 3 and a green 3."""


def card_count_array(cards: Mapping[str, int]) -> Ints:
    return np.array([cards.get(card, 0) for card in CARDS], np.int64)


def deal_odds(pile: Ints) -> Floats:
    """By first and second card: the chance of that deal."""
    ways = np.outer(pile, pile) - np.diag(pile)
    odds: Floats = ways / ways.sum()
    return odds


def deals_fitting_speech(speech: int, pile: Ints) -> Bools:
    """By first and second card: whether that deal is possible and allows a speech."""
    fits: Bools = LEGAL[:, :, speech] & (deal_odds(pile) > 0)
    return fits


def possible_speeches(pile: Ints) -> Bools:
    """By speech: whether each of its statements is true of some card in a pile."""
    fits_a_card = TRUE_OF @ (pile > 0)
    return np.outer(fits_a_card, fits_a_card).ravel()


def allowed_speeches(game: Game, pile: Ints) -> Bools | bool:
    """By speech: whether the options allow it. Module cards count only while they are unseen."""
    if game.options.statements == "any":
        return True
    return possible_speeches(pile + card_count_array(game.edition.deck_for(game.players)))


def speech_number(statements: Sequence[str]) -> int:
    first, second = map(STATEMENTS.index, statements)
    return first * N_STATEMENTS + second


def deal_of(cards: Sequence[str | None]) -> tuple[int, int]:
    first, second = map(CARDS.index, cards)
    return first, second
