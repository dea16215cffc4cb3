"""`hard` counts cards, and plays its close choices out against guesses at the other hands."""

from fruitbowl.bots.search_bot import SearchBot

from .knowledge import Knowledge


class Hard(SearchBot):
    knowledge_class = Knowledge
    max_decisions = 30_000
    rounds = 6
    shortlist_margin = 10.0
    point_weight = 0.01
    min_z_score = 0.5
