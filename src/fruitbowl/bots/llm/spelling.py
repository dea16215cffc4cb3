"""Matching a short text to one of a game's moves, however it is spelled."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

Words = tuple[str, ...]

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
_SPELLINGS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_SPELLINGS |= {"1st": "first", "2nd": "second", "an": "a"}
_FILLERS = frozenset(
    ["a", "the", "my", "and", "from", "of", "it", "card", "deck", "player", "seat", "point"]
)
# Any other sign, such as "?" or "/", counts as a word, so that a hedged answer matches no move.
_WORD = re.compile(r"\d+(?:st|nd)?|[^\W\d_]+|[^\w\s,.!:()\[\]【】'’–-]")


def words_of(text: str) -> Words:
    """The words of a lower-case text that tell moves apart, in the singular and with digits."""
    found = (word.removesuffix("s") if word[3:] else word for word in _WORD.findall(text))
    words = [_SPELLINGS.get(word, word) for word in found]
    counted = (
        "1" if word == "a" and after not in _FILLERS else word
        for word, after in zip(words, [*words[1:], "a"], strict=False)
    )
    return tuple(word for word in counted if word not in _FILLERS)


class MoveSpellings:
    """All of a game's moves, legal or not, so that an illegal one is not read as a legal one."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._whole: dict[Words, list[str]] = defaultdict(list)
        self._without_verb: dict[Words, list[str]] = defaultdict(list)
        for action, move in game.move_names.items():
            if action < game.decisions:
                self._whole[words_of(move)].append(move)
                self._without_verb[words_of(move)[1:]].append(move)

    def move_in(self, text: str, legal: Sequence[str]) -> str | None:
        """The move that the text is, with nothing before or after it."""
        if text.strip(" .") in legal:
            return text.strip(" .")
        respelled = re.sub(r"\b\w+(?:-\w+)+", lambda card: self._game.respell(card[0]), text)
        words = words_of(respelled)
        found = self._whole.get(words, [])
        if words and not found and len({move.split()[0] for move in legal}) == 1:
            found = self._without_verb.get(words, [])
        return found[0] if len(found) == 1 else None


@lru_cache(maxsize=128)
def spellings_of(game: "Game") -> MoveSpellings:
    return MoveSpellings(game)


def mentioned(text: str, moves: Sequence[str]) -> list[str]:
    """Those of the moves that stand anywhere in a lower-case text."""
    words = f" {' '.join(words_of(text))} "
    return [move for move in moves if f" {' '.join(words_of(move))} " in words]
