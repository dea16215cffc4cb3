"""A kernel that compiles quickly. It has a module of its own, for another process to import."""

import numpy as np

from fruitbowl.engine.compiler import kernel
from fruitbowl.engine.compiler.kernels import Kernel
from fruitbowl.games.fifty_fruity.rules.scoring import chili_points


@kernel()
def probe(cards):
    return chili_points(cards)


def run(cards=None):
    """Call it as a new process would, and say how it came by its machine code."""
    cards = np.ones(19, int) if cards is None else cards
    fresh = Kernel(probe.function, {"nogil": True})
    points = fresh(cards)
    return points, "loaded" if fresh.build([cards]).stats.cache_hits else "compiled"
