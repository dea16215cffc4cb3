"""Speaking so that the drawer learns nothing of use, and choosing so that no speech misleads.

A pair's stake is its chance times half of what the right choice gains. Lay the stakes round a
circle, and couple each point with the opposite one: a deal with the better card first then shares
its speech with an equal stake of deals with the better card second. The speech depends on the
couple alone, wording and all, so whatever is heard, both choices are worth the same. Only a pair
that covers over half of the circle meets itself, and that much cannot be hidden.
"""

import numpy as np

from ..rules.statements import LEGAL
from .card_arrays import (
    ALIKE,
    Bools,
    Floats,
    Ints,
    deal_odds,
    deals_fitting_speech,
    possible_speeches,
)


def stakes_by_pair(pile: Ints, gains: Floats) -> Floats:
    """By better and worse card: the pair's stake. The other way round it is 0."""
    stake: Floats = deal_odds(pile) * np.maximum(gains, 0)
    return stake


def pair_with_majority_stake(pile: Ints, gains: Floats) -> Bools:
    """Mark both deals of a pair whose stake is over half of all, too much to hide."""
    stake = stakes_by_pair(pile, gains)
    better_first = (2 * stake > stake.sum()) & ~ALIKE
    both: Bools = better_first | better_first.T
    return both


def safe_odds_of_keeping_first(speech: int, pile: Ints, gains: Floats) -> float:
    """Give the chance of keeping the first card: bet on a dominant pair, or else flip a coin."""
    decisive = deals_fitting_speech(speech, pile) & pair_with_majority_stake(pile, gains)
    return (1 + float(np.sign(gains[decisive].sum()))) / 2


def speech_odds(
    deal: tuple[int, int], pile: Ints, gains: Floats, allowed: Bools | bool = True
) -> Floats:
    """Give the chance of each speech about a deal."""
    believable = possible_speeches(pile)
    partners = _partners(deal, stakes_by_pair(pile, gains), gains) or {deal: 1.0}
    odds = np.zeros(len(believable))
    for partner, share in partners.items():
        speeches = _narrow(_narrow(LEGAL[deal] & allowed, LEGAL[partner]), believable)
        odds += share / speeches.sum() * speeches
    return odds


def _partners(deal: tuple[int, int], stake: Floats, gains: Floats) -> dict[tuple[int, int], float]:
    """Give the deals across the circle, with their shares. A deal with no stake has none."""
    pairs = _circle(stake, gains)
    better_first = stake[deal] > 0
    own = deal if better_first else deal[::-1]
    if own not in pairs:
        return {}
    edges = np.cumsum([0, *(stake[pair] for pair in pairs)])
    length, place = edges[-1], pairs.index(own)
    start, end = edges[place : place + 2] + length / 2
    overlaps = np.diff(edges.clip(start, end)) + np.diff((edges + length).clip(start, end))
    return {
        pairs[index][::-1] if better_first else pairs[index]: overlaps[index] / overlaps.sum()
        for index in np.flatnonzero(overlaps)
    }


def _circle(stake: Floats, gains: Floats) -> list[tuple[int, int]]:
    """Order the pairs so that like gains face each other.

    Any order balances the stakes. This one also balances, nearly, how often each card is better.
    """
    pairs = [(better, worse) for better, worse in np.argwhere(stake).tolist()]
    halves: tuple[list[tuple[int, int]], ...] = [], []
    excess = 0.0
    for pair in sorted(pairs, key=gains.__getitem__, reverse=True):
        halves[int(excess > 0)].append(pair)
        excess += -stake[pair] if excess > 0 else stake[pair]
    return halves[0] + halves[1]


def _narrow(speeches: Bools, wanted: Bools) -> Bools:
    """Keep the wanted speeches, unless there are none."""
    both = speeches & wanted
    return both if both.any() else speeches
