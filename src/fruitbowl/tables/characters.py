"""The fruits that stand for players. Nobody at a table has another's, while there are enough."""

from collections.abc import Iterable

from fruitbowl.engine.errors import UserError, quoted

CHARACTERS = (
    "strawberry", "pear", "cherry", "grape", "apple", "banana",
    "pineapple", "avocado", "fig", "mango", "coconut", "pomegranate",
)  # fmt: skip


def free_character(taken: Iterable[str], wish: str = "", start: int = 0) -> str:
    """The one wished for, or else the first free one from `start` on."""
    start = CHARACTERS.index(wish) if wish else start % len(CHARACTERS)
    order, used = CHARACTERS[start:] + CHARACTERS[:start], set(taken)
    return next((character for character in order if character not in used), order[0])


def check_character(character: str) -> None:
    if character not in CHARACTERS:
        raise UserError("bad-character", f"There is no character {quoted(character)}.")
