"""An edition's cards, one row each."""

from typing import NamedTuple

from fruitbowl.engine.phrases import Phrase, listed, phrase

from .cards import CANTALOUPE, CRAZY_COCONUT
from .edition import VALUES, Edition
from .words import fruit_name


class Row(NamedTuple):
    id: str
    words: Phrase
    copies: int


def rows_of(edition: Edition) -> dict[int, Row]:
    """By card number."""
    rows: dict[int, Row] = {}
    for fruit, counts in edition.fruits.items():
        for value, copies in zip(VALUES, counts, strict=True):
            words = Phrase("%(fruit)s %(number)s", {"fruit": fruit_name(fruit), "number": value})
            rows[len(rows)] = Row(f"{fruit}-{value}", words, copies)
    rows[CRAZY_COCONUT] = Row("crazy-coconut", phrase("Crazy Coconut"), edition.crazy_coconuts)
    for number, (fruits, copies) in enumerate(edition.penalty_cards.items(), CANTALOUPE):
        words = phrase("Cantaloupe (%(fruits)s)", fruits=listed([*map(fruit_name, fruits)]))
        rows[number] = Row("-".join(("cantaloupe", *fruits)), words, copies)
    return rows
