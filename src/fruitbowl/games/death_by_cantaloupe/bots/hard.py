"""`hard` counts cards, and plays its close choices out against guesses at the other hands."""

from fruitbowl.bots.searcher import Searcher

from .knowledge import Knowledge


class Hard(Searcher):
    knows = Knowledge
    work = 30_000
    doubt = 10.0
    point = 0.01
    caution = 0.5
