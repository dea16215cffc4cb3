"""`hard`: balanced speech, safe choices, learning, and the module cards."""

from collections import defaultdict

import numpy as np
import pytest

import fruitbowl
from fruitbowl import bots
from fruitbowl.games.fifty_fruity.bots import rollouts, solver
from fruitbowl.games.fifty_fruity.bots.balanced_speech import (
    safe_odds_of_keeping_first,
    speech_odds,
)
from fruitbowl.games.fifty_fruity.bots.card_arrays import (
    card_count_array,
    deal_odds,
    deal_of,
    speech_number,
)
from fruitbowl.games.fifty_fruity.bots.card_values import card_values_for_hand
from fruitbowl.games.fifty_fruity.bots.exploitation import ALLOWANCE, ExploitBudget
from fruitbowl.games.fifty_fruity.bots.solver import solve
from fruitbowl.games.fifty_fruity.bots.speech import KEEP, describe, names_a_colour, say
from fruitbowl.games.fifty_fruity.rules.cards import KINDS
from fruitbowl.games.fifty_fruity.rules.statements import LEGAL
from tests.games.fifty_fruity.bots.exact import final_value, linear_programme, turn_of
from tests.games.fifty_fruity.bots.rivals import Mirror, Turncoat
from tests.games.fifty_fruity.bots.tables import (
    after,
    better,
    deals,
    kept_the_better,
    load,
    match,
    play,
    seat,
    share,
    tell,
    turn_starts,
)


def test_balanced_speech_leaves_both_choices_equal_whatever_is_heard():
    rng = np.random.default_rng(0)
    for _ in range(5):
        pile, worth = rng.integers(0, 4, KINDS), rng.normal(size=KINDS)
        gains, odds = worth[:, None] - worth, deal_odds(pile)
        lead_of_first = 0
        for deal in map(tuple, np.argwhere(odds).tolist()):
            said = speech_odds(deal, pile, gains)
            assert said[LEGAL[deal]].sum() == pytest.approx(1)
            lead_of_first += odds[deal] * gains[deal] * said
        assert np.abs(lead_of_first).max() < 1e-12


def test_a_listener_with_the_exact_solution_gets_nothing_from_hard():
    """It even knows the seed. Its edge is a share of what seeing the cards would give."""
    game, leaked, at_stake = load(), 0, 0
    for seed in range(2):
        for state in turn_starts(game, seed):
            view = state.view(None)
            gains, speaker = solve(game).gains(view), bots.create("hard", game, view.neighbour, 1)
            lead_of_first, stakes = 0, defaultdict(float)
            for chance, dealt in deals(state):
                secret = dealt.view(view.neighbour)
                gain = gains[deal_of(secret.drawn)]
                lead_of_first += chance * gain * np.array(speaker.speech_odds(secret))
                stakes[frozenset(secret.drawn)] += chance * abs(gain)
            unavoidable = max(0, 2 * max(stakes.values()) - sum(stakes.values()))
            leaked += np.abs(lead_of_first).sum() - unavoidable
            at_stake += sum(stakes.values())
    assert leaked / at_stake < 1e-4


@pytest.mark.parametrize(
    "deck", ["chili chili mango green-4 yellow-3", "camera bomb coconut yellow-3 green-3"]
)
def test_with_module_cards_the_last_turn_but_one_is_weighed_exactly(deck):
    game = load(deck)
    hard = bots.create("hard", game, 1, 0)

    def first_drawers_value(state):
        return 1 - linear_programme(turn_of(state, final_value))

    for _, dealt, (first, second) in turn_of(game.new(deal=False), first_drawers_value):
        view = dealt.view(1)
        assert hard.gains(view)[deal_of(view.drawn)] == pytest.approx(first - second, abs=1e-5)


def test_a_deck_that_is_slow_to_solve_is_not_solved(monkeypatch):
    monkeypatch.delattr(solver, "Solution")
    game = load({f"yellow-{number}": 5 for number in range(1, 6)} | {"coconut": 8})
    assert "perfect" in bots.names(game)
    assert play(game, seat(game, ["hard", "honest"]), seed=0)[0].outcome


@pytest.mark.parametrize("players", [2, 3])
def test_a_strangers_words_hardly_sway_hard(players):
    game = load(players=players)
    state = after(game.new(deal=False), "deal yellow-5", "deal yellow-4", "say 1 banana, 4 bananas")
    choices = [
        bots.create("hard", game, 0, seed).choose(state.view(0), KEEP) for seed in range(200)
    ]
    assert 0.35 < choices.count("keep first") / 200 < 0.6


