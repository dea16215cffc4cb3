"""The special values of `actor`, and the limit on players. Seats count from 0."""

from typing import Final

CHANCE: Final = -1
OVER: Final = -2
MAX_PLAYERS: Final = 6
