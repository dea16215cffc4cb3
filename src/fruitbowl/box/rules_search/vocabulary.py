"""Cuts a question into terms, so that the many ways to say one thing get one name."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

import snowballstemmer

from fruitbowl.box.normalising import fold_text, words_of
from fruitbowl.box.rules_search.rulebook import rulebook_source
from fruitbowl.box.word_lists import WORDS_FILE, game_file, number_words, split_list
from fruitbowl.engine.text.language import language_data_with_fallback

Kind = Literal["meanings", "suits", "singles", "number", "small", "word"]


class Term(NamedTuple):
    kind: Kind
    name: str
    """A meaning, a suit, a card, a number in digits, or else the word's stem."""
    typed: str


@lru_cache(maxsize=20_000)
def _stem(word: str, stemmer: str) -> str:
    root: str = snowballstemmer.stemmer(stemmer).stemWord(word) if stemmer else word
    if len(root) > 4 and root.endswith("os"):  # The French stemmer keeps the plural of "coco".
        return root[:-1]
    # A stemmer leaves an ending on a word that has lost its accent, such as "piochee".
    return root.removesuffix("e") if len(root) > 4 else root


class Vocabulary:
    """What one language's files say about the words in questions on one game.

    `stems` holds words whose stems are known already, which saves the stemmer's time.
    """

    def __init__(self, game: str, language: str, stems: Mapping[str, str]) -> None:
        shared, own = (
            language_data_with_fallback(language, WORDS_FILE),
            language_data_with_fallback(language, game_file(game)),
        )
        search = shared["search"]
        self._known_stems = stems
        self._stemmer, self._longest_stem = search["stemmer"], search["longest_stem"]
        self._shortest_part = search["shortest_part"]
        self._exact_words = split_list(search["exact_words"])
        self._number_endings = split_list(shared["number_endings"])
        self._numbers = number_words(shared)
        self.plural_endings = tuple(split_list(fold_text(search["plural_endings"])))
        self.small_words = frozenset(map(fold_text, words_of(search["small_words"])))
        self.other_games = words_of(search["other_games"])
        self.pictured: bool = rulebook_source(game).get("cards", {}).get("pictured", False)
        self.roles = {
            way: role for role, ways in shared["grammar"].items() for way in split_list(ways)
        }
        """The part that a word plays in a list of cards, such as "of"."""
        self._phrases: dict[tuple[str, ...], tuple[Kind, str]] = {}
        self._learn("meanings", shared["meanings"])
        for kind in ("meanings", "suits", "singles"):
            self._learn(kind, own.get(kind, {}))
        self.words = {word for words in self._phrases for word in words}
        self.names = {name for _, name in self._phrases.values()}
        # Where words share a stem, as "melon" and "meloned" do, the stem means the shortest.
        self._stemmed_phrases = {
            tuple(map(self.stem, words)): self._phrases[words]
            for words in sorted(self._phrases, key=lambda words: -len("".join(words)))
        }
        self._longest_phrase = {it[0]: len(it) for it in sorted(self._stemmed_phrases, key=len)}
        self._listed_stems = {stem for stems in self._stemmed_phrases for stem in stems}

    def _learn(self, kind: Kind, table: Mapping[str, str]) -> None:
        for name, ways in table.items():
            for words in filter(None, map(words_of, split_list(ways))):
                self._phrases[tuple(map(self._fold, words))] = kind, name

    def _fold(self, word: str) -> str:
        return word if word in self._exact_words else fold_text(word)

    def stem(self, word: str) -> str:
        """Cut a word down to what its forms have in common."""
        if word in self._exact_words:
            return word
        if known := self._known_stems.get(word):
            return known
        return _stem(fold_text(word), self._stemmer)[: self._longest_stem or None]

    def parts(self, word: str) -> list[str]:
        """Find the listed words in one with an ending, or in a compound such as "Feigenstapel"."""
        folded = fold_text(word)
        if not self._shortest_part or folded in self.small_words or folded in self._numbers:
            return [word]
        first, found = self._listed_start(folded), []
        if first:  # Up to two letters may join the parts of a compound.
            rests = (folded[len(first) + joint :] for joint in range(3))
            found = [first, *islice(filter(None, map(self._listed_start, rests)), 1)]
        is_whole = not found or (len(found) == 1 and self.stem(word) in self._listed_stems)
        return [word] if is_whole else found

    def _listed_start(self, word: str) -> str:
        starts = (word[:end] for end in range(len(word), self._shortest_part - 1, -1))
        return next((start for start in starts if (start,) in self._phrases), "")

    def terms(self, words: list[str]) -> Iterator[Term]:
        """Read words from left to right, always taking the longest phrase that is known."""
        words = [part for word in words for part in self.parts(word)]
        stems, at = tuple(map(self.stem, words)), 0
        while at < len(words):
            for end in range(min(at + self._longest_phrase.get(stems[at], 0), len(words)), at, -1):
                if known := self._stemmed_phrases.get(stems[at:end]):
                    known = self._phrases.get(tuple(map(self._fold, words[at:end])), known)
                    yield Term(*known, " ".join(words[at:end]))
                    break
            else:
                end = at + 1 + self._has_number_ending(words[at : at + 2])
                yield self._single(words[at], stems[at])._replace(typed="-".join(words[at:end]))
            at = end

    def _has_number_ending(self, pair: list[str]) -> bool:
        """The Hungarian "3-as" is one term, and means "the 3"."""
        return len(pair) == 2 and pair[0].isdecimal() and pair[1] in self._number_endings

    def _single(self, word: str, root: str) -> Term:
        folded = fold_text(word)
        if word.isdecimal() or folded in self._numbers:
            return Term("number", str(self._numbers.get(folded) or int(word)), word)
        return Term("small" if folded in self.small_words else "word", root, word)
