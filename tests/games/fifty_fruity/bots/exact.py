"""Slow, plain ways to value a turn of Fifty Fruity, which take their rules from the engine."""

from collections import defaultdict

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import coo_array

from fruitbowl.games.fifty_fruity.bots.perfect import strategy
from fruitbowl.games.fifty_fruity.bots.solver import solve
from fruitbowl.games.fifty_fruity.bots.speech import KEEP
from tests.games.fifty_fruity.bots.tables import after, deals


def final_value(state):
    """Seat 0's result, once only the last card is left."""
    winners = after(state, state.legal_moves()[0]).outcome.winners
    return (0 in winners) / len(winners)


def solved_value(state):
    view = state.view(None)
    value = solve(state.game).value_of(view)
    return 1 - value if view.drawer else value


def turn_of(state, value_after):
    """List each deal's chance, its state, and the drawer's value of each choice."""
    drawer = state.view(None).drawer
    turn = []
    for chance, dealt in deals(state):
        values = np.array([value_after(after(dealt, dealt.legal_moves()[0], k)) for k in KEEP])
        turn.append((chance, dealt, 1 - values if drawer else values))
    return turn


def whole_game(game, value_of_turn):
    """Seat 0's value, by backward induction over the hands themselves."""
    known = {}

    def value(state):
        view = state.view(None)
        if view.phase == "last-card":
            return final_value(state)
        hands = tuple(player.cards for player in view.players)
        if hands not in known:
            to_drawer = value_of_turn(turn_of(state, value), view.drawer)
            known[hands] = 1 - to_drawer if view.drawer else to_drawer
        return known[hands]

    return value(game.new(deal=False))


def linear_programme(turn, drawer=None):
    """The drawer picks a chance of "keep first" for each speech, to raise each deal's worst."""
    speeches = turn[0][1].game.decisions
    entries, limits = [], []
    for deal, (_, dealt, (first, second)) in enumerate(turn):
        for speech in dealt.legal_actions():
            entries += [(1, len(limits), speeches + deal), (second - first, len(limits), speech)]
            limits.append(second)
    factors, rows, columns = zip(*entries, strict=True)
    result = linprog(
        [0] * speeches + [-chance for chance, _, _ in turn],
        A_ub=coo_array((factors, (rows, columns))),
        b_ub=limits,
        bounds=(0, 1),
    )
    return -result.fun


def best_listener(turn):
    """The most that a drawer can get from `perfect` as the speaker."""
    heard = defaultdict(float)
    for chance, dealt, values in turn:
        odds = strategy(dealt.game, dealt.view(dealt.actor))
        assert list(odds) == dealt.legal_moves()
        assert abs(sum(odds.values()) - 1) < 1e-12
        for speech, said in odds.items():
            if said:
                heard[speech] += chance * said * values
    return sum(values.max() for values in heard.values())


def best_speaker(turn):
    """The least to which a speaker can hold `perfect` as the drawer."""
    answers, value = {}, 0
    for chance, dealt, values in turn:
        for speech in set(dealt.legal_moves()) - set(answers):
            said = after(dealt, speech)
            odds = strategy(said.game, said.view(said.actor))
            answers[speech] = np.array([odds[move] for move in KEEP])
        value += chance * min(answers[speech] @ values for speech in dealt.legal_moves())
    return value
