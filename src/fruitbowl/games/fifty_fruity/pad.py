"""Fifty Fruity on the score pad."""

from collections import Counter
from typing import TYPE_CHECKING

from fruitbowl.boards.pad import Contents, Doubt
from fruitbowl.engine.phrases import phrase

from .cards import CARDS, Card

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_SUITS = {
    ("yellow",): "yellow, yellow banana, super banana, jaune, banane jaune, super banane, y, j",
    ("green",): "green, green banana, vert, banane verte, g, v",
    ("yellow", "green"): "banana, banane",
}
_SINGLES = {
    "coconut": "coconut, coco, noix de coco",
    "double-coconut": "double coconut, double coco, double noix de coco, noix de coco double",
    "mango": "mango, mangue",
    "chili": "chili, chilli, pepper, chili pepper, chilli pepper, piment",
    "camera": "camera, appareil photo, appareil, photo",
    "bomb": "bomb, bombe",
    "cactus": "cactus, cacti, cactuses",
}


def contents(game: "Game") -> Contents:
    whole_deck = game.edition.deck_for(game.listing.players[-1])
    rows = CARDS[: Card.GREEN_1], CARDS[Card.GREEN_1 : Card.COCONUT], CARDS[Card.COCONUT :]
    return Contents(
        copies=whole_deck + Counter(game.edition.modules),
        rows=[list(row) for row in rows],
        suits={name: suits for suits, names in _SUITS.items() for name in names.split(", ")},
        example=phrase("yellow 3 5, coconut"),
        singles={name: card for card, names in _SINGLES.items() for name in names.split(", ")},
        doubts={"coconut": Doubt("double-coconut", frozenset({"bomb", "camera"}))},
        has_last_card=True,
        scoring_options=("bomb",),
    )
