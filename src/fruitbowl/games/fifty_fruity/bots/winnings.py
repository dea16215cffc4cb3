"""Betting on a speaker's habits with what they have already given away.

Safe play gets a turn's value whatever is said, and to lean away from it is a bet. The reveal shows
just what that bet won or lost, in winning chances. No bet risks more than the winnings so far, so
a speaker who builds a habit in order to break it gets back only what the habit cost. This follows
Ganzfried and Sandholm's safe opponent exploitation.
"""

import numpy as np

from .piles import Floats

ALLOWANCE = 0.01
"""The least that a game starts with, for a first bet. It is all that trickery can gain a game."""
_MOST = 2.0
"""More than this is put by, and cannot be won back."""
_MOST_AT_RISK = 0.9
"""The share of the winnings that one bet may lose."""
_SIZES = np.linspace(0, 1, 17)


class Winnings:
    """From one speaker. A `lean` is what a bet adds to the chance of keeping the first card."""

    def __init__(self) -> None:
        self._amount = ALLOWANCE

    def top_up(self) -> None:
        self._amount = max(self._amount, ALLOWANCE)

    def lean(self, safe: float, odds: Floats, gains: Floats) -> float:
        """Size a bet by Kelly's rule, so that weak evidence risks little.

        `safe` is safe play's chance of keeping the first card. `odds` and `gains` give each deal
        that could lie behind the speech: its chance, and what keeping the first card gains.
        """
        furthest = 1 - safe if odds @ gains > 0 else -safe
        returns = furthest * gains / self._amount
        sizes = _SIZES * _MOST_AT_RISK / max(_MOST_AT_RISK, -returns.min())
        growth = np.log1p(np.outer(sizes, returns)) @ odds
        return furthest * float(sizes[growth.argmax()])

    def settle(self, lean: float, gain: float) -> None:
        self._amount = min(self._amount + lean * gain, _MOST)
