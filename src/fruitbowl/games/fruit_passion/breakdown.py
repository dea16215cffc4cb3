"""A Fruit Passion score, pile by pile."""

from collections.abc import Iterator

from fruitbowl.engine.facts import ScoreLine
from fruitbowl.engine.position import NO_CARD

from . import scoring
from .position import Position


def breakdown(cards: dict[int, str], position: Position, seat: int) -> Iterator[ScoreLine]:
    """A line's `count` is the run's length; it is `about` the doubled or missing card."""
    box, copies = position.box, position.seats[seat].copies
    for fruit in range(box.fruits):
        suit = range(box.first_card[fruit], box.first_card[fruit + 1])
        pile = tuple(cards[card] for card in suit for _ in range(copies[card]))
        if not pile:
            continue
        run, points = (f(box, copies, fruit) for f in (scoring.scoring_run, scoring.fruit_points))
        if (doubled := scoring.duplicate(box, copies, fruit)) != NO_CARD:
            yield ScoreLine("duplicate", points, pile, run, cards[doubled])
        elif run < len(set(pile)):
            yield ScoreLine("gap", points, pile, run, cards[suit[run]])
        else:
            yield ScoreLine("run", points, pile, run)
    if box.genius_length:
        run = scoring.genius_run(box, copies)
        starred = tuple(cards[card] for card in box.genius_cards[: box.genius_length])
        missing = starred[run] if run < len(starred) else None
        yield ScoreLine("genius", scoring.genius_points(box, copies), starred[:run], run, missing)
