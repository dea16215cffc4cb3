"""What the neighbour may say, worked out once for every pair of cards."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.engine.compiler import rule

from .cards import CARDS, DESCRIBES, KINDS, N_STATEMENTS
from .position import SAY

TRUE_OF = np.array([[card in cards for card in CARDS] for cards in DESCRIBES.values()])
"""By statement and card."""

THE_SAME = TRUE_OF @ TRUE_OF.T
"""By two statements: one card could make both true."""

TRUE_BITS = (1 << np.arange(N_STATEMENTS)) @ TRUE_OF
"""By card: one bit for each statement that is true of it."""
EVERY_STATEMENT = (1 << N_STATEMENTS) - 1


@rule
def is_allowed(allowed: int, speech: int) -> bool:
    """Whether both statements of a speech are among the `allowed` bits."""
    return bool(allowed >> speech // N_STATEMENTS & allowed >> speech % N_STATEMENTS & 1)


@rule
def lies_twice(first_card: Any, second_card: Any, first: Any, second: Any) -> Any:
    """Each statement belongs to its card. This takes numbers or whole arrays of them."""
    return ~TRUE_OF[first, first_card] & ~TRUE_OF[second, second_card]


_CARD, _OTHER, _FIRST, _SECOND = np.ogrid[:KINDS, :KINDS, :N_STATEMENTS, :N_STATEMENTS]
LEGAL: NDArray[np.bool_] = ~lies_twice(_CARD, _OTHER, _FIRST, _SECOND) & ~THE_SAME
LEGAL = LEGAL.reshape(KINDS, KINDS, -1)
"""By first card, second card and speech. A speech is a `say` action less `SAY`."""

SPEECH_COUNTS = LEGAL.sum(axis=2).astype(np.int16)
SPEECHES = (SAY + np.argsort(~LEGAL, kind="stable")[:, :, : SPEECH_COUNTS.max()]).astype(np.int16)
"""By first and second card: the legal `say` actions come first, SPEECH_COUNTS of them."""
