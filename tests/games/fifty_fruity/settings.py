"""Every player count, option and shape of edition, for Hypothesis."""

from hypothesis import strategies as st

import fruitbowl
from fruitbowl.games.fifty_fruity.rules.cards import CARDS


@st.composite
def any_game(draw):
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
        statements=draw(st.sampled_from(["any", "possible"] if len(deck) > 2 else ["any"])),
    )
