"""Two games that differ only in what a seat may not know look the same to that seat."""

import json
import random

import pytest

import fruitbowl
from fruitbowl import bots
from fruitbowl.games import replay_steps
from tests.positions import after, walk

SIX = "deal pear-5; deal pear-10; deal pear-15; deal grape-5; deal grape-10; deal grape-15;"
FIVE = "deal apple-5; deal apple-10; deal apple-15; deal cherry-5; deal cherry-10;"

# A game, its moves with a gap, two fillings, and who may tell them apart.
TWINS = {
    "the two cards": (
        "fifty-fruity",
        "{}",
        ("deal yellow-2; deal coconut", "deal green-3; deal green-4"),
        {1},
    ),
    "the two cards, swapped, under one speech": (
        "fifty-fruity",
        "{}; say 3 bananas, 1 bomb",
        ("deal yellow-3; deal green-3", "deal green-3; deal yellow-3"),
        {1},
    ),
    "which statement is the fib": (
        "fifty-fruity",
        "{}; say 2 bananas, 1 coconut",
        ("deal yellow-2; deal yellow-5", "deal yellow-5; deal coconut"),
        {1},
    ),
    "a drawn fruit": ("fruit-passion", "deal fig-1; draw left; deal {}", ("fig-1", "fig-2"), {0}),
    "a dealt hand": (
        "death-by-cantaloupe",
        SIX + FIVE + "deal {};" + SIX + "draw; deal banana-5; bank pear-5; draw; deal banana-5;"
        "bank apple-5",
        ("crazy-coconut", "cantaloupe-apple-banana"),
        {1},
    ),
    "a drawn card that stays in hand": (
        "death-by-cantaloupe",
        SIX * 3 + "draw; deal {}; bank pear-5; draw; deal banana-5",
        ("crazy-coconut", "apple-15"),
        {0},
    ),
}


def all_told(state, seat):
    """Every byte that a seat can get over a whole game, its errors and its bot's moves too."""
    told, game = [], state.game
    seated = [] if seat is None else [bots.create(n, game, seat, 1) for n in ("random", "medium")]
    for past in replay_steps(state.record()):
        told.append([fact.to_dict() for fact in (past.view(seat), *past.events(seat))])
        for bot in seated:
            for event in past.events(seat):
                bot.observe(event)
        if past.actor == seat:
            told.append([str(past.refusal(action)) for action in game.move_names])
            told.append([bot.choose(past.view(seat), past.legal_moves()) for bot in seated])
    return json.dumps(told)


@pytest.mark.parametrize("seat", [0, 1, 2, None])
@pytest.mark.parametrize("case", TWINS)
def test_a_secret_shows_to_exactly_those_who_may_know(case, seat):
    name, moves, fillings, knowers = TWINS[case]
    one, other = (after(name, moves.format(filling), players=3) for filling in fillings)
    assert (all_told(one, seat) != all_told(other, seat)) == (seat in knowers)
    assert (one.view(seat) != other.view(seat)) == (seat in knowers)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_spoiled_pile_looks_exactly_like_a_sound_one(seat):
    moves = "deal fig-{}; take; deal papaya-1; take; deal fig-2; take; deal papaya-2"
    sound, spoiled = (after("fruit-passion", moves.format(number)) for number in (1, 2))
    assert sound.view(seat) == spoiled.view(seat)
    assert sound.events(seat) == spoiled.events(seat)
    assert sound.legal_moves() == spoiled.legal_moves()
    assert sound.open_view() != spoiled.open_view()


def test_a_covered_discard_is_out_of_sight():
    moves = "deal fig-{}; draw left; deal papaya-1; discard"
    one, other = (after("fruit-passion", moves.format(number)) for number in (1, 2))
    assert one.view(1) == other.view(1)


@pytest.mark.parametrize("name", ["fifty-fruity", "fruit-passion", "death-by-cantaloupe"])
def test_throughout_random_games_a_private_deal_reaches_one_seat_and_a_public_one_all(name):
    rng, compared = random.Random(3), 0
    for state in walk(fruitbowl.load(name, 3).new(deal=False), 3):
        if len(state.chances()) < 2:
            continue
        view, (one, other) = state.view(None), (state.copy(), state.copy())
        for twin, deal in zip((one, other), rng.sample(state.legal_moves(), 2), strict=True):
            twin.play(deal)
        knowers = {view.neighbour if name == "fifty-fruity" else view.turn}
        if view.phase == "turn-up":
            knowers = {0, 1, 2, None}
        for seat in (0, 1, 2, None):
            assert (one.view(seat) != other.view(seat)) == (seat in knowers)
            assert (one.events(seat) != other.events(seat)) == (seat in knowers)
        compared += 1
    assert compared > 10
