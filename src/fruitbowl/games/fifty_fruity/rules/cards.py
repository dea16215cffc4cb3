"""The 19 cards and the 26 statements, which are the same in every edition."""

from enum import IntEnum
from typing import Any, NamedTuple, Self

from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase


class CardFacts(NamedTuple):
    words: Phrase  # In English, the card's name is also its most exact statement.
    picture: str  # This names a symbol in the board's art.
    worth: float  # This is roughly the points that the card brings to an empty hand.
    colour: str = "magenta"  # Only the terminal uses this colour.
    shown: int = 1  # The card shows its picture this many times.


def _yellow(n: int) -> CardFacts:
    words = plural_phrase("%(n)s yellow banana", "%(n)s yellow bananas", n)
    return CardFacts(words, "banana", float(n), colour="yellow", shown=n)


def _green(n: int) -> CardFacts:
    words = plural_phrase("%(n)s green banana", "%(n)s green bananas", n)
    return CardFacts(words, "green-banana", 0.0, colour="green", shown=n)


class Card(IntEnum):
    """One `row` a card. Its place here is its number in actions and tensors, so keep the order."""

    row: CardFacts

    def __new__(cls, *fields: Any) -> Self:
        card = int.__new__(cls, len(cls.__members__))
        card._value_, card.row = int(card), CardFacts(*fields)
        return card

    YELLOW_1, YELLOW_2, YELLOW_3, YELLOW_4, YELLOW_5, YELLOW_6, YELLOW_7 = map(_yellow, range(1, 8))
    GREEN_1, GREEN_2, GREEN_3, GREEN_4, GREEN_5 = map(_green, range(1, 6))
    COCONUT = CardFacts(phrase("1 coconut"), "coconut", 3.5)
    DOUBLE_COCONUT = CardFacts(phrase("2 coconuts"), "coconut", 6.5, shown=2)
    MANGO = CardFacts(phrase("1 mango"), "mango", 0.5)
    CHILI = CardFacts(phrase("1 chili"), "chili", 2.5, colour="red")
    CAMERA = CardFacts(phrase("1 camera"), "camera", 2.25)
    BOMB = CardFacts(phrase("1 bomb"), "bomb", -1.0, colour="red")
    CACTUS = CardFacts(phrase("1 cactus"), "cactus", -2.0, colour="red")


ROWS = {card.name.lower().replace("_", "-"): card.row for card in Card}
"""By the id that moves, views and editions use."""
CARDS = tuple(ROWS)
KINDS = len(CARDS)
YELLOWS = {card: row.shown for card, row in ROWS.items() if row.picture == "banana"}
GREENS = {card: row.shown for card, row in ROWS.items() if row.picture == "green-banana"}
MOST_YELLOW, MOST_GREEN = len(YELLOWS), len(GREENS)

_MEANINGS = {
    plural_phrase("%(n)s banana", "%(n)s bananas", n): [
        c for c, m in (YELLOWS | GREENS).items() if m == n
    ]
    for n in YELLOWS.values()
} | {row.words: [card] for card, row in ROWS.items()}

STATEMENT_WORDS = {str(words): words for words in _MEANINGS}
STATEMENTS = tuple(STATEMENT_WORDS)
N_STATEMENTS = len(STATEMENTS)
DESCRIBES = {str(words): frozenset(cards) for words, cards in _MEANINGS.items()}
"""Each statement, with the cards of which it is true."""
