"""Every player count, option and shape of edition, for Hypothesis."""

from hypothesis import strategies as st

import fruitbowl
from tests.games.strategies import invented_fruits


@st.composite
def any_game(draw):
    players, names = draw(st.integers(2, 4)), draw(invented_fruits)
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
