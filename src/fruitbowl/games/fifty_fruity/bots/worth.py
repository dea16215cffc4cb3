"""What a card looks worth at a glance. Habits and tells are about this, not about exact odds."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from ..cards import DESCRIBES, GREENS, ROWS

_TO_AN_EMPTY_HAND = {card: row.worth for card, row in ROWS.items()}
_SECOND_CHILI = -6.0
_FURTHER_CHILI = -1.0
_BOMB_AMONG_COCONUTS = -3.0


def worths(hand: Sequence[str]) -> dict[str, float]:
    """Give the points that each card would roughly bring to a hand."""
    worth = dict(_TO_AN_EMPTY_HAND)
    greens = sorted((GREENS[card] for card in hand if card in GREENS), reverse=True)
    mangoes, chilies = hand.count("mango"), hand.count("chili")
    if mangoes > len(greens):
        worth.update(GREENS)
    elif mangoes < len(greens):
        worth["mango"] = greens[mangoes]
    if chilies:
        worth["chili"] = _SECOND_CHILI if chilies == 1 else _FURTHER_CHILI
    if "coconut" in hand or "double-coconut" in hand:
        worth["bomb"] = _BOMB_AMONG_COCONUTS
    return worth


def sounds_worth(statement: str, unseen: Mapping[str, int], worth: Mapping[str, float]) -> float:
    """Give a card's worth to one who believes what is said of it."""
    fitting = sorted(DESCRIBES[statement])
    left = {card: unseen[card] for card in fitting if unseen.get(card)}
    return mean_worth(left or dict.fromkeys(fitting, 1), worth)


def mean_worth(pile: Mapping[str, int], worth: Mapping[str, float]) -> float:
    return fmean([worth[card] for card in pile], list(pile.values()))