@pytest.mark.long
def test_a_rival_with_a_copy_of_hard_cannot_lead_it_astray():
    game = load()
    rival = Mirror(game, 1, seed=0)
    rival.tries = 12
    assert kept_the_better(match(game, [bots.create("hard", game, 0, 0), rival], 60), 0) > 0.44


class Audited(fruitbowl.Bot):
    """`hard`, with a running total of what its choices gained over safe play."""

    def __init__(self, game, seat, seed):
        super().__init__(game, seat, seed)
        self.hard, self.totals = bots.create("hard", game, seat, seed), [0]

    def new_game(self, game, seats):
        self.hard.new_game(game, seats)

    def choose(self, view, moves):
        if view.phase == "keep":
            self.gains = solve(self.game).gains(view)
            safe = safe_odds_of_keeping_first(
                speech_number(view.statements), card_count_array(view.unseen), self.gains
            )
            self.lean = self.hard.odds_of_keeping_first(view) - safe
        return self.hard.choose(view, moves)

    def observe(self, event):
        self.hard.observe(event)
        if event.kind == "revealed" and event.drawer == self.seat:
            self.totals.append(self.totals[-1] + self.lean * self.gains[deal_of(event.cards)])


@pytest.mark.long
def test_breaking_a_habit_wins_back_no_more_than_the_habit_cost():
    game, games = load(), 20
    hard = Audited(game, 0, seed=0)
    match(game, [hard, Turncoat(game, 1, seed=0)], games)
    assert max(hard.totals) > 1
    assert hard.totals[-1] < max(hard.totals) / 2
    assert min(hard.totals) > -ALLOWANCE * games


def test_a_long_run_of_winnings_cannot_all_be_won_back():
    winnings, odds, gains = ExploitBudget(), np.array([0.9, 0.1]), np.array([0.2, -0.2])

    def total_of_bets(gain):
        total = 0
        for _ in range(100):
            lean = winnings.lean(0.5, odds, gains)
            winnings.settle(lean, gain)
            total += lean * gain
        return total

    assert total_of_bets(0.2) > 9
    assert total_of_bets(-0.2) == pytest.approx(-2, abs=0.01)


def test_weak_evidence_makes_a_small_bet():
    def lean(chance):
        return ExploitBudget().lean(0.5, np.array([chance, 1 - chance]), np.array([0.2, -0.2]))

    assert lean(0.1) < lean(0.4) < lean(0.5) == 0 < lean(0.6) < lean(0.9)


def test_hard_plays_on_when_nobody_tells_it_of_a_new_game():
    game = load(modules="random")
    seated = seat(game, ["hard", "random"])
    assert all(play(game, seated, seed)[0].outcome for seed in range(3))


@pytest.mark.slow
def test_neither_wording_nor_claims_point_to_the_better_card():
    game = load()
    reveals = match(game, seat(game, ["hard", "hard"]), 200)
    reveals = [reveal for reveal in reveals if better(reveal) is not None]
    for sign in names_a_colour, len, lambda said: int(said[0]), lambda said: "coconut" in said:
        signs = [(*map(sign, reveal.statements), better(reveal)) for reveal in reveals]
        hits = [(second > first) == best for first, second, best in signs if first != second]
        assert abs(share(hits) - 0.5) < 0.08
    assert abs(kept_the_better(reveals, 0) - 0.5) < 0.06  # Its own kind of listener gets nothing.


def test_hard_claims_only_cards_that_could_be_there():
    game = load()
    for state in turn_starts(game, seed=4):
        _, dealt = next(deals(state))
        view = dealt.view(dealt.actor)
        speech = bots.create("hard", game, dealt.actor, 0).choose(view, dealt.legal_moves())
        possible = {describe(card, colour) for card in view.unseen for colour in (False, True)}
        assert len(view.unseen) == 1 or set(after(dealt, speech).view(None).statements) <= possible


@pytest.mark.slow
@pytest.mark.parametrize(("name", "least"), [("honest", 0.88), ("easy", 0.8), ("medium", 0.7)])
def test_hard_learns_to_read_each_level(name, least):
    game = load()
    seated = seat(game, ["hard", name])
    match(game, seated, 10)
    assert kept_the_better(match(game, seated, 60, seed=100), 0) > least


class Habitual(fruitbowl.Bot):
    """Always says "1 banana" of one card: the better if `modest`, else the worse."""

    modest = True

    def choose(self, view, moves):
        if view.phase != "say":
            return moves[0]
        worth = [card_values_for_hand(())[card] for card in view.drawn]
        said = [describe(card, colour=True) for card in view.drawn]
        said[(worth[1] > worth[0]) == self.modest] = "1 banana"
        return say(*said) if say(*said) in moves else moves[0]


