"""`hard` counts cards, and plays its close choices out against guesses at the other hands."""

from fruitbowl.bots.death_by_cantaloupe.knowledge import Knowledge
from fruitbowl.bots.searcher import Searcher


class Hard(Searcher):
    knows = Knowledge
    work = 30_000
    doubt = 10.0
    point = 0.01
    caution = 0.5
