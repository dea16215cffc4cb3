"""How Fruit Passion is scored. `copies` is what a player holds of each card."""

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.position import NO_CARD, end_with_highest_score
from fruitbowl.engine.structs import Array

from .position import Box, Position


@rule
def score_game(position: Position) -> None:
    for seat in range(position.players):
        position.scores[seat] = score(position.box, position.seats[seat].copies)
    end_with_highest_score(position)


@rule
def score(box: Box, copies: Array[int]) -> int:
    points = genius_points(box, copies)
    for fruit in range(box.fruits):
        points += fruit_points(box, copies, fruit)
    return points


@rule
def duplicate(box: Box, copies: Array[int], fruit: int) -> int:
    """The first card that spoils a pile, even from beyond its run, or NO_CARD."""
    if not box.duplicates_forgiven:
        for card in range(box.first_card[fruit], box.first_card[fruit + 1]):
            if copies[card] > 1:
                return card
    return NO_CARD


@rule
def scoring_run(box: Box, copies: Array[int], fruit: int) -> int:
    """How far a pile counts up from 1 without a gap; 0 if it is spoiled."""
    if duplicate(box, copies, fruit) != NO_CARD:
        return 0
    first, length = box.first_card[fruit], 0
    while first + length < box.first_card[fruit + 1] and copies[first + length] > 0:
        length += 1
    return length


@rule
def fruit_points(box: Box, copies: Array[int], fruit: int) -> int:
    length = scoring_run(box, copies, fruit)
    return box.points[box.first_card[fruit] + length - 1] if length > 0 else 0


@rule
def genius_run(box: Box, copies: Array[int]) -> int:
    """How many genius cards in a row, from the first, lie inside their fruits' scoring runs."""
    for length in range(box.genius_length):
        card = box.genius_cards[length]
        fruit = box.fruit_of[card]
        if card - box.first_card[fruit] >= scoring_run(box, copies, fruit):
            return length
    return box.genius_length


@rule
def genius_points(box: Box, copies: Array[int]) -> int:
    length = genius_run(box, copies)
    return box.genius_points[length - 1] if length > 0 else 0
