"""Winning chances for any table and any cards, by dealing out the rest of the game.

Against balanced speech a choice is a coin flip, so each later card goes to a random one of the two
players. The engine's own scoring then settles Cameras, Bombs, Mangoes and the rest.
"""

from collections import Counter
from math import exp, sqrt

import numpy as np

from fruitbowl.engine.compiler import can_compile, kernel, rule
from fruitbowl.engine.compiler.structs import Structs, allocate, struct_view
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.dice import Dice, roll

from ..rules.cards import KINDS
from ..rules.play import neighbour_of
from ..rules.position import Position
from ..rules.scoring import score_game
from ..rules.view import View
from .card_arrays import Bools, Floats, Ints, card_count_array

_WORK_TO_SCORE_A_HAND = 10
_PLAIN_SLOWDOWN = 100  # Without Numba, rollouts are about this many times slower.
_GAPS = 256
_SHARP = np.eye(1, _GAPS)[0]
"""By the points that a seat is behind the best: its weight in sharing out the win."""


def estimate_win_chances(
    game: Game, view: View, pairs: Bools, samples: int, seed: int, soft: bool = False
) -> Floats:
    """By kept card, given card and seat: the chance of winning, for the marked pairs of cards.

    `soft` lets near misses share the win. That takes most of the noise out of a comparison, and
    a player who is far ahead or behind still prefers points.
    """
    positions = game.start().repeat(2)
    position = struct_view(Position, positions)
    position.turn.drawer, position.turn.neighbour = view.drawer, view.neighbour
    for player, seen in zip(position.seats, view.players, strict=False):
        for card, copies in Counter(seen.cards).items():
            player.cards[game.card_numbers[card]] = copies
    dice = allocate(Dice)
    struct_view(Dice, dice).state = seed
    cards = np.arange(KINDS).repeat(card_count_array(view.unseen))
    weights = _soft_weights(len(cards)) if soft else _SHARP
    wins = np.zeros((KINDS, KINDS, game.players))
    _play_pairs(positions, dice, cards, _list(pairs), samples, weights, wins)
    return wins / (samples * (1 + np.eye(KINDS)))[:, :, None]


def estimate_drawer_gains(game: Game, view: View, pairs: Bools, samples: int, seed: int) -> Floats:
    """By two cards: about what the drawer gains by keeping the first and not the second."""
    drawer = estimate_win_chances(game, view, pairs, samples, seed, soft=True)[:, :, view.drawer]
    return drawer - drawer.T


def affordable_samples(view: View, pairs: Bools, work: int) -> int:
    """Count the samples of each pair that some work buys, in cards dealt. It is at least one."""
    work //= 1 if can_compile() else _PLAIN_SLOWDOWN
    each = view.deck_size + _WORK_TO_SCORE_A_HAND * len(view.players)
    return max(1, work // (each * max(1, len(_list(pairs)))))


def _list(pairs: Bools) -> Ints:
    return np.ascontiguousarray(np.argwhere(np.triu(pairs | pairs.T)))


def _soft_weights(unseen: int) -> Floats:
    """Blur the result by far less than the later cards do. The thin tail breaks ties by points."""
    gaps = np.arange(_GAPS)
    blur = 0.1 + 0.25 * sqrt(unseen - 3)
    weights: Floats = exp(-1 / blur) ** gaps + 1e-4 / (1 + gaps)
    return weights


@kernel()
def _play_pairs(
    positions: Structs,
    dice: Structs,
    cards: Ints,
    pairs: Ints,
    samples: int,
    weights: Floats,
    wins: Floats,
) -> None:
    """Score both ways of sharing each pair on the same later cards, so that luck cancels."""
    end: Position = positions[1]
    for index in range(len(pairs)):
        _move_to(cards, 0, pairs[index, 0])
        _move_to(cards, 1, pairs[index, 1])
        for _ in range(samples):
            positions[1] = positions[0]
            _deal_the_rest(end, cards, dice[0])
            for way in range(2):
                kept, given = cards[way], cards[1 - way]
                _share_pair(end, kept, given, 1)
                score_game(end)
                _add_result(end, weights, wins[kept, given])
                _share_pair(end, kept, given, -1)


@rule
def _move_to(cards: Ints, place: int, card: int) -> None:
    for index in range(place, len(cards)):
        if cards[index] == card:
            cards[index], cards[place] = cards[place], card
            return


@rule
def _deal_the_rest(position: Position, cards: Ints, dice: Dice) -> None:
    """Shuffle all but the first two cards, and hand them round from the next drawer on."""
    seat = position.turn.neighbour
    for place in range(2, len(cards) - 1):
        pick = place + roll(dice, len(cards) - place)
        cards[place], cards[pick] = cards[pick], cards[place]
        if place % 2 == 1:
            seat = neighbour_of(position, seat)
        position.seats[seat].cards[cards[place]] += 1
    position.last_card = cards[len(cards) - 1]


@rule
def _share_pair(position: Position, kept: int, given: int, copies: int) -> None:
    position.seats[position.turn.drawer].cards[kept] += copies
    position.seats[position.turn.neighbour].cards[given] += copies


@rule
def _add_result(position: Position, weights: Floats, wins: Floats) -> None:
    best = position.scores[0]
    for seat in range(position.players):
        best = max(best, position.scores[seat])
    total = 0.0
    for seat in range(position.players):
        total += weights[min(best - position.scores[seat], _GAPS - 1)]
    for seat in range(position.players):
        wins[seat] += weights[min(best - position.scores[seat], _GAPS - 1)] / total
