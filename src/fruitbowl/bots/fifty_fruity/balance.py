"""Speaking so that the drawer learns nothing of use.

A pair's stake is its chance times half of what the right choice gains. Lay the stakes round a
circle, and couple each point with the opposite one: a deal with the better card first then shares
its speech with an equal stake of deals with the better card second. The speech depends on the
couple alone, wording and all, so whatever is heard, both choices are worth the same. Only a pair
that covers over half of the circle meets itself, and that much cannot be hidden.
"""

from random import Random

import numpy as np

from fruitbowl.bots.fifty_fruity.piles import LEGAL, Bools, Floats, Ints, deal_odds
from fruitbowl.games.fifty_fruity.statements import TRUE_OF


def stakes(pile: Ints, gains: Floats) -> Floats:
    """By better and worse card: the pair's stake. The other way round it is 0."""
    return deal_odds(pile) * np.maximum(gains, 0)


def speech_odds(
    deal: tuple[int, int], pile: Ints, gains: Floats, shuffler: Random | None = None
) -> Floats:
    """Give the chance of each speech. Shuffling the circle averages out errors in `gains`."""
    fits_a_card = TRUE_OF @ (pile > 0)
    believable = np.outer(fits_a_card, fits_a_card).ravel()
    partners = _partners(deal, stakes(pile, gains), shuffler) or {deal: 1.0}
    odds = np.zeros(len(believable))
    for partner, share in partners.items():
        speeches = _narrow(_narrow(LEGAL[deal], LEGAL[partner]), believable)
        odds += share / speeches.sum() * speeches
    return odds


def _partners(
    deal: tuple[int, int], stake: Floats, shuffler: Random | None
) -> dict[tuple[int, int], float]:
    """Give the deals across the circle, with their shares. A deal with no stake has none."""
    pairs = [(better, worse) for better, worse in np.argwhere(stake).tolist()]
    if shuffler:
        shuffler.shuffle(pairs)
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


def _narrow(speeches: Bools, wanted: Bools) -> Bools:
    """Keep the wanted speeches, unless there are none."""
    both = speeches & wanted
    return both if both.any() else speeches
