"""Exact stakes, where they come cheap. Speech that is balanced on estimates leaks their errors."""

from collections import Counter
from dataclasses import replace

import numpy as np

from fruitbowl.engine.game import Game

from ..rules.cards import CARDS, KINDS
from ..rules.view import View
from . import rollouts
from .balanced_speech import stakes_by_pair
from .card_arrays import ALIKE, Floats, card_count_array, deal_odds
from .solver import can_solve, solve
from .solver_limits import MEGABYTE, table_bytes

_MAX_SOLUTION = 25 * MEGABYTE
"""A larger one would keep the players waiting."""


def exact_gains(game: Game, view: View) -> Floats | None:
    """By two cards: what the drawer gains by keeping the first and not the second."""
    if _is_quickly_solved(game):
        return solve(game).gains(view)
    if game.players == 2 and sum(view.unseen.values()) == 5:
        return _gains_in_the_last_turn_but_one(game, view)
    return None


def _is_quickly_solved(game: Game) -> bool:
    return can_solve(game) and table_bytes(game.edition.deck_for(game.players)) <= _MAX_SOLUTION


def _gains_in_the_last_turn_but_one(game: Game, view: View) -> Floats:
    """Work the gains out exactly, because rollouts wrongly take the last turn for a coin flip."""
    losses = np.zeros((KINDS, KINDS))
    for kept, given in np.argwhere(deal_odds(card_count_array(view.unseen))).tolist():
        losses[kept, given] = _value_of_the_last_turn(game, _after(view, CARDS[kept], CARDS[given]))
    return losses.T - losses


def _value_of_the_last_turn(game: Game, view: View) -> float:
    """Return the last turn's value to its drawer, by the formula of docs/solution.md.

    With one card left, a rollout is exact.
    """
    pile = card_count_array(view.unseen)
    odds = deal_odds(pile)
    wins = rollouts.estimate_win_chances(game, view, odds > 0, samples=1, seed=0)[:, :, view.drawer]
    stake = stakes_by_pair(pile, wins - wins.T)
    return float((odds * wins).sum() + max(0, 2 * stake[~ALIKE].max() - stake.sum()))


def _after(view: View, kept: str, given: str) -> View:
    """Change what rollouts read of a view, to the start of the next turn."""
    won = {view.drawer: kept, view.neighbour: given}
    players = (replace(p, cards=(*p.cards, won[seat])) for seat, p in enumerate(view.players))
    unseen = Counter(view.unseen) - Counter([kept, given])
    return replace(
        view, drawer=view.neighbour, neighbour=view.drawer, players=tuple(players), unseen=unseen
    )
