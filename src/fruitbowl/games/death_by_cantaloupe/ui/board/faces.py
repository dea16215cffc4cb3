"""What is printed on the cards."""

from fruitbowl.boards.faces import (
    Face,
    Picture,
    PlacedPicture,
    builtin_picture,
    face_with_count,
    fruits_of,
)
from fruitbowl.engine.game import Game

from ...rules.cards import CANTALOUPE, CRAZY_COCONUT
from ..words import fruit_name


def faces(game: Game) -> dict[str, Face]:
    return {card: _face(game, card) for card in game.card_numbers}


def _face(game: Game, card: str) -> Face:
    fruits, number = fruits_of(game, fruit_name), game.card_numbers[card]
    if number == CRAZY_COCONUT:
        return face_with_count(builtin_picture(card), 1)
    if number < CANTALOUPE:
        fruit, _, value = card.rpartition("-")
        return face_with_count(fruits[fruit].picture, 1, value)
    demands = list(game.edition.penalty_cards)[number - CANTALOUPE]
    return penalty_face([fruits[fruit].picture for fruit in demands])


def penalty_face(demands: list[Picture]) -> Face:
    """The demands are as large as the card allows, since a hand's cards are small."""
    across = 2 if len(demands) <= 4 else 3
    rows = [demands[start : start + across] for start in range(0, len(demands), across)]
    size = 42 if len(rows) == 1 else 38 if across == 2 else 29
    melon = 76 if len(rows) == 1 else 122 - 2 * size
    spots = [PlacedPicture(builtin_picture("cantaloupe"), 50 - melon // 2, 9, melon)]
    for number, row in enumerate(rows):
        y = 111 - size // 2 if len(rows) == 1 else 134 - (2 - number) * size
        for column, picture in enumerate(row):
            x = 50 - size * len(row) // 2 + size * column
            spots.append(PlacedPicture(picture, x, y, size))
    return Face("penalty", tuple(spots), shelf=melon + 11)
