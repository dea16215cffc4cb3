"""Statements in pictures, and which of them a speaker is offered first."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from fruitbowl.engine.text.phrases import Phrase

from ...bots.speech import could_be_true, describe, names_a_colour
from ...rules.cards import CARDS, DESCRIBES, GREENS, ROWS, YELLOWS
from ..words import statement_name

# These limits fit a phone. With the button that turns the page, the common statements take at most
# two rows, and the rare ones at most three.
_FEWEST_COMMON, _MOST_COMMON = 6, 13


@dataclass(frozen=True, eq=False)
class Claim:
    """A statement as it is shown: in words, and as a number beside a picture."""

    statement: str
    words: Phrase
    number: int
    symbol: str


class Choices(NamedTuple):
    """Everything that a card can be called."""

    common: tuple[Claim, ...]
    rare: tuple[Claim, ...]
    truths: tuple[Claim, ...]
    chosen: Claim | None


def _claim(statement: str) -> Claim:
    card = min(DESCRIBES[statement])
    vague = card in YELLOWS | GREENS and not names_a_colour(statement)
    symbol = "either-banana" if vague else ROWS[card].picture
    return Claim(statement, statement_name(statement), ROWS[card].shown, symbol)


CLAIMS = {statement: _claim(statement) for statement in DESCRIBES}
EXACT = {card: CLAIMS[describe(card, colour=True)] for card in CARDS}


def choices(
    card: str, deck: Mapping[str, int], *, truthful: bool, any_card: bool = True
) -> Choices:
    """The common ones are the card's own name and those of the deck's most numerous cards."""
    ranked = sorted(CARDS, key=lambda other: (other != card, -deck.get(other, 0)))
    likely = ranked[: min(max(len(deck), _FEWEST_COMMON), _MOST_COMMON)]
    allowed = [it for it in CLAIMS.values() if any_card or could_be_true(it.statement, deck)]
    common = tuple(claim for other, claim in EXACT.items() if other in likely and claim in allowed)
    return Choices(
        common,
        rare=tuple(claim for claim in allowed if claim not in common),
        truths=truths(card),
        chosen=EXACT[card] if truthful else None,
    )


def truths(card: str) -> tuple[Claim, ...]:
    return tuple(CLAIMS[statement] for statement, cards in DESCRIBES.items() if card in cards)
