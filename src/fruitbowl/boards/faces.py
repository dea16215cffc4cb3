"""What is printed on a card. Each game says which pictures; this module lays them out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from fruitbowl.engine.text.phrases import Phrase

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

# These fruits have a picture in art.svg. An edition may also name others.
_DRAWN = frozenset(
    {
        *("apple", "avocado", "banana", "cherry", "chili", "coconut", "fig"),
        *("grape", "mango", "papaya", "passion", "pear", "pineapple", "pomegranate", "strawberry"),
    }
)
# Pictures stand in rows of these lengths, so that a player can see their number at a glance.
_ROWS = {1: [1], 2: [2], 3: [1, 2], 4: [2, 2], 5: [2, 1, 2], 6: [3, 3], 7: [2, 3, 2], 8: [3, 2, 3]}
_ROWS |= {9: [3, 3, 3], 10: [3, 4, 3], 11: [4, 3, 4], 12: [4, 4, 4]}
_SIZES = {1: 82, 2: 51, 3: 44, 4: 43, 5: 34, 6: 30, 7: 29, 8: 28, 9: 28}


class Picture(NamedTuple):
    """A symbol of art.svg. An invented fruit is told apart by its letters and its tone."""

    symbol: str
    tone: str
    letters: str = ""


@dataclass(frozen=True, eq=False)
class Fruit:
    picture: Picture
    name: Phrase


class PlacedPicture(NamedTuple):
    """A picture's square on a card that measures 100 by 140."""

    picture: Picture
    x: int
    y: int
    size: int


class Face(NamedTuple):
    """A whole card. It needs a `label` only if its game has no name for it."""

    tone: str
    spots: tuple[PlacedPicture, ...]
    corner: str = ""
    starred: bool = False
    shelf: int = 0  # From this height down, pictures are drawn on a pale background.
    label: Phrase | None = None


def builtin_picture(symbol: str) -> Picture:
    """A picture that art.svg is known to have."""
    return Picture(symbol, symbol)


@lru_cache(maxsize=128)
def fruits_of(game: "Game", name_of: Callable[[str], Phrase]) -> dict[str, Fruit]:
    """The fruits that a game's edition lists."""
    pictures = pictures_by_fruit(list(game.edition.fruits))
    return {fruit: Fruit(picture, name_of(fruit)) for fruit, picture in pictures.items()}


def pictures_by_fruit(fruits: Sequence[str]) -> dict[str, Picture]:
    invented = _invented(fruits)
    return {
        fruit: builtin_picture(fruit) if fruit in _DRAWN else invented[fruit] for fruit in invented
    }


def face_with_count(picture: Picture, count: int, corner: str = "") -> Face:
    """A card with `count` of one picture: under the figure in its corner, or else in the middle."""
    rise = 0 if corner else 19
    spots = (PlacedPicture(picture, x, y - rise, size) for x, y, size in _places(count))
    return Face(picture.tone, tuple(spots), corner)


def _places(count: int) -> list[tuple[int, int, int]]:
    size = _SIZES.get(count, 23)
    if count == 2:
        return [(7, 44, size), (42, 82, size)]
    rows = _ROWS[count]
    across = 52 if count == 5 else min(size, (88 - size) / max(max(rows) - 1, 1))
    down = min(size + 6, (88 - size) / max(len(rows) - 1, 1))
    return [
        (
            round(50 - size / 2 + across * (column - (width - 1) / 2)),
            round(89 - size / 2 + down * (row - (len(rows) - 1) / 2)),
            size,
        )
        for row, width in enumerate(rows)
        for column in range(width)
    ]


def _invented(fruits: Sequence[str]) -> dict[str, Picture]:
    """Gives each fruit two letters that no other has: kiwi and kiwano become Ki and Kw."""
    pictures: dict[str, Picture] = {}
    for position, fruit in enumerate(fruits):
        taken = {picture.letters for picture in pictures.values()}
        seconds = [*filter(str.isalpha, fruit[1:]), str(position + 1)]
        letters = next(
            mark for second in seconds if (mark := fruit[:1].upper() + second) not in taken
        )
        pictures[fruit] = Picture("any-fruit", f"invented-{position % 8}", letters)
    return pictures
