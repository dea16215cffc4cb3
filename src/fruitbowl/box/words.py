"""Normalises what people type, so that words compare equal however they were spelled."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

import snowballstemmer

from fruitbowl.box.rulebook import rulebook

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def fold_text(text: str) -> str:
    """Lower case without accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_of(text: str) -> list[str]:
    """Folded words and numbers, without the punctuation between them."""
    return re.findall(r"[^\W\d_]+|\d+", fold_text(text))


class Tokenizer:
    """Turns sentences of one language into search terms. FTS5 itself stems English only."""

    def __init__(self, stemmer: str, stop_words: str, vague: str, synonyms: list[str]) -> None:
        self._stemmer = stemmer
        self._usual = {word: line.split(",")[0] for line in synonyms for word in line.split(", ")}
        longest_first = sorted(self._usual, key=len, reverse=True)
        self._synonym = re.compile(rf"\b(?:{'|'.join(longest_first)})\b")
        self.stop_words = frozenset(stop_words.split())
        self.vague_terms = frozenset(self.terms(vague))

    def terms(self, text: str) -> list[str]:
        """The stems of the words that carry meaning."""
        plain = self._synonym.sub(lambda entry: self._usual[entry[0]], " ".join(words_of(text)))
        words = [word for word in plain.split() if word not in self.stop_words]
        stems = snowballstemmer.stemmer(self._stemmer).stemWords(words)
        # Without its accent, the stemmer leaves an ending on "piochée".
        return [stem.removesuffix("e") if len(stem) > 4 else stem for stem in stems]


@cache
def tokenizer(game: str, language: str) -> Tokenizer:
    entry = tomllib.loads(Path(__file__).with_name("languages.toml").read_text("utf-8"))[language]
    entry["synonyms"] += rulebook(game, language).synonyms
    return Tokenizer(**entry)
