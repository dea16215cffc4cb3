"""Fits the rules search to a game's example questions: logistic regression on TF-IDF features."""

import hashlib
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from fruitbowl.box.normalising import fold_text, words_of
from fruitbowl.box.rules_search.card_mentions import mentions_in
from fruitbowl.box.rules_search.features import features, is_pair
from fruitbowl.box.rules_search.model import NOTHING, SCALE, SearchModel
from fruitbowl.box.rules_search.rulebook import rulebook
from fruitbowl.box.rules_search.vocabulary import Vocabulary, game_file, languages, stem
from fruitbowl.engine.text.language import LANGUAGES

_PASSAGE_WEIGHT = 0.6  # a passage's own words are not how people ask
_STEPS, _STEP, _MOMENTUM, _SHRINK = 70, 0.5, 0.9, 0.02
_LEAST_WEIGHT = 0.15  # smaller ones change no answer, and would fill the file


class Example(NamedTuple):
    answer: str
    language: str
    text: str
    weight: float = 1


def passage_examples(game: str) -> Iterator[Example]:
    """A passage answers its own title, sentences and keywords."""
    for language in LANGUAGES:
        for passage in rulebook(game, language).passages.values():
            sentences = re.split(r"(?<=\.)\s+", passage.text.partition("\n\n")[0])
            for text in (passage.title, *sentences, *passage.words.split(", ")):
                yield Example(passage.id, language, text, _PASSAGE_WEIGHT)


def question_examples(game: str) -> Iterator[Example]:
    unrelated = languages()["unrelated"]
    for answer, texts in (game_file(game, "questions.toml") | {NOTHING: unrelated}).items():
        for language in LANGUAGES:
            yield from (
                Example(answer, language, text) for text in texts.get(language, "").splitlines()
            )


class TrainingSet:
    """Examples, turned into features."""

    def __init__(self, game: str, examples: Sequence[Example] = ()) -> None:
        self.examples = examples or [*passage_examples(game), *question_examples(game)]
        vocabularies = {code: Vocabulary(game, code, {}) for code in LANGUAGES}
        words = {
            code: {*known.words, *known.small_words, *languages()["other_games"][code].split()}
            for code, known in vocabularies.items()
        }
        uses = Counter(2 * [stem(w, code) for code in words for w in vocabularies[code].words])
        for answer, language, text, _ in self.examples:
            words[language].update(words_of(text))
            if answer != NOTHING:
                uses.update({stem(word, language) for word in words_of(text)})
        self.familiar = set(uses)
        self.stems = {
            code: {fold_text(word): stem(word, code) for word in sorted(words[code])}
            for code in LANGUAGES
        }
        # A word of one example stands in for the words that no example has.
        common = {root for root, times in uses.items() if times > 1}
        self.rows = [
            features(mentions_in(vocabularies[language], words_of(text)), common)
            for _, language, text, _ in self.examples
        ]

    def digest(self) -> str:
        return hashlib.sha256(repr((self.examples, self.rows, self.stems)).encode()).hexdigest()

    def learn(self) -> SearchModel:
        counts = Counter(name for row in self.rows for name in row)
        rarity = {
            name: round(SCALE * math.log(1 + len(self.rows) / count) ** 0.8)
            for name, count in sorted(counts.items())
            if count > 1 or not is_pair(name)
        }
        answers = sorted({example.answer for example in self.examples})
        table = {name: [rarity[name]] for name in rarity}
        weights = self._fit(rarity, answers)
        for row, own in zip(table.values(), weights, strict=True):
            for place in np.flatnonzero(abs(own) >= _LEAST_WEIGHT):
                row += [int(place), round(SCALE * float(own[place]))]
        return SearchModel(self.digest(), answers, self.stems, sorted(self.familiar), table)

    def _fit(self, rarity: dict[str, int], answers: list[str]) -> np.ndarray:
        """Gradient descent with Nesterov's momentum."""
        columns = {name: column for column, name in enumerate(rarity)}
        vectors = np.zeros((len(self.rows), len(columns)), np.float32)
        for vector, row in zip(vectors, self.rows, strict=True):
            for name in row.keys() & columns.keys():
                vector[columns[name]] = row[name] * rarity[name]
            vector /= np.linalg.norm(vector) or 1
        inputs = csr_array(vectors)
        wanted = np.array([[it.answer == answer for answer in answers] for it in self.examples])
        importance = np.array([[example.weight] for example in self.examples], np.float32)
        weights, speed = np.zeros((2, len(columns), len(answers)), np.float32)
        for _ in range(_STEPS):
            speed *= _MOMENTUM
            scores = inputs @ (weights + speed)
            odds = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors = (odds / odds.sum(axis=1, keepdims=True) - wanted) * importance
            speed -= _STEP * (inputs.T @ errors + _SHRINK * weights)
            weights += speed
        return np.asarray(weights)
