"""`hard` remembers every card, and plays its close choices out to the end of the game."""

from fruitbowl.bots.search_bot import SearchBot

from .knowledge import Knowledge


class Hard(SearchBot):
    knowledge_class = Knowledge
    max_decisions = 30_000
    shortlist_margin = 2.0
    point_weight = 0.1
    min_z_score = 1.5
