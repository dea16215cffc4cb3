"""What is printed on the cards."""

from fruitbowl.boards.faces import Face, Picture, face_with_count, fruits_of
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import phrase

from ..words import fruit_name


def faces(game: Game) -> dict[str, Face]:
    return {card: _face(game, card) for card in game.card_numbers}


def fruit_of(card: str) -> str:
    return card.rpartition("-")[0]


def numbered_face(picture: Picture, number: int) -> Face:
    # An invented fruit is known by its letters, which only one large picture keeps readable.
    return face_with_count(picture, 1 if picture.letters else number, str(number))


def _face(game: Game, card: str) -> Face:
    fruit, _, number = card.rpartition("-")
    face = numbered_face(fruits_of(game, fruit_name)[fruit].picture, int(number))
    name = game.card_name(card)
    if game.options.genius and card in game.edition.genius.cards:
        return face._replace(starred=True, label=phrase("%(card)s, starred", card=name))
    return face._replace(label=name)