@pytest.mark.long
def test_hard_learns_a_habit_that_no_bot_of_ours_has_and_follows_a_change():
    game = load()
    seated = [bots.create("hard", game, 0, 0), Habitual(game, 1)]
    for seated[1].modest in True, False:
        match(game, seated, 25)
        assert kept_the_better(match(game, seated, 25, seed=100), 0) > 0.72


def test_habits_follow_each_player_to_a_new_seat():
    game = load(players=3)
    hard, honest, medium = seated = seat(game, ["hard", "honest", "medium"])
    match(game, seated, 20)

    def belief(seats):
        for bot in seated:
            bot.new_game(game, seats)
        assert hard.seat == 0
        state = after(game.new(deal=False), "deal yellow-3", "deal yellow-1")
        state.play("say 3 yellow bananas, 1 banana")
        return hard.posterior(state.view(0))[deal_of(["yellow-3", "yellow-1"])]

    of_honest = belief([0, 1, 2])
    assert honest.seat == 1
    of_medium = belief([0, 2, 1])
    assert medium.seat == 1
    assert of_honest > of_medium + 0.1
    assert belief([0, 2, 1]) == of_honest


@pytest.mark.long
@pytest.mark.parametrize(
    ("own", "theirs", "offer", "last", "kept"),
    [
        ("green-5", "yellow-2", "mango yellow-1", "green-1", "mango"),
        ("mango", "yellow-2", "green-5 yellow-1", "green-1", "green-5"),
        ("yellow-1", "yellow-2", "mango yellow-2", "green-1", "yellow-2"),
        ("yellow-1", "yellow-2", "chili yellow-3", "green-1", "chili"),
        ("chili", "green-2", "chili green-3", "green-1", "green-3"),
        ("coconut", "yellow-3", "bomb cactus", "green-1", "cactus"),
        ("yellow-3", "yellow-2", "bomb cactus", "green-1", "bomb"),
        ("yellow-1", "coconut", "double-coconut yellow-7", "green-1", "double-coconut"),
        ("yellow-1", "yellow-2", "camera yellow-3", "yellow-7", "camera"),
        ("yellow-1", "yellow-2", "camera green-3", "cactus", "green-3"),
    ],
)
def test_hard_understands_the_module_cards(own, theirs, offer, last, kept):
    """In the last turn of a five-card game, from a neighbour whom it has learnt to trust."""
    game = load(f"{own} {theirs} {offer} {last}")
    hard, _ = seated = seat(game, ["honest", "hard"])[::-1]
    match(game, seated, 30)
    state = game.new(deal=False)
    for cards in [theirs, own], offer.split():
        speech = say(*(describe(card, colour=True) for card in cards))
        for move in *(f"deal {card}" for card in cards), speech:
            state.play(move)
            tell(state, [hard])
        if state.actor == 0:
            state.play("keep first")
            tell(state, [hard])
    assert hard.choose(state.view(1), KEEP) == KEEP[offer.split().index(kept)]


@pytest.mark.slow
@pytest.mark.parametrize(("players", "direction"), [(2, "left"), (3, "right"), (5, "left")])
def test_rollouts_agree_with_coin_flips_played_on_the_engine(players, direction):
    deck = "yellow-5 yellow-1 green-4 mango chili chili camera bomb coconut coconut cactus"
    game = load(deck, players, direction=direction)
    state = after(game.new(deal=False), "deal yellow-5", "deal coconut")
    pair = np.zeros((KINDS, KINDS), bool)
    pair[deal_of(["yellow-5", "coconut"])] = True
    chances = rollouts.estimate_win_chances(game, state.view(None), pair, samples=20_000, seed=1)
    record = after(state, state.legal_moves()[0], "keep second").record()
    wins = np.zeros(players)
    for seed in range(1500):
        rest = fruitbowl.replay(record, seed=seed)
        while rest.actor is not None:
            rest.play(rest.legal_actions()[0])
        wins[rest.outcome.winners] += 1 / len(rest.outcome.winners) / 1500
    assert chances[deal_of(["coconut", "yellow-5"])] == pytest.approx(wins, abs=0.04)


def test_effort_multiplies_the_work(monkeypatch):
    game, samples, gains = load(players=3), [], rollouts.estimate_drawer_gains
    monkeypatch.setattr(
        rollouts, "estimate_drawer_gains", lambda *a: samples.append(a[3]) or gains(*a)
    )
    state = game.new(seed=0)
    for name in "hard", "hard:10":
        bots.create(name, game, 1, 0).choose(state.view(1), state.legal_moves())
    assert samples[1] == 10 * samples[0]
