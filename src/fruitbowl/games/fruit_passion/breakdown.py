"""A Fruit Passion score, pile by pile."""

from collections.abc import Iterator

from fruitbowl.engine.facts import ScoreLine
from fruitbowl.engine.position import NO_CARD

from . import scoring
from .position import Position


def breakdown(cards: dict[int, str], position: Position, seat: int) -> Iterator[ScoreLine]:
    """A line's `count` is the run's length; it is `about` the doubled or missing card."""
    settings, copies = position.settings, position.seats[seat].copies
    for fruit in range(settings.fruits):
        suit = range(settings.first_card[fruit], settings.first_card[fruit + 1])
        pile = tuple(cards[card] for card in suit for _ in range(copies[card]))
        if not pile:
            continue
        run = scoring.scoring_run(settings, copies, fruit)
        points = scoring.fruit_points(settings, copies, fruit)
        if (doubled := scoring.duplicate(settings, copies, fruit)) != NO_CARD:
            yield ScoreLine("duplicate", points, pile, run, cards[doubled])
        elif run < len(set(pile)):
            yield ScoreLine("gap", points, pile, run, cards[suit[run]])
        else:
            yield ScoreLine("run", points, pile, run)
    if settings.genius_length:
        run = scoring.genius_run(settings, copies)
        starred = tuple(cards[card] for card in settings.genius_cards[: settings.genius_length])
        missing = starred[run] if run < len(starred) else None
        points = scoring.genius_points(settings, copies)
        yield ScoreLine("genius", points, starred[:run], run, missing)
