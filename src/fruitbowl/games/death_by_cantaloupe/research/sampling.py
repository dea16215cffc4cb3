"""Dealing the other players' cards anew, through a whole game of Death by Cantaloupe.

A round is the life of one draw pile. When it ends, the pile is empty, so counting tells which
cards the opponents hold together, and those stay in their hands until they are played. So we first
choose the hands at the end of each round, and then the deals that lead from one to the next.
"""

from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import product
from random import Random

from scipy import optimize, sparse

from fruitbowl.engine import internals
from fruitbowl.engine.game import State

from ..rules.legal_moves import card_played
from ..rules.position import BANK, DEAL, DRAW, Position

Hands = dict[int, Counter[int]]

_DECK = -1  # The draw pile is the only place besides a hand where an unseen card can be.


@dataclass
class _DrawPileRound:
    """What the seat knows of a round. Steps are indices into the game's actions."""

    # Each seat maps to the steps at which it was dealt a card.
    deals: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    # Each opponent maps to the card that it played at each step.
    plays: dict[int, dict[int, int]] = field(default_factory=lambda: defaultdict(dict))
    # These cards, sorted, are still unseen when the round ends.
    unseen: list[int] = field(default_factory=list)
    # Each opponent's hand, and the deck, maps to how many of the unseen cards it holds.
    room: dict[int, int] = field(default_factory=dict)

    def played(self, owner: int) -> Counter[int]:
        return Counter(self.plays[owner].values())

    def close(self, position: Position, others: list[int]) -> None:
        hands = {o: position.seats[o].hand[: position.seats[o].hand_size] for o in others}
        deck = [card for card, copies in enumerate(position.deck) for _ in range(copies)]
        self.unseen = sorted(sum(hands.values(), deck))
        self.room = {owner: len(hand) for owner, hand in hands.items()} | {_DECK: len(deck)}


def redeal(state: State, seat: int, rng: Random) -> list[int]:
    """Give the game's actions with other deals to the opponents, who still hold what they play."""
    others = [other for other in range(state.game.players) if other != seat]
    rounds = _read_rounds(state, others)
    hands: list[Hands] = [{owner: Counter() for owner in others}]
    if len(others) == 1:
        hands += [{others[0]: Counter(past.unseen)} for past in rounds[:-1]]
    elif len(rounds) > 1:
        hands += _share_out(rounds, others, rng)[:-1]
    hands.append(_fill_hands(hands[-1], rounds[-1], rng))
    actions = list(internals.actions(state))
    for known, before, after in zip(rounds, hands, hands[1:], strict=False):
        for owner in others:
            for step, card in _deal(known, owner, before[owner], after[owner], rng).items():
                actions[step] = DEAL + card
    return actions


def _read_rounds(state: State, others: list[int]) -> list[_DrawPileRound]:
    replay = state.game.new(deal=False)
    position: Position = internals.position(replay)
    rounds = [_DrawPileRound()]
    for step, action in enumerate(internals.actions(state)):
        if action == DRAW and position.deck_size == 0:
            rounds[-1].close(position, others)
            rounds.append(_DrawPileRound())
        elif action >= DEAL:
            rounds[-1].deals[position.turn].append(step)
        elif action >= BANK and position.turn in others:
            rounds[-1].plays[position.turn][step] = card_played(action)
        replay.play(action)
    rounds[-1].close(position, others)
    return rounds


def _share_out(rounds: list[_DrawPileRound], others: list[int], rng: Random) -> list[Hands]:
    """Choose hands for the end of every round, where no card leaves a hand without being played.

    A choice for one round can rule out all choices for a much later one, so this is an integer
    programme: a variable for each card and place, with random costs to pick among the solutions.
    """
    choices = [
        (number, index, place)
        for number, known in enumerate(rounds)
        for index, place in product(range(len(known.unseen)), known.room)
    ]
    terms: dict[object, dict[int, int]] = defaultdict(dict)
    bounds: dict[object, tuple[float, float]] = {}
    for column, (number, index, place) in enumerate(choices):
        card, room = rounds[number].unseen[index], rounds[number].room[place]
        for row, total in (("one place", number, index), 1), (("room", number, place), room):
            terms[row][column], bounds[row] = 1, (total, total)
        if place != _DECK:
            terms["left hand", number, place, card][column] = -1
            if number + 1 < len(rounds):
                row_after = "left hand", number + 1, place, card
                terms[row_after][column] = 1
                bounds[row_after] = -float("inf"), rounds[number + 1].played(place)[card]
    matrix = sparse.dok_array((len(bounds), len(choices)))
    for line, name in enumerate(bounds):
        for column, factor in terms[name].items():
            matrix[line, column] = factor
    solution = optimize.milp(
        [rng.random() for _ in choices],
        integrality=1,
        bounds=(0, 1),
        constraints=(matrix, *zip(*bounds.values(), strict=True)),
    )
    hands: list[Hands] = [{owner: Counter() for owner in others} for _ in rounds]
    for (number, index, place), chosen in zip(choices, solution.x, strict=True):
        if chosen > 0.5 and place != _DECK:
            hands[number][place][rounds[number].unseen[index]] += 1
    return hands


def _fill_hands(before: Hands, known: _DrawPileRound, rng: Random) -> Hands:
    """Each hand keeps what it has not played since the last round, and the rest is pure chance."""
    hands = {owner: hand - known.played(owner) for owner, hand in before.items()}
    loose = list((Counter(known.unseen) - sum(hands.values(), Counter[int]())).elements())
    rng.shuffle(loose)
    for owner, hand in hands.items():
        hand.update([loose.pop() for _ in range(known.room[owner] - hand.total())])
    return hands


def _deal(
    known: _DrawPileRound, owner: int, before: Counter[int], after: Counter[int], rng: Random
) -> dict[int, int]:
    """Give each of a player's deals its card, so that every card comes before it is played."""
    to_come = after + known.played(owner) - before
    held, free, dealt = before.copy(), list(known.deals[owner]), {}
    for step, card in known.plays[owner].items():
        if held[card] > 0:
            held[card] -= 1
        else:
            dealt[free.pop(rng.randrange(bisect(free, step)))] = card
            to_come[card] -= 1
    rest = sorted(to_come.elements())
    rng.shuffle(rest)
    return dealt | dict(zip(free, rest, strict=True))
