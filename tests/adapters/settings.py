"""Games that between them have every player count, every option and odd editions."""

import fruitbowl

TINY_DECK = {"game": "fifty-fruity", "deck": {"2": {"yellow-1": 2, "yellow-5": 1}}}
SMALL_BOX = {
    "game": "death-by-cantaloupe",
    "fruits": {"kiwi": [5, 4, 3], "açaí": [4, 4, 4], "star fruit": [3, 3, 2]},
    "penalties": [["kiwi", "kiwi", "açaí"], ["star fruit"]],
    "crazy-coconuts": 2,
}
TWO_FRUITS = {
    "game": "fruit-passion",
    "fruits": {
        "plum": {"copies": [3, 3, 0, 2], "points": [1, 4, 9, 16]},
        "lime": {"copies": [4], "points": [2]},
    },
    "genius": {"cards": ["lime-1", "plum-4"], "points": [3, 30]},
}

CASES = {
    "fifty-2": ("fifty-fruity", 2, {}),
    "fifty-3": ("fifty-fruity", 3, {"modules": "draft", "direction": "right"}),
    "fifty-4": ("fifty-fruity", 4, {"modules": "random", "bomb": "harsh"}),
    "fifty-5": ("fifty-fruity", 5, {"edition": TINY_DECK}),
    "fifty-6": ("fifty-fruity", 6, {}),
    "passion-1": ("fruit-passion", 1, {"set_aside": 75, "open_piles": [0]}),
    "passion-2": ("fruit-passion", 2, {"set_aside": 60}),
    "passion-3": ("fruit-passion", 3, {"set_aside": 80, "open_piles": [0, 2], "genius": False}),
    "passion-4": ("fruit-passion", 4, {"edition": TWO_FRUITS, "duplicates": "forgiven"}),
    "passion-5": ("fruit-passion", 5, {"set_aside": 80}),
    "cantaloupe-2": ("death-by-cantaloupe", 2, {"target": 40, "shield": True}),
    "cantaloupe-3": ("death-by-cantaloupe", 3, {"turn_limit": 7, "attack_while_penalised": False}),
    "cantaloupe-4": ("death-by-cantaloupe", 4, {"edition": SMALL_BOX, "turn_limit": 40}),
}


def make(maker, case, **more):
    name, players, settings = CASES[case]
    return maker(name, players, **settings, **more)


def game_of(case):
    return make(fruitbowl.load, case)


def shares(outcome, top_score):
    """The rewards that the documentation promises."""
    players = len(outcome.scores)
    if players == 1:
        return [outcome.scores[0] / top_score]
    winners = outcome.winners or range(players)
    return [(seat in winners) / len(winners) for seat in range(players)]
