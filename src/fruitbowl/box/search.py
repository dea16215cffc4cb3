"""Finds the passage that answers a question, offline, with SQLite's full-text search."""

import difflib
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from fruitbowl.box.rulebook import rulebook
from fruitbowl.box.words import tokenizer, words_of
from fruitbowl.engine.language import LANGUAGES

_LONGEST_QUESTION = 300
_MOST_ANSWERS = 4
_WORTH_SHOWING = 0.35  # of the best passage's relevance
_RANKING = "bm25(passages, 0, 2, 2, 1)"  # the weights of id, title, words and text
_PAIR_SHARE = 0.25
_VAGUE_SHARE = 0.5
_PUBLISHED_FIRST = 1.15  # a plain question wants the main rule before a finer point


@dataclass(frozen=True)
class Answers:
    """The ids of the passages found, best first, and the language the question seems to be in."""

    language: str
    ids: list[str]


def search(game: str, question: str, language: str = "en") -> Answers:
    """Answer a question in any of our languages; `language` breaks a tie."""
    question = question[:_LONGEST_QUESTION]
    language = max(LANGUAGES, key=lambda code: (_hits(game, question, code), code == language))
    vocabulary = _vocabulary(game, language)
    terms = [_correct_typo(term, vocabulary) for term in tokenizer(game, language).terms(question)]
    if vocabulary.intersection(terms) <= tokenizer(game, language).vague_terms:
        return Answers(language, [])
    found = _ranked(game, language, terms)[:_MOST_ANSWERS]
    best = found[0][1]
    return Answers(language, [name for name, score in found if score >= best * _WORTH_SHOWING])


def _ranked(game: str, language: str, terms: list[str]) -> list[tuple[str, float]]:
    """Passages by the BM25 of each word and pair of words, favouring those with more words."""
    vague = tokenizer(game, language).vague_terms
    shares = dict.fromkeys(map(" ".join, pairwise(terms)), _PAIR_SHARE)
    shares |= {term: _VAGUE_SHARE if term in vague else 1.0 for term in terms}
    scores: dict[str, float] = defaultdict(float)
    matched = defaultdict(set)
    for name, words, score in _matches(game, language, list(shares)):
        scores[name] += score * shares[words]
        matched[name].update(words.split())
    passages = rulebook(game, language).passages
    for name in scores:
        scores[name] *= sum(shares[term] for term in sorted(matched[name]))
        scores[name] *= _PUBLISHED_FIRST if passages[name].published else 1
    return sorted(scores.items(), key=lambda found: -found[1])


def _matches(game: str, language: str, wanted: list[str]) -> Iterator[tuple[str, str, float]]:
    # Indexing forty passages takes a moment, and leaves threads nothing to share.
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE passages USING fts5(id UNINDEXED, title, words, text)")
        index.executemany("INSERT INTO passages VALUES (?, ?, ?, ?)", _rows(game, language))
        for words in wanted:
            found = index.execute(f"SELECT id, -{_RANKING} FROM passages(?)", (f'"{words}"',))
            yield from ((name, words, score) for name, score in found)


@cache
def _rows(game: str, language: str) -> list[tuple[str, ...]]:
    terms = tokenizer(game, language).terms
    return [
        (name, *(" ".join(terms(field)) for field in (passage.title, passage.words, passage.text)))
        for name, passage in rulebook(game, language).passages.items()
    ]


@cache
def _vocabulary(game: str, language: str) -> frozenset[str]:
    return frozenset(term for row in _rows(game, language) for term in " ".join(row[1:]).split())


def _hits(game: str, question: str, language: str) -> int:
    """How many of a question's words make sense in a language."""
    stop_words, vocabulary = tokenizer(game, language).stop_words, _vocabulary(game, language)
    return sum(word in stop_words for word in words_of(question)) + sum(
        term in vocabulary for term in tokenizer(game, language).terms(question)
    )


def _correct_typo(term: str, vocabulary: frozenset[str]) -> str:
    """Only in a long word: short ones have too many near neighbours."""
    if term in vocabulary or len(term) < 5:
        return term
    return next(iter(difflib.get_close_matches(term, vocabulary, n=1, cutoff=0.83)), term)
