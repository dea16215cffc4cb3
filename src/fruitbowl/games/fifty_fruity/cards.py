"""The 19 cards and the 26 statements, which are the same in every edition."""

from enum import IntEnum


class Card(IntEnum):
    YELLOW_1, YELLOW_2, YELLOW_3, YELLOW_4, YELLOW_5, YELLOW_6, YELLOW_7 = range(7)
    GREEN_1, GREEN_2, GREEN_3, GREEN_4, GREEN_5 = range(7, 12)
    COCONUT, DOUBLE_COCONUT, MANGO, CHILI, CAMERA, BOMB, CACTUS = range(12, 19)


CARDS = tuple(card.name.lower().replace("_", "-") for card in Card)
KINDS = len(CARDS)
MOST_YELLOW = 7
MOST_GREEN = 5


def _bananas(number: int, *colours: str) -> tuple[str, frozenset[str]]:
    colour = f"{colours[0]} " if len(colours) == 1 else ""
    text = f"{number} {colour}banana{'s' if number > 1 else ''}"
    return text, frozenset(f"{colour}-{number}" for colour in colours).intersection(CARDS)


DESCRIBES: dict[str, frozenset[str]] = {
    **dict(_bananas(number, "yellow", "green") for number in range(1, MOST_YELLOW + 1)),
    **dict(_bananas(number, "yellow") for number in range(1, MOST_YELLOW + 1)),
    **dict(_bananas(number, "green") for number in range(1, MOST_GREEN + 1)),
    "1 coconut": frozenset({"coconut"}),
    "2 coconuts": frozenset({"double-coconut"}),
    **{f"1 {card}": frozenset({card}) for card in CARDS[Card.MANGO :]},
}
"""Each statement, with the cards of which it is true."""

STATEMENTS = tuple(DESCRIBES)
