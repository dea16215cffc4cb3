"""Putting cards into words."""

from collections.abc import Mapping

from ..rules.cards import CARDS, DESCRIBES

KEEP = ("keep first", "keep second")

_FITTING = {card: [s for s, cards in DESCRIBES.items() if card in cards] for card in CARDS}


def describe(card: str, colour: bool) -> str:
    """Give a statement that is true of a card. Only bananas have a colour to name."""
    return _FITTING[card][-1 if colour else 0]


def names_a_colour(statement: str) -> bool:
    return "yellow" in statement or "green" in statement


def could_be_true(statement: str, unseen: Mapping[str, int]) -> bool:
    return any(unseen.get(card) for card in DESCRIBES[statement])


def can_describe_same_card(first: str, second: str) -> bool:
    return not DESCRIBES[first].isdisjoint(DESCRIBES[second])


def say(first: str, second: str) -> str:
    return f"say {first}, {second}"
