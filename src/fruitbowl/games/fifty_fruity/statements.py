"""What the neighbour may say, worked out once for every pair of cards."""

from typing import Any

import numpy as np

from fruitbowl.engine.compiler import rule

from .cards import CARDS, DESCRIBES, KINDS
from .position import PHRASES, SAY

TRUE_OF = np.array([[card in cards for card in CARDS] for cards in DESCRIBES.values()])
"""By statement and card."""

THE_SAME = TRUE_OF @ TRUE_OF.T
"""By two statements: one card could make both true."""


@rule
def lies_twice(first_card: Any, second_card: Any, first: Any, second: Any) -> Any:
    """Each statement belongs to its card. This takes numbers or whole arrays of them."""
    return ~TRUE_OF[first, first_card] & ~TRUE_OF[second, second_card]


def _list_speeches() -> tuple[Any, Any]:
    first_card, second_card, first, second = np.ogrid[:KINDS, :KINDS, :PHRASES, :PHRASES]
    allowed = ~lies_twice(first_card, second_card, first, second) & ~THE_SAME[first, second]
    allowed = allowed.reshape(KINDS, KINDS, PHRASES * PHRASES)
    counts = allowed.sum(axis=2)
    allowed_first = np.argsort(~allowed, axis=2, kind="stable")[:, :, : counts.max()]
    return (SAY + allowed_first).astype(np.int16), counts.astype(np.int16)


SPEECHES, SPEECH_COUNTS = _list_speeches()
"""By first and second card: the legal `say` actions, and how many of that row are meant."""
