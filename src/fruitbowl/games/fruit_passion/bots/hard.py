"""`hard` remembers every card, and plays its close choices out to the end of the game."""

from fruitbowl.bots.searcher import Searcher

from .knowledge import Knowledge


class Hard(Searcher):
    knows = Knowledge
    work = 30_000
    doubt = 2.0
    point = 0.1
    caution = 1.5
