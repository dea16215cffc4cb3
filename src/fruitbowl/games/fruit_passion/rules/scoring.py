"""How Fruit Passion is scored. `copies` is what a player holds of each card."""

from collections.abc import Iterator

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.compiler.structs import Array
from fruitbowl.engine.mechanics.position import NO_CARD, end_with_highest_score
from fruitbowl.engine.views import ScoreLine

from .position import Position, Settings


@rule
def score_game(position: Position) -> None:
    for seat in range(position.players):
        position.scores[seat] = score(position.settings, position.seats[seat].copies)
    end_with_highest_score(position)


@rule
def score(settings: Settings, copies: Array[int]) -> int:
    points = genius_points(settings, copies)
    for fruit in range(settings.fruits):
        points += fruit_points(settings, copies, fruit)
    return points


@rule
def duplicate(settings: Settings, copies: Array[int], fruit: int) -> int:
    """The first card that spoils a pile, even from beyond its run, or NO_CARD."""
    if not settings.duplicates_forgiven:
        for card in range(settings.first_card[fruit], settings.first_card[fruit + 1]):
            if copies[card] > 1:
                return card
    return NO_CARD


@rule
def scoring_run(settings: Settings, copies: Array[int], fruit: int) -> int:
    """How far a pile counts up from 1 without a gap; 0 if it is spoiled."""
    if duplicate(settings, copies, fruit) != NO_CARD:
        return 0
    first, length = settings.first_card[fruit], 0
    while first + length < settings.first_card[fruit + 1] and copies[first + length] > 0:
        length += 1
    return length


@rule
def fruit_points(settings: Settings, copies: Array[int], fruit: int) -> int:
    length = scoring_run(settings, copies, fruit)
    return settings.points[settings.first_card[fruit] + length - 1] if length > 0 else 0


@rule
def genius_run(settings: Settings, copies: Array[int]) -> int:
    """How many genius cards in a row, from the first, lie inside their fruits' scoring runs."""
    for length in range(settings.genius_length):
        card = settings.genius_cards[length]
        fruit = settings.fruit_of[card]
        if card - settings.first_card[fruit] >= scoring_run(settings, copies, fruit):
            return length
    return settings.genius_length


@rule
def genius_points(settings: Settings, copies: Array[int]) -> int:
    length = genius_run(settings, copies)
    return settings.genius_points[length - 1] if length > 0 else 0


def breakdown(cards: dict[int, str], position: Position, seat: int) -> Iterator[ScoreLine]:
    """A line's `count` is the run's length; it is `about` the doubled or missing card."""
    settings, copies = position.settings, position.seats[seat].copies
    for fruit in range(settings.fruits):
        suit = range(settings.first_card[fruit], settings.first_card[fruit + 1])
        pile = tuple(cards[card] for card in suit for _ in range(copies[card]))
        if not pile:
            continue
        run = scoring_run(settings, copies, fruit)
        points = fruit_points(settings, copies, fruit)
        if (doubled := duplicate(settings, copies, fruit)) != NO_CARD:
            yield ScoreLine("duplicate", points, pile, run, cards[doubled])
        elif run < len(set(pile)):
            yield ScoreLine("gap", points, pile, run, cards[suit[run]])
        else:
            yield ScoreLine("run", points, pile, run)
    if settings.genius_length:
        run = genius_run(settings, copies)
        starred = tuple(cards[card] for card in settings.genius_cards[: settings.genius_length])
        missing = starred[run] if run < len(starred) else None
        points = genius_points(settings, copies)
        yield ScoreLine("genius", points, starred[:run], run, missing)
