"""Fifty Fruity on the score pad."""

from collections import Counter
from typing import TYPE_CHECKING

from fruitbowl.boards.pad import Contents, Doubt
from fruitbowl.engine.phrases import phrase

from .cards import CARDS, GREENS, ROWS, YELLOWS, Card

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_SUITS = {
    ("yellow",): "yellow, yellow banana, super banana, jaune, banane jaune, super banane, y, j",
    ("green",): "green, green banana, vert, banane verte, g, v",
    ("yellow", "green"): "banana, banane",
}
_SINGLES = {name: card for card, row in ROWS.items() for name in row.aliases.split(", ") if name}


def contents(game: "Game") -> Contents:
    whole_deck = game.edition.deck_for(game.listing.players[-1])
    return Contents(
        copies=whole_deck + Counter(game.edition.modules),
        rows=[list(YELLOWS), list(GREENS), list(CARDS[Card.COCONUT :])],
        suits={name: suits for suits, names in _SUITS.items() for name in names.split(", ")},
        example=phrase("yellow 3 5, coconut"),
        singles=_SINGLES,
        doubts={"coconut": Doubt("double-coconut", frozenset({"bomb", "camera"}))},
        has_last_card=True,
        scoring_options=("bomb",),
    )
