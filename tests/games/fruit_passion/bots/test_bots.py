"""Fruit Passion's bots: what they forget, and what `hard` makes of remembering."""

import pytest

import fruitbowl
from fruitbowl.games.fruit_passion.bots.knowledge import Knowledge
from tests.bots.seating import caught_up, choice, choices, decisions, seat_all
from tests.positions import after

NAME = "fruit-passion"
OTHERS = [
    f"{fruit}-{n}" for fruit in ("coconut", "papaya", "avocado", "pineapple") for n in "12345"
]


def offered_again(between, **options):
    """A solo player covered fig 1, then took other cards, and has just drawn another fig 1."""
    taken = "".join(f"deal {card}; take;" for card in ["fig-1", "fig-2", *OTHERS[:between]])
    return after(NAME, taken + "deal passion-7; draw left; deal fig-1", players=1, **options)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_memory_holds_the_covered_cards_in_their_order(level):
    game = fruitbowl.load(NAME, 1)
    seated, covered, tops = seat_all(game, [level], 1), [], {}
    for state, _ in decisions(game.new(1), seated):
        for pile in state.view(0).players[0].piles:
            height, top = tops.get(pile.fruit, (0, None))
            if top and pile.height > height:
                covered.append(top)
            tops[pile.fruit] = pile.height, pile.top
        memory = seated[0].memory
        latest = range(memory.covered_count)[-18:]
        ring = memory.covered
        assert [game.cards[ring[index % len(ring)]] for index in latest] == covered[-18:]
    assert len(covered) > 18


@pytest.mark.parametrize(
    ("level", "between", "slips"),
    [
        ("easy", 2, False),
        ("easy", 10, True),
        ("medium", 10, False),
        ("medium", 20, True),
        ("hard", 20, False),
    ],
)
def test_a_duplicate_slips_in_only_once_its_twin_is_forgotten(level, between, slips):
    assert ("keep" in choices(level, offered_again(between), 40)) == slips


def test_open_piles_spare_a_bot_its_slips():
    assert choices("easy", offered_again(20, open_piles=[0]), 40) == {"discard"}


def test_hard_keeps_a_useless_card_that_would_win_for_the_next_player():
    runs = "".join(f"deal coconut-{n}; take; deal passion-{n}; take;" for n in range(1, 5))
    state = after(NAME, runs + "deal fig-5; draw left; deal passion-5", set_aside=87)
    assert choices("hard", state) == {"keep"}


def test_hard_spoils_a_poor_pile_to_deny_a_winning_card():
    own = ["coconut-1", "coconut-2", "coconut-3", "coconut-4", "passion-5"]
    theirs = ["passion-1", "passion-2", "passion-3", "passion-4", "fig-5"]
    runs = "".join(f"deal {a}; take; deal {b}; take;" for a, b in zip(own, theirs, strict=True))
    state = after(NAME, runs + "deal papaya-5; draw left; deal passion-5", set_aside=85)
    assert choices("hard", state) == {"keep"}


def test_hard_passes_a_last_card_that_would_spoil_a_pile():
    cards = ["fig-1", "fig-2", *OTHERS[:7]]
    state = after(NAME, "".join(f"deal {card}; take;" for card in cards), players=1, set_aside=89)
    state.play("deal fig-1")
    assert choice("hard", state) == "pass"


def test_the_card_in_another_hand_is_guessed_and_never_known():
    samples = []
    for card in ("fig-2", "passion-7"):
        state = after(NAME, f"deal fig-1; draw left; deal {card}")
        samples.append(caught_up(Knowledge(state.game, 1), state).sample(state.view(1), 50, 0))
    assert samples[0].tobytes() == samples[1].tobytes()
    assert len(set(samples[0]["drawn"])) > 10


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_twins_with_different_cards_to_come_get_the_same_choice(level):
    game = fruitbowl.load(NAME, set_aside=60)
    for state, move in decisions(game.new(6), seat_all(game, [level], 6)):
        assert choice(level, fruitbowl.replay(state.record(), seed=99), 6) == move
