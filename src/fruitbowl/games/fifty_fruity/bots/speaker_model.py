"""Learning how one player speaks.

Each legal speech about a deal has traits, and the player is taken to pick one with a chance in
proportion to exp(weights · traits). Each reveal moves the weights by one Newton step, so the first
few teach the most. Old evidence fades, because people change their ways.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum

import numpy as np

from fruitbowl.engine.compiler import kernel, rule

from ..rules.cards import CARDS, N_STATEMENTS, STATEMENTS, Card
from ..rules.statements import LEGAL, TRUE_OF
from .card_arrays import Bools, Floats, Ints, card_count_array, deal_odds
from .card_values import card_values_for_hand
from .speech import names_a_colour


class Trait(IntEnum):
    TRUTH, TRUTH_WITH_MUCH_AT_STAKE, TRUTH_WITH_BETTER_FIRST, COLOUR_IN_TRUTH = range(4)
    FIB_ABOUT_BETTER, FIB_ABOUT_FIRST, FIB_ABOUT_COCONUT, COLOUR_IN_FIB = range(4, 8)
    IMPOSSIBLE_CLAIM, NEAR_MISS, BOAST, BETTER_SOUNDS_WORSE, WORSE_SOUNDS_BETTER = range(8, 13)
    CLAIM_FOR_BETTER, CLAIM_FOR_WORSE = range(13, 15)
    FAVOURITE_FIB = 15  # Each statement has its own trait, at this number plus the statement's.


_TRAITS = Trait.FAVOURITE_FIB + N_STATEMENTS
_COLOURED = np.array([names_a_colour(statement) for statement in STATEMENTS])
_TYPICAL_WORTH = 2.5

# A stranger tells the truth half of the time, and seldom claims a card that cannot be there.
_PRIOR_WEIGHTS = np.zeros(_TRAITS)
_PRIOR_WEIGHTS[[Trait.TRUTH, Trait.IMPOSSIBLE_CLAIM]] = 2.5, -2.0
_PRIOR_PRECISION = np.diag(np.where(np.arange(_TRAITS) < Trait.FAVOURITE_FIB, 0.4, 1.5))
_MAX_WEIGHT = 12.0
_DECAY = 0.99
"""What is left of the evidence after one more speech."""


class SpeakerModel:
    def __init__(self) -> None:
        self._weights = _PRIOR_WEIGHTS
        self._precision = _PRIOR_PRECISION

    def learn(
        self, deal: tuple[int, int], speech: int, unseen: Mapping[str, int], hand: Sequence[str]
    ) -> None:
        """Take in a reveal. `unseen` and the drawer's `hand` are from before it."""
        deals = np.array([deal])
        speeches = np.flatnonzero(LEGAL[deal])
        traits = _traits(deals.repeat(len(speeches), axis=0), speeches, unseen, hand)
        odds = np.exp(traits @ self._weights)
        odds /= odds.sum()
        residuals = traits - odds @ traits
        faded = _DECAY * self._precision + (1 - _DECAY) * _PRIOR_PRECISION
        self._precision = faded + (residuals.T * odds) @ residuals
        step = np.linalg.solve(self._precision, residuals[speeches.searchsorted(speech)])
        self._weights = (self._weights + step).clip(-_MAX_WEIGHT, _MAX_WEIGHT)

    def sample(self, rng: np.random.Generator) -> "SpeakerModel":
        """Draw other habits that fit the evidence too, to see how much hangs on a guess."""
        other = SpeakerModel()
        spread = np.linalg.cholesky(self._precision).T
        other._weights = self._weights + np.linalg.solve(spread, rng.standard_normal(_TRAITS))
        return other

    def posterior(self, speech: int, unseen: Mapping[str, int], hand: Sequence[str]) -> Floats:
        """By first and second card: the chance that this deal lies behind a speech."""
        odds = deal_odds(card_count_array(unseen)) * LEGAL[:, :, speech]
        deals = np.argwhere(odds)
        rows, speeches = np.nonzero(LEGAL[odds > 0])
        appeal = np.exp(_traits(deals[rows], speeches, unseen, hand) @ self._weights)
        odds[odds > 0] *= appeal[speeches == speech] / np.bincount(rows, appeal)
        posterior: Floats = odds / odds.sum()
        return posterior


def _traits(deals: Ints, speeches: Ints, unseen: Mapping[str, int], hand: Sequence[str]) -> Floats:
    """Give a row of traits for each deal with its speech."""
    worth, pile = card_values_for_hand(hand), card_count_array(unseen)
    values = np.array([worth[card] for card in CARDS], np.float64)
    believed = TRUE_OF * (pile + 1e-9)
    sounds = believed @ values / believed.sum(axis=1)
    traits = np.zeros((len(speeches), _TRAITS))
    deals, speeches = np.ascontiguousarray(deals), np.ascontiguousarray(speeches)
    _mark_all(deals, speeches, values, sounds, TRUE_OF @ (pile > 0), traits)
    return traits


@kernel()
def _mark_all(
    deals: Ints, speeches: Ints, worth: Floats, sounds: Floats, possible: Bools, traits: Floats
) -> None:
    for row in range(len(speeches)):
        first, second = deals[row, 0], deals[row, 1]
        one, two = speeches[row] // N_STATEMENTS, speeches[row] % N_STATEMENTS
        marks = traits[row]
        if TRUE_OF[one, first] and TRUE_OF[two, second]:
            marks[Trait.TRUTH.value] = 1
            marks[Trait.TRUTH_WITH_MUCH_AT_STAKE.value] = abs(worth[first] - worth[second]) / 2 - 1
            marks[Trait.TRUTH_WITH_BETTER_FIRST.value] = np.sign(worth[first] - worth[second]) / 2
            marks[Trait.COLOUR_IN_TRUTH.value] = int(_COLOURED[one]) + int(_COLOURED[two])
            continue
        about_first = not TRUE_OF[one, first]
        fib, truth = (one, two) if about_first else (two, one)
        card, other = (first, second) if about_first else (second, first)
        marks[Trait.FIB_ABOUT_FIRST.value] = about_first - 0.5
        marks[Trait.FIB_ABOUT_COCONUT.value] = card == Card.COCONUT or card == Card.DOUBLE_COCONUT
        marks[Trait.COLOUR_IN_TRUTH.value] = _COLOURED[truth]
        marks[Trait.COLOUR_IN_FIB.value] = _COLOURED[fib]
        marks[Trait.IMPOSSIBLE_CLAIM.value] = not possible[fib]
        marks[Trait.FAVOURITE_FIB.value + fib] = 1
        _mark_claim(marks, sounds[fib], worth[card], worth[other])


@rule
def _mark_claim(marks: Floats, claim: float, real: float, other: float) -> None:
    """Mark how a fib makes a card sound, beside its real worth and the other card's."""
    size = (claim - _TYPICAL_WORTH) / _TYPICAL_WORTH
    marks[Trait.NEAR_MISS.value] = abs(claim - real) <= 1
    marks[Trait.BOAST.value] = np.sign(claim - real) / 2
    marks[Trait.FIB_ABOUT_BETTER.value] = np.sign(real - other) / 2
    if real > other:
        marks[Trait.BETTER_SOUNDS_WORSE.value] = claim < other
        marks[Trait.CLAIM_FOR_BETTER.value] = size
    elif real < other:
        marks[Trait.WORSE_SOUNDS_BETTER.value] = claim > other
        marks[Trait.CLAIM_FOR_WORSE.value] = size
