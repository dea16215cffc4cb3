"""A rule of thumb for Fruit Passion with a perfect memory: what is a card worth, and to whom?"""

from typing import NamedTuple

from fruitbowl.bots import playouts
from fruitbowl.engine.compiler import implements, rule
from fruitbowl.games.fruit_passion.position import KEEP, TAKE, Position


class Weights(NamedTuple):
    """Found by self-play, with benchmarks/tune.py."""

    luck: float = 1.5  # how readily an unseen copy comes one's way
    draw: float = 1.0  # the points that a draw is worth
    draw_late: float = 0.0  # and more, as the decks run out
    deny_by_taking: float = 0.5  # for each point that the next player would gain
    deny_by_keeping: float = 0.7
    cover: float = 0.5  # the same, for burying the top discard
    keep: float = 0.2


WEIGHTS = Weights()


@implements(playouts.rate, Position)
def rate(position: Position, action: int) -> float:
    return weigh(position, action, WEIGHTS)


@rule
def weigh(position: Position, action: int, weights: Weights) -> float:
    """Rate taking against drawing, and keeping against discarding, in points."""
    if action != TAKE and action != KEEP:
        return 0.0
    cards_left = position.decks[0] + position.decks[1] + position.decks[2]
    reach = weights.luck * cards_left / max(position.unseen_size * position.players, 1)
    top = position.discards[position.discard_size - 1]
    card = top if action == TAKE else position.drawn
    rating = gain(position, position.turn, card, reach)
    if cards_left == 0:
        return rating
    if action == TAKE:
        rating -= weights.draw + weights.draw_late * position.players / cards_left
    else:
        rating += weights.keep
    if position.players > 1:
        following = (position.turn + 1) % position.players
        deny = weights.deny_by_taking if action == TAKE else weights.deny_by_keeping
        denied = deny * max(gain(position, following, card, reach), 0)
        if action == KEEP:
            denied -= weights.cover * max(gain(position, following, top, reach), 0)
        rating += denied / (position.players - 1)
    return rating


@rule
def gain(position: Position, seat: int, card: int, reach: float) -> float:
    """Estimate the points that a card adds to a pile, counting the copies still to come."""
    box, copies = position.box, position.seats[seat].copies
    fruit = box.fruit_of[card]
    without = with_it = 0.0
    run_without = run_with_it = 1.0  # the chance that the run gets this far
    reached = 0
    for number in range(box.first_card[fruit], box.first_card[fruit + 1]):
        if copies[number] > 1 and not box.duplicates_forgiven:
            return 0.0
        if copies[number] == 0:
            coming = reach * position.unseen[number]
            chance = coming / (1 + coming)
            run_without *= chance
            run_with_it *= 1.0 if number == card else chance
        step = box.points[number] - reached
        reached = box.points[number]
        without += run_without * step
        with_it += run_with_it * step
    spoils = copies[card] > 0 and not box.duplicates_forgiven
    return -without if spoils else with_it - without
