"""How Fruit Passion's moves are written."""

from .position import DEAL, DISCARD, DRAW, KEEP, PASS, TAKE

DECK_NAMES = ("left", "middle", "right")


def name_moves(cards: dict[int, str]) -> dict[int, str]:
    return {
        TAKE: "take",
        **{DRAW + deck: f"draw {name}" for deck, name in enumerate(DECK_NAMES)},
        KEEP: "keep",
        DISCARD: "discard",
        PASS: "pass",
        **{DEAL + number: f"deal {card}" for number, card in cards.items()},
    }
