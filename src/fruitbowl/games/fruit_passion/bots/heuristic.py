"""A heuristic for Fruit Passion with a perfect memory: what is a card worth, and to whom?"""

from typing import NamedTuple

from fruitbowl.bots import playouts
from fruitbowl.engine.compiler import implements, rule

from ..rules import play
from ..rules.position import KEEP, TAKE, Position


class Weights(NamedTuple):
    """Found by self-play, with benchmarks/tune.py."""

    availability: float = 2.56  # This scales the chance of getting an unseen copy later.
    draw: float = 0.92  # A draw is worth this many points.
    draw_late: float = 0.94  # A draw gains this much more as the decks run out.
    # The `deny` weights count for each point that the card would give the next player.
    deny_by_taking: float = 0.31
    deny_by_keeping: float = 0.31
    # This counts for each point that the next player loses when the top discard is covered.
    cover: float = 0.6
    keep: float = 0.62  # Keeping any card earns this bonus.
    genius: float = 0.61  # This counts for each genius point that may follow.
    last_discard: float = -0.76  # Taking the only discard turns up a card for the next player.


WEIGHTS = Weights()


@implements(playouts.rate_move, Position)
def rate_move(position: Position, action: int) -> float:
    return rate_with_weights(position, action, WEIGHTS)


@rule
def rate_with_weights(position: Position, action: int, weights: Weights) -> float:
    """Rate taking against drawing, and keeping against discarding, in points."""
    if action != TAKE and action != KEEP:
        return 0.0
    cards_left = play.cards_left(position)
    reach = weights.availability * cards_left / max(position.unseen_size * position.players, 1)
    top = play.top_discard(position)
    card = top if action == TAKE else position.drawn
    rating = expected_points_from_card(position, position.turn, card, reach, weights)
    # With no cards left or no opponent, taking a card costs no draw and denies nobody.
    if cards_left == 0 or position.players == 1:
        return rating
    if action == TAKE:
        rating -= weights.draw + weights.draw_late * position.players / cards_left
        rating += weights.last_discard * (position.discard_size == 1)
    else:
        rating += weights.keep
    following = (position.turn + 1) % position.players
    deny = weights.deny_by_taking if action == TAKE else weights.deny_by_keeping
    denied = deny * max(expected_points_from_card(position, following, card, reach, weights), 0)
    if action == KEEP:
        denied -= weights.cover * max(
            expected_points_from_card(position, following, top, reach, weights), 0
        )
    return rating + denied / (position.players - 1)


@rule
def expected_points_from_card(
    position: Position, seat: int, card: int, reach: float, weights: Weights
) -> float:
    """Estimate the points that a card adds to a pile, counting the copies still to come."""
    settings, copies = position.settings, position.seats[seat].copies
    fruit = settings.fruit_of[card]
    without = with_it = 0.0
    # These are the chances that the run reaches the current number.
    run_without = run_with_it = 1.0
    reached = 0
    starred, bonus = _genius_prospect(position, seat, fruit, reach)
    for number in range(settings.first_card[fruit], settings.first_card[fruit + 1]):
        if copies[number] > 1 and not settings.duplicates_forgiven:
            return 0.0
        if copies[number] == 0:
            chance = _chance(position, number, reach)
            run_without *= chance
            run_with_it *= 1.0 if number == card else chance
        step = settings.points[number] - reached + weights.genius * bonus * (number == starred)
        reached = settings.points[number]
        without += run_without * step
        with_it += run_with_it * step
    spoils = copies[card] > 0 and not settings.duplicates_forgiven
    return -without if spoils else with_it - without


@rule
def _genius_prospect(position: Position, seat: int, fruit: int, reach: float) -> tuple[int, float]:
    """Find a fruit's first genius card, and the points that may hang on it."""
    settings, copies = position.settings, position.seats[seat].copies
    starred, bonus, run, reached = -1, 0.0, 1.0, 0
    for index in range(settings.genius_length):
        card = settings.genius_cards[index]
        if starred < 0 and settings.fruit_of[card] == fruit:
            starred = card
        elif copies[card] == 0:
            run *= _chance(position, card, reach)
        if starred >= 0:
            bonus += run * (settings.genius_points[index] - reached)
        reached = settings.genius_points[index]
    return starred, bonus


@rule
def _chance(position: Position, card: int, reach: float) -> float:
    """Estimate the chance of getting a card that the player lacks."""
    coming = reach * position.unseen[card]
    return coming / (1 + coming)
