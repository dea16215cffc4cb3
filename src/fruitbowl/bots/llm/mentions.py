"""Finding a game's moves in a sentence, however it spells them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
_SPELLINGS = {word: str(number) for number, word in enumerate(_NUMBERS.split())} | {
    "1st": "first", "2nd": "second", "an": "a", "/": "or", "|": "or", "cannot": "not",
}  # fmt: skip
_WORD = re.compile(r"\d+(?:st|nd)?|[^\W\d_]+|[,;(/|]|[.!?\n]")
_STOPS, _PAUSES = frozenset(".!?\n"), frozenset(",;(")


def words_of(text: str) -> list[str]:
    """Lower-case text as words and stops, with numbers as digits and no plurals."""
    words = _WORD.findall(re.sub(r"n['’]t\b", " not", text))
    return [_SPELLINGS.get(word, word.removesuffix("s") if word[3:] else word) for word in words]


_FILLERS = frozenset(words_of(", a the my and from of card deck player seat points fruit"))
_DOUBTS = frozenset(words_of("not never avoid than instead if unless whether"))
_FRESH_STARTS = _STOPS | _PAUSES | {"so", "but"}
_AFTER_A_VERB = _FRESH_STARTS | {
    *words_of("it this that top drawn now here with is or as because since")
}


class Mention(NamedTuple):
    move: str
    hedged: bool  # as in "draw left or right"
    alone: bool  # the text says nothing else


@dataclass
class _Node:
    move: str | None = None
    after: "dict[str, _Node]" = field(default_factory=dict)


class Vocabulary:
    """Every move of a game, legal or not, so that the start of one is not taken for another."""

    def __init__(self, game: "Game") -> None:
        self._root = _Node()
        for action, move in game.move_names.items():
            if action < game.decisions:
                node = self._root
                for word in words_of(move.replace(",", "")):
                    node = node.after.setdefault(word, _Node())
                node.move = move
        self._card_words = {word for card in game.cards.values() for word in words_of(card)}

    def mentions(self, text: str) -> Iterator[Mention]:
        """The moves that a text names, except those that it only rejects or supposes."""
        words, start, doubted = words_of(text), 0, False
        first, last = _extent(words)
        while start < len(words):
            move, end = self._longest(words, start)
            if move is None:
                word = words[start]
                doubted = word in _DOUBTS or (doubted and word not in _FRESH_STARTS)
            elif not doubted:
                hedged = "or" in words[end : end + (4 if "," in words[end : end + 1] else 1)]
                yield Mention(move, hedged, alone=start <= first and end > last)
            start = end

    def _longest(self, words: Sequence[str], start: int) -> tuple[str | None, int]:
        """The move that starts here, if any, and where to read on."""
        node, move, end = self._root, None, start
        for at in range(start, len(words)):
            word = words[at]
            if word == "a" and "1" in node.after and _FILLERS.isdisjoint(words[at + 1 : at + 2]):
                word = "1"
            if word in node.after:
                node = node.after[word]
                if node.move:
                    move, end = node.move, at + 1
            elif node is self._root or word not in _FILLERS:
                break
        return (move, end) if move and self._is_whole(words, start, end) else (None, start + 1)

    def _is_whole(self, words: Sequence[str], start: int, end: int) -> bool:
        """Neither "keep in mind" nor the start of a longer card's name is a move."""
        if end - start > 1:
            named = [
                word in self._card_words and word.isalpha() for word in words[end - 1 : end + 1]
            ]
            return named != [True, True]
        then = next((it for it in words[end : end + 5] if it in _PAUSES or it not in _FILLERS), ".")
        return then in _AFTER_A_VERB or then in self._card_words or then in self._root.after


@lru_cache(maxsize=128)
def vocabulary(game: "Game") -> Vocabulary:
    return Vocabulary(game)


def gist(text: str) -> list[str]:
    """The words that carry meaning."""
    return [word for word in words_of(text) if word not in _FILLERS and word not in _STOPS]


def _extent(words: Sequence[str]) -> tuple[int, int]:
    """Where the words that carry meaning begin and end."""
    places = [at for at, word in enumerate(words) if word not in _FILLERS | _FRESH_STARTS]
    return (places[0], places[-1]) if places else (0, 0)
