"""Cuts a sentence about a game into terms, with one meaning for many ways to say a thing."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import snowballstemmer

from fruitbowl.box.normalising import fold_text
from fruitbowl.engine.text.language import in_language
from fruitbowl.games import find

Kind = Literal["meanings", "suits", "singles", "number", "small", "word"]

_NUMBERS = {
    "en": "one two three four five six seven eight nine ten",
    "fr": "- deux trois quatre cinq six sept huit neuf dix",  # "un" is mostly an article
}
_LARGE_NUMBERS = {"fifteen": 15, "quinze": 15, "hundred": 100, "cent": 100}


class Term(NamedTuple):
    kind: Kind
    name: str
    """A meaning, a suit, a card, a number in digits, or else the word's stem."""
    typed: str


@cache
def game_file(game: str, name: str) -> dict[str, Any]:
    """A game may do without the files that help the search."""
    path = find(game).data_folder / name
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


@cache
def languages() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("languages.toml").read_text("utf-8"))


@lru_cache(maxsize=20_000)
def stem(word: str, language: str) -> str:
    stemmer = snowballstemmer.stemmer(languages()["stemmers"][language])
    root: str = stemmer.stemWord(fold_text(word))
    if len(root) > 4 and root.endswith("os"):  # the stemmer keeps the plural of "coco"
        return root[:-1]
    # Without its accent, the stemmer leaves an ending on "piochée".
    return root.removesuffix("e") if len(root) > 4 else root


class Vocabulary:
    """`stems` holds words whose stems are known already, which saves the stemmer's time."""

    def __init__(self, game: str, language: str, stems: Mapping[str, str]) -> None:
        self.language, self._ready = language, stems
        shared, own = languages(), game_file(game, "vocabulary.toml")
        self.small_words = frozenset(shared["small_words"][language].split())
        self.pictured: bool = own.get("cards", {}).get("pictured", False)
        self._numbers = _LARGE_NUMBERS | {
            word: number for number, word in enumerate(_NUMBERS[language].split(), 1)
        }
        self.words: set[str] = set()
        self._spelled: dict[tuple[str, ...], tuple[Kind, str]] = {}
        self._learn("meanings", shared["meanings"])
        for kind in ("meanings", "suits", "singles"):
            self._learn(kind, own.get(kind, {}))
        # Of words with one stem, such as "melon" and "meloned", the shortest speaks for the rest.
        self._known = {
            tuple(map(self.stem, words)): self._spelled[words]
            for words in sorted(self._spelled, key=lambda words: -len("".join(words)))
        }
        self._longest = {stems[0]: len(stems) for stems in sorted(self._known, key=len)}

    def _learn(self, kind: Kind, table: dict[str, dict[str, str]]) -> None:
        for name, ways in table.items():
            for way in in_language(ways, self.language).split(", "):
                self._spelled[tuple(way.split())] = kind, name
                self.words.update(way.split())

    def stem(self, word: str) -> str:
        if word == "où":  # which is not "ou"
            return word
        return self._ready.get(word) or stem(word, self.language)

    def terms(self, words: list[str]) -> Iterator[Term]:
        """The longest known phrase wins."""
        stems, at = tuple(map(self.stem, words)), 0
        while at < len(words):
            for end in range(min(at + self._longest.get(stems[at], 0), len(words)), at, -1):
                if known := self._known.get(stems[at:end]):
                    known = self._spelled.get(tuple(map(fold_text, words[at:end])), known)
                    yield Term(*known, " ".join(words[at:end]))
                    at = end
                    break
            else:
                yield self._single(words[at], stems[at])
                at += 1

    def _single(self, word: str, root: str) -> Term:
        if word.isdecimal() or word in self._numbers:
            return Term("number", str(self._numbers.get(word) or int(word)), word)
        return Term("small" if fold_text(word) in self.small_words else "word", root, word)
