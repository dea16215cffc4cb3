"""A plugin's own tests: the conformance suite, its rulings, and a twin test for its secret."""

from collections import Counter

from hypothesis import strategies as st

import fruitbowl
from fruitbowl.adapters import encoding
from fruitbowl.sdk.testing import Conformance, position_of

NAME = "cherry-pick"


@st.composite
def any_game(draw):
    players = draw(st.integers(2, 4))
    copies = [2 * players, *draw(st.lists(st.integers(0, 99), max_size=4))]
    edition = draw(st.sampled_from([None, {"game": NAME, "copies": copies}]))
    return fruitbowl.load(NAME, players, edition=edition)


class TestConformance(Conformance):
    name = NAME
    games = any_game()

    def census(self, state):
        view, deck = state.open_view(), position_of(state).deck
        cards = Counter({card: deck[number] for number, card in state.game.cards.items()})
        return cards + Counter(filter(None, view.hands + view.discards))


def after(*moves):
    state = fruitbowl.load(NAME).new(deal=False)
    for move in moves:
        state.play(move)
    return state


def test_a_swap_is_final_and_the_most_cherries_win():
    outcome = after("deal cherry-4", "swap", "deal cherry-1", "deal cherry-2", "keep").outcome
    assert (outcome.scores, outcome.winners) == ([1, 2], [1])


def test_only_its_holder_sees_a_card():
    def told(card, seat):
        state = after(f"deal {card}")
        tensor = encoding(state.game).encode(state.view(seat))
        return state.view(seat), state.events(seat), tensor.tolist()

    for seat in (0, 1, None):
        twins = zip(told("cherry-1", seat), told("cherry-5", seat), strict=True)
        assert [one != other for one, other in twins] == [seat == 0] * 3
