import re

import pytest

import fruitbowl
from tests.coach.seats import hint, played_out, review
from tests.positions import after, walk

ADA = "apple-15 banana-15 cherry-5 grape-10 pear-5 pear-5"
BO = "apple-5 banana-5 cherry-10 grape-5 pear-10 cantaloupe-apple-banana"
OTHER_BO = "crazy-coconut strawberry-15 strawberry-10 cherry-15 pear-10 cantaloupe-apple-banana"
ATTACKED = "draw; deal grape-5; bank apple-15; draw; deal strawberry-5;"
ATTACKED += "attack 0 with cantaloupe-apple-banana"


def race(moves, ada=ADA, bo=BO, **options):
    deals = "".join(f"deal {card};" for card in f"{ada} {bo}".split())
    return after("death-by-cantaloupe", deals + moves, **options)


@pytest.mark.parametrize(
    ("moves", "target", "move", "words"),
    [
        ("", 100, "draw", "only thing that you can do"),
        ("draw; deal grape-5", 10, "bank grape-10", "exactly 10, so you win"),
        ("draw; deal grape-5", 30, "bank ", "just 15 more, and"),
        (f"{ATTACKED}; draw; deal banana-5", 100, "pay ", "only 1 fruit to pay"),
    ],
)
def test_hints(moves, target, move, words):
    given = hint(race(moves, target=target))
    assert given.move.startswith(move)
    assert words in str(given.reason)


def test_every_hint_of_a_game_is_one_short_sentence():
    states = walk(fruitbowl.load("death-by-cantaloupe", 3, target=50).new(seed=2), 2)
    reasons = {str(hint(state).reason) for state in states if state.actor == 0}
    assert len(reasons) > 5
    assert [it for it in reasons if not re.fullmatch(r"[^.!%]{,90}[.!]", it)] == []


@pytest.mark.parametrize(
    "moves", ["draw; deal grape-5", ATTACKED, f"{ATTACKED}; draw; deal pear-15"]
)
def test_a_hint_does_not_depend_on_another_hand(moves):
    assert hint(race(moves)) == hint(race(moves, bo=OTHER_BO))


def test_it_does_depend_on_ones_own():
    other = ADA.replace("grape-10", "apple-10")
    moves = "draw; deal grape-5"
    assert hint(race(moves, target=10)) != hint(race(moves, ada=other, target=10))


def test_a_missed_win_is_judged_alike_whatever_was_hidden_and_whoever_won():
    def first_mistake(bo, seed):
        start = race("draw; deal grape-5; discard grape-10", bo=bo, target=10)
        found = review(played_out(fruitbowl.replay(start.record(), seed=seed), "medium"))
        return found.mistakes[0], found.chances[2]

    mistake, chances = first_mistake(BO, 1)
    unlucky_bo = "apple-15 banana-15 cherry-15 grape-15 pear-15 strawberry-15"
    twin, other_chances = first_mistake(unlucky_bo, 2)
    assert mistake == twin
    assert (mistake.number, mistake.seat, str(mistake.better)) == (2, 0, "Bank grape 10")
    assert chances[0] == 0 < other_chances[0]  # the chart does see Bo's hand
