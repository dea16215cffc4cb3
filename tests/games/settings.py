"""Hypothesis strategies for every player count, option and shape of edition."""

from hypothesis import strategies as st

import fruitbowl
from fruitbowl.games.fifty_fruity.cards import CARDS

FRUITS = ["kiwi", "star-fruit", "açaí", "plum", "lime"]
_fruits = st.lists(st.sampled_from(FRUITS), min_size=1, unique=True)


@st.composite
def fifty_fruity(draw):
    deck = draw(st.dictionaries(st.sampled_from(CARDS), st.integers(2, 4), min_size=1, max_size=8))
    deck[next(iter(deck))] += 1 - sum(deck.values()) % 2
    edition = {"game": "fifty-fruity", "deck": {"2": deck}, "modules": {"mango": 11, "coconut": 1}}
    return fruitbowl.load(
        "fifty-fruity",
        draw(st.integers(2, 6)),
        edition=draw(st.sampled_from([None, edition])),
        modules=draw(st.sampled_from(["off", "draft", "random"])),
        direction=draw(st.sampled_from(["left", "right"])),
        bomb=draw(st.sampled_from(["gentle", "harsh"])),
    )


@st.composite
def fruit_passion(draw):
    players = draw(st.integers(1, 5))
    copies = {fruit: draw(st.lists(st.integers(0, 3), max_size=11)) for fruit in draw(_fruits)}
    suits = {f: {"copies": [10, *n], "points": [*range(len(n) + 1)]} for f, n in copies.items()}
    genius = {"cards": [f"{fruit}-1" for fruit in suits], "points": [2] * len(suits)}
    edition = {"game": "fruit-passion", "fruits": suits, "genius": genius}
    custom = draw(st.booleans())
    return fruitbowl.load(
        "fruit-passion",
        players,
        edition=edition if custom else None,
        set_aside=0 if custom else draw(st.integers(0, 89)),
        genius=draw(st.booleans()),
        duplicates=draw(st.sampled_from(["zero", "forgiven"])),
        open_piles=sorted(draw(st.sets(st.integers(0, players - 1)))),
    )


@st.composite
def death_by_cantaloupe(draw):
    players, names = draw(st.integers(2, 4)), draw(_fruits)
    fruits = {name: [draw(st.integers(1, 3)), draw(st.integers(0, 3)), 1] for name in names}
    fruits[names[0]][0] += max(0, 6 * players - sum(map(sum, fruits.values())))
    penalty = st.lists(st.sampled_from(names), min_size=1, max_size=6)
    edition = {
        "game": "death-by-cantaloupe",
        "fruits": fruits,
        "penalties": draw(st.lists(penalty, max_size=8)),
        "crazy-coconuts": draw(st.integers(0, 3)),
    }
    return fruitbowl.load(
        "death-by-cantaloupe",
        players,
        edition=draw(st.sampled_from([None, edition])),
        target=5 * draw(st.integers(1, 40)),
        attack_while_penalised=draw(st.booleans()),
        shield=draw(st.booleans()),
        turn_limit=draw(st.sampled_from([1, 7, 120])),
    )


SETTINGS = {
    "fifty-fruity": fifty_fruity(),
    "fruit-passion": fruit_passion(),
    "death-by-cantaloupe": death_by_cantaloupe(),
}
