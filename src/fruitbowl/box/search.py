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
from fruitbowl.box.words import tongue, words_of
from fruitbowl.engine.language import LANGUAGES

_LONGEST_QUESTION = 300
_MOST_ANSWERS = 4
_WORTH_SHOWING = 0.3  # of the best passage's relevance
_WEIGHTS = {"title": 1.0, "words": 1.0, "text": 0.6}
_PAIR_SHARE = 0.3
_VAGUE_SHARE = 0.7
_PUBLISHED_FIRST = 1.15  # a plain question wants the main rule before a finer point


@dataclass(frozen=True)
class Answers:
    """The ids of the passages found, best first, and the language the question seems to be in."""

    language: str
    ids: list[str]


def search(package: str, question: str, language: str = "en") -> Answers:
    """Answer a question in any of our languages; `language` settles a doubt."""
    question = question[:_LONGEST_QUESTION]
    language = max(LANGUAGES, key=lambda code: (_known(package, question, code), code == language))
    vocabulary = _vocabulary(package, language)
    terms = [_nearest(term, vocabulary) for term in tongue(language).terms(question)]
    if vocabulary.intersection(terms) <= tongue(language).vague_terms:
        return Answers(language, [])
    found = _ranked(package, language, terms)[:_MOST_ANSWERS]
    best = found[0][1]
    return Answers(language, [name for name, score in found if score >= best * _WORTH_SHOWING])


def _ranked(package: str, language: str, terms: list[str]) -> list[tuple[str, float]]:
    """Passages by the BM25 of each word and pair of words, favouring those with more words."""
    vague = tongue(language).vague_terms
    shares = dict.fromkeys(map(" ".join, pairwise(terms)), _PAIR_SHARE)
    shares |= {term: _VAGUE_SHARE if term in vague else 1.0 for term in terms}
    scores: dict[str, float] = defaultdict(float)
    matched = defaultdict(set)
    for name, words, score in _matches(package, language, list(shares)):
        scores[name] += score * shares[words]
        matched[name].update(words.split())
    passages = rulebook(package, language).passages
    for name in scores:
        scores[name] *= sum(shares[term] for term in sorted(matched[name]))
        scores[name] *= _PUBLISHED_FIRST if passages[name].published else 1
    return sorted(scores.items(), key=lambda found: -found[1])


def _matches(package: str, language: str, wanted: list[str]) -> Iterator[tuple[str, str, float]]:
    # Indexing forty passages takes a moment, and leaves threads nothing to share.
    with closing(sqlite3.connect(":memory:")) as index:
        # A table a field, or BM25 would hold a long text against a fitting title.
        for field, weight in _WEIGHTS.items():
            index.execute(f"CREATE VIRTUAL TABLE {field} USING fts5(id UNINDEXED, stems)")
            index.executemany(f"INSERT INTO {field} VALUES (?, ?)", _rows(package, language, field))
            for words in wanted:
                found = index.execute(f"SELECT id, -rank FROM {field}(?)", (f'"{words}"',))
                yield from ((name, words, score * weight) for name, score in found)


@cache
def _rows(package: str, language: str, field: str) -> list[tuple[str, str]]:
    passages = rulebook(package, language).passages
    return [
        (name, " ".join(tongue(language).terms(getattr(p, field)))) for name, p in passages.items()
    ]


@cache
def _vocabulary(package: str, language: str) -> frozenset[str]:
    rows = (row for field in _WEIGHTS for row in _rows(package, language, field))
    return frozenset(term for _, stems in rows for term in stems.split())


def _known(package: str, question: str, language: str) -> int:
    """How many of a question's words make sense in a language."""
    fillers, vocabulary = tongue(language).fillers, _vocabulary(package, language)
    return sum(word in fillers for word in words_of(question)) + sum(
        term in vocabulary for term in tongue(language).terms(question)
    )


def _nearest(term: str, vocabulary: frozenset[str]) -> str:
    """Mend a slip of the finger in a long word."""
    if term in vocabulary or len(term) < 5:
        return term
    return next(iter(difflib.get_close_matches(term, vocabulary, n=1, cutoff=0.83)), term)
