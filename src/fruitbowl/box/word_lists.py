"""The lists of words in a language's folder, which the score pad and the rules search share."""

from collections.abc import Mapping
from typing import Any

from fruitbowl.box.normalising import fold_text

WORDS_FILE = "words.toml"


def game_file(game: str) -> str:
    """Name the file that holds a language's words and example questions for one game."""
    return f"{game}.toml"


def split_list(text: str) -> list[str]:
    """Split "coco, Noix de coco" at its commas, into lower case."""
    return [" ".join(part.lower().split()) for part in text.split(",") if part.strip()]


def number_words(words: Mapping[str, Any]) -> dict[str, int]:
    """Give the numbers of a `words.toml` by their words, without accents."""
    table = words.get("numbers", {})
    return {fold_text(it): int(number) for number in table for it in split_list(table[number])}
