"""Death by Cantaloupe's bots: their secrets, their move filter and their plans."""

from collections import Counter

import numpy as np
import pytest

import fruitbowl
from fruitbowl.bots.playouts import rate_all
from fruitbowl.engine import internals
from fruitbowl.engine.compiler.structs import struct_view
from fruitbowl.games import replay_steps
from fruitbowl.games.death_by_cantaloupe.bots.knowledge import Knowledge
from tests.bots.seating import caught_up, choice, choices, decisions, played, seat_all, tell
from tests.positions import after, walk

NAME = "death-by-cantaloupe"
LEVELS = ["easy", "medium", "hard"]
ATTACK = "cantaloupe-apple-banana"


def deal(*hands):
    return "".join(f"deal {card};" for hand in hands for card in hand.split())


def suit(fruit):
    return f"{fruit}-5 {fruit}-10 {fruit}-15 " * 2


def attacker(*banked):
    """Seat 0 holds a cantaloupe and no fruit to bank. The others have banked a card each."""
    own = "crazy-coconut " * 5 + ATTACK
    moves = deal(own, suit("pear"), suit("grape"), suit("cherry"))
    moves += "draw; deal strawberry-5; discard strawberry-5;"
    for fruit, value in zip(("pear", "grape", "cherry"), banked, strict=True):
        moves += f"draw; deal {fruit}-5; bank {fruit}-{value};"
    return after(NAME, moves + "draw; deal crazy-coconut", players=4)


def hands(game, samples, seat):
    for index in range(len(samples)):
        player = struct_view(game.position_type, samples[index:]).seats[seat]
        yield tuple(game.cards[card] for card in player.hand[: player.hand_size])


@pytest.mark.parametrize("level", LEVELS)
def test_twins_with_another_hidden_hand_get_the_same_choice(level):
    game, compared = fruitbowl.load(NAME), 0
    state = played(game, ["medium"], 8)
    for past in replay_steps(state.record()):
        if past.actor != 0 or len(past.legal_moves()) == 1:
            continue
        # Swap a card that seat 1 was dealt and has never played for one still in the deck.
        record = past.record()
        moves = record["moves"]
        kept = [at for at in range(6, 12) if moves[at][5:] in past.view(1).players[1].hand]
        unused = [card for card in game.cards.values() if f"deal {card}" not in moves]
        if kept:
            moves[kept[0]] = f"deal {unused[compared % len(unused)]}"
            twin = fruitbowl.replay(record)
            assert twin.view(1) != past.view(1)
            assert choice(level, twin) == choice(level, past)
            compared += 1
    assert compared >= 5


def test_the_heuristic_rates_alike_in_every_guess_at_the_hidden_cards():
    game, seen = fruitbowl.load(NAME, 3), set()
    for state, _ in decisions(game.new(1), seat_all(game, ["medium"], 1)):
        knowledge = caught_up(Knowledge(game, state.actor), state)
        actions, guess = (
            np.array(state.legal_actions()),
            knowledge.sample(state.view(state.actor), 1, 0),
        )
        assert (
            rate_all(guess, actions).tolist()
            == rate_all(internals.position_array(state), actions).tolist()
        )
        seen.update(move.split()[-1] for move in state.legal_moves())
    assert "pile" in seen


def test_samples_vary_and_hold_only_unseen_cards():
    state = attacker(5, 5, 5)
    samples = caught_up(Knowledge(state.game, 0), state).sample(state.view(0), 200, 0)
    guessed = list(hands(state.game, samples, 1))
    assert len(set(guessed)) > 190
    assert not {"crazy-coconut", ATTACK} & {card for hand in guessed for card in hand}


def test_a_reshuffle_gives_the_other_hand_away():
    game = fruitbowl.load(NAME, target=200)
    knowledge, reshuffles = Knowledge(game, 0), 0
    for state in walk(game.new(deal=False), 0):
        tell([knowledge], state)
        hand = state.view(1).players[1].hand
        guesses = set(hands(game, knowledge.sample(state.view(0), 5, 0), 1))
        if any(event.kind == "reshuffled" for event in state.events(0)):
            reshuffles += 1
            assert guesses == {hand}
        assert all(Counter(cards) >= knowledge._held for cards in (hand, *guesses))
    assert reshuffles


def test_guesses_lean_toward_the_cards_that_players_keep():
    game, large = fruitbowl.load(NAME), Counter()
    for seed in range(40):
        state = played(game, ["medium"], seed)
        large["true"] += sum(card.endswith("-15") for card in state.view(1).players[1].hand)
        for fair in (False, True):
            knowledge = caught_up(Knowledge(game, 0, fair=fair), state)
            for hand in hands(game, knowledge.sample(state.view(0), 10, seed), 1):
                large[fair] += sum(card.endswith("-15") for card in hand) / 10
    assert abs(large[False] - large["true"]) < abs(large[True] - large["true"]) / 2


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("leader", [1, 2, 3])
def test_bots_attack_the_leader_in_any_seat(level, leader):
    state = attacker(*(15 if seat == leader else 10 for seat in (1, 2, 3)))
    assert choices(level, state) == {f"attack {leader} with {ATTACK}"}


@pytest.mark.parametrize("level", LEVELS)
def test_tied_leaders_are_attacked_equally_often(level):
    state = attacker(10, 10, 10)
    victims = Counter(choice(level, state, seed) for seed in range(150))
    assert len(victims) == 3
    assert min(victims.values()) >= 33


@pytest.mark.parametrize("level", LEVELS)
def test_a_winning_card_is_never_missed(level):
    own = f"{ATTACK} apple-5 apple-10 apple-15 banana-5 banana-5"
    state = after(NAME, deal(own, suit("pear")) + "draw; deal banana-5", target=10)
    assert choices(level, state) == {"bank apple-10"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_better_bots_leave_the_winning_card_in_hand(level):
    own = "apple-15 apple-10 banana-10 " + "crazy-coconut " * 3
    state = after(NAME, deal(own, suit("pear")) + "draw; deal crazy-coconut", target=20)
    assert choices(level, state) <= {"bank apple-10", "bank banana-10"}


@pytest.mark.slow
@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_finish_at_every_target(players):
    for target in range(5, 201, 5):
        levels = [*LEVELS[target % 3 :], *LEVELS[: target % 3]]
        game = fruitbowl.load(NAME, players, target=target)
        assert played(game, levels, target).outcome.reason == "target"


@pytest.mark.long
@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("level", LEVELS)
def test_four_bots_at_the_highest_target_never_tie_up_the_last_card(level):
    game = fruitbowl.load(NAME, 4, target=200)
    for seed in range(2):
        state = played(game, [level], seed)
        assert state.outcome.reason == "target"
        assert "pass" not in state.record()["moves"]
