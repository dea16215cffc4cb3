"""Editions at the stated limits: the most kinds, the most copies, and the smallest."""

from itertools import combinations_with_replacement, islice
from string import ascii_lowercase

import fruitbowl
from fruitbowl.games.fifty_fruity.rules.cards import CARDS

FRUITS = [f"{letter}é-{'o' * 21}" for letter in ascii_lowercase]  # 24 letters each
_PENALTIES = [list(fruits) for fruits in combinations_with_replacement(FRUITS[10:16], 6)][::14][:32]
_FULL_RUN = [999] * 12


def _suits(fruits, copies):
    return {fruit: {"copies": copies, "points": _FULL_RUN[: len(copies)]} for fruit in fruits}


# Each entry: the game, its players, its edition without the `game` key, and its options.
EXTREMES = {
    "fifty-widest": (
        "fifty-fruity",
        6,
        {"deck": {"2": dict.fromkeys(CARDS, 15), "6": {"cactus": 14}}}
        | {"modules": dict.fromkeys(CARDS, 99)},
        {"modules": "draft"},
    ),
    "fifty-deepest": (
        "fifty-fruity",
        2,
        {"deck": {"2": {"yellow-7": 99, "camera": 99, "double-coconut": 99, "bomb": 2}}}
        | {"modules": {"camera": 99}},
        {"modules": "random"},
    ),
    "fifty-one-kind": (
        "fifty-fruity",
        6,
        {"deck": {"2": {"yellow-7": 99}, "3": {"yellow-7": 98}, "6": {"yellow-7": 98}}},
        {},
    ),
    "fifty-smallest": ("fifty-fruity", 6, {"deck": {"2": {"coconut": 3}}}, {}),
    "passion-widest": (
        "fruit-passion",
        5,
        {"fruits": _suits(FRUITS[:11], [3] * 12) | _suits(FRUITS[11:12], [9] * 11 + [5])}
        | {"genius": {"cards": [f"{f}-1" for f in FRUITS[:12]], "points": _FULL_RUN}},
        {"open_piles": [4], "duplicates": "forgiven"},
    ),
    "passion-deepest": ("fruit-passion", 1, {"fruits": _suits(["kiwi"], [99] * 5 + [5])}, {}),
    "passion-smallest": ("fruit-passion", 5, {"fruits": _suits(["kiwi"], [0, 10])}, {}),
    "cantaloupe-widest": (
        "death-by-cantaloupe",
        4,
        {
            "fruits": {fruit: [16, 16, 18] for fruit in FRUITS[:15]} | {FRUITS[15]: [17, 17, 17]},
            "penalties": list(islice(_PENALTIES * 4, 99)),
            "crazy-coconuts": 99,
        },
        {"target": 200, "shield": True, "turn_limit": 300},
    ),
    "cantaloupe-deepest": (
        "death-by-cantaloupe",
        2,
        {"fruits": {"kiwi": [99, 99, 99]}, "penalties": [["kiwi"] * 6] * 99, "crazy-coconuts": 99},
        {"target": 200, "turn_limit": 300},
    ),
    "cantaloupe-smallest": (
        "death-by-cantaloupe",
        4,
        {"fruits": {"kiwi": [22, 0, 0]}, "penalties": [["kiwi"]] * 2},
        {"turn_limit": 60},
    ),
}


def settings(extreme):
    name, players, edition, options = EXTREMES[extreme]
    return name, players, {"game": name, **edition}, options


def load(extreme):
    name, players, edition, options = settings(extreme)
    return fruitbowl.load(name, players, edition=edition, **options)
