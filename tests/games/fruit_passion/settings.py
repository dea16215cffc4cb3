"""Every player count, option and shape of edition, for Hypothesis."""

from hypothesis import strategies as st

import fruitbowl
from tests.games.strategies import invented_fruits


@st.composite
def any_game(draw):
    players = draw(st.integers(1, 5))
    copies = {
        fruit: draw(st.lists(st.integers(0, 3), max_size=11)) for fruit in draw(invented_fruits)
    }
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
