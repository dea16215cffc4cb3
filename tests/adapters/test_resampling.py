"""Samples keep the seat's knowledge, obey what was said and played, and vary as chance does."""

import random
from collections import Counter
from itertools import islice

import pytest

from fruitbowl.adapters.openspiel import load
from fruitbowl.engine import internals
from tests.adapters.settings import CASES, SMALL_BOX, make
from tests.adapters.spiel import engine_state, replayed, walk


def samples(state, seat, count):
    sampler = random.Random(0).random
    return [state.resample_from_infostate(seat, sampler) for _ in range(count)]


def check_sample(state, seat, sampler):
    """Replay the sample afresh, so that nothing can have been taken over from the true state."""
    sample = state.resample_from_infostate(seat, sampler)
    fresh = replayed(state.get_game(), sample.history())
    for twin in (sample, fresh):
        assert twin.information_state_string(seat) == state.information_state_string(seat)
        assert twin.observation_tensor(seat) == state.observation_tensor(seat)
    if not state.is_terminal():
        action = sample.legal_actions()[0]
        one, other = (twin.child(action).information_state_string(seat) for twin in (sample, fresh))
        assert one == other
    return sample


@pytest.mark.long
@pytest.mark.parametrize("case", CASES)
def test_at_any_step_a_sample_is_a_legal_game_that_the_seat_cannot_tell_from_the_true_one(case):
    game, rng = make(load, case), random.Random(1)
    for state in walk(game, 1):
        if state.is_terminal() or rng.random() < 0.3:
            check_sample(state, rng.randrange(game.num_players()), rng.random)


def test_fifty_fruity_s_cards_obey_the_speech_and_come_as_often_as_they_are_left():
    game = load("fifty-fruity")
    state = replayed(game, ["deal yellow-2", "deal coconut", "say 2 bananas, 1 coconut"])
    pairs = [engine_state(sample).view(1).drawn for sample in samples(state, 0, 1500)]
    truths = Counter((first[-2:] == "-2", second == "coconut") for first, second in pairs)
    # Of 21 cards, 4 are twos and 4 are coconuts: 16 true pairs, and 4 * 16 for either fib.
    assert truths.keys() == {(True, True), (True, False), (False, True)}
    assert truths[True, True] / 1500 == pytest.approx(16 / 144, abs=0.03)
    assert truths[True, False] / 1500 == pytest.approx(64 / 144, abs=0.04)
    assert all(sample.history() == state.history() for sample in samples(state, 1, 3))


def test_fruit_passion_s_drawn_card_is_any_card_not_yet_seen():
    moves = ["deal passion-7", "take", "deal passion-7", "draw left", "deal fig-1"]
    state = replayed(load("fruit-passion"), moves)
    drawn = Counter(engine_state(sample).view(1).drawn for sample in samples(state, 0, 1500))
    assert drawn.keys() == set(state.get_game().rules.edition.deck) - {"passion-7"}
    assert sum(n for card, n in drawn.items() if "fig" in card) / 1500 == pytest.approx(
        15 / 97, abs=0.03
    )


def test_before_a_reshuffle_a_cantaloupe_hand_is_a_fair_draw_from_the_unseen_cards():
    *_, state = islice(walk(load("death-by-cantaloupe"), 4), 70)
    engine = engine_state(state)
    hand, unseen = engine.view(1).players[1].hand, Counter(engine.view(1).players[1].hand)
    unseen.update(
        {card: internals.position(engine).deck[n] for n, card in engine.game.cards.items()}
    )
    held = Counter()
    for sample in samples(state, 0, 400):
        held.update(engine_state(sample).view(1).players[1].hand)
    for card, copies in unseen.items():
        assert held[card] / 400 == pytest.approx(len(hand) * copies / unseen.total(), abs=0.11)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_after_many_reshuffles_samples_still_fit_and_depend_only_on_what_the_seat_knows(players):
    game = load("death-by-cantaloupe", players, edition=SMALL_BOX, target=200, turn_limit=60)
    *_, state = walk(game, players)
    assert state.information_state_string(0).count("reshuffled") >= 3
    rng = random.Random(0)
    twins = [check_sample(state, 0, rng.random) for _ in range(5)]
    assert len({tuple(twin.history()) for twin in [state, *twins]}) == 6
    assert len({tuple(samples(twin, 0, 1)[0].history()) for twin in [state, *twins]}) == 1
