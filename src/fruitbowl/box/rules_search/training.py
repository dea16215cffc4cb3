"""Fits the rules search to a game's example questions: logistic regression on TF-IDF features."""

import hashlib
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from fruitbowl.box.normalising import fold_text, words_of
from fruitbowl.box.rules_search.card_mentions import Mentions
from fruitbowl.box.rules_search.features import features, is_pair, split_pair
from fruitbowl.box.rules_search.model import NOTHING, SCALE, SearchModel
from fruitbowl.box.rules_search.rulebook import rulebook
from fruitbowl.box.rules_search.vocabulary import Vocabulary
from fruitbowl.box.word_lists import WORDS_FILE, game_file, split_list
from fruitbowl.engine.text.language import language_data

# Every language also learns from these two, which have the most example questions.
_EXAMPLE_LANGUAGES = ("en", "fr")
_PASSAGE_WEIGHT = 0.6  # A passage's own words count less, because people do not ask in them.
_SHRINK = 0.02  # This is the penalty on the squares of the weights.
_MOST_STEPS = 40
_LEAST_WEIGHT = 0.15  # Smaller weights change no answer, and would fill the file.


class Example(NamedTuple):
    answer: str
    language: str
    text: str
    weight: float = 1


def _training_languages(language: str) -> list[str]:
    """Other languages' examples help too, through the meanings that all languages share."""
    return [*dict.fromkeys([language, *_EXAMPLE_LANGUAGES])]


def passage_examples(game: str, language: str) -> Iterator[Example]:
    """A passage answers its own title, sentences and keywords."""
    for passage in rulebook(game, language).passages.values():
        for text in (passage.title, *re.split(r"(?<=\.)\s+", passage.text.partition("\n\n")[0])):
            yield Example(passage.id, language, text, _PASSAGE_WEIGHT)
    for code in _training_languages(language):
        for answer, texts in language_data(code, game_file(game)).get("keywords", {}).items():
            yield from (Example(answer, code, text, _PASSAGE_WEIGHT) for text in split_list(texts))


def question_examples(game: str, language: str) -> Iterator[Example]:
    """Give the example questions that a language's search learns from, in any language."""
    for code in _training_languages(language):
        questions = language_data(code, game_file(game)).get("questions", {})
        unrelated = language_data(code, WORDS_FILE).get("search", {}).get("unrelated", "")
        for answer, texts in (questions | {NOTHING: unrelated}).items():
            yield from (Example(answer, code, text) for text in texts.splitlines() if text)


class TrainingSet:
    """The examples for one game and language, turned into features."""

    def __init__(self, game: str, language: str, examples: Sequence[Example] = ()) -> None:
        self.examples = examples or [
            *passage_examples(game, language),
            *question_examples(game, language),
        ]
        vocabularies = {code: Vocabulary(game, code, {}) for code in _training_languages(language)}
        own = vocabularies[language]
        words = {*own.words, *own.small_words, *own.other_games}
        uses = {
            code: Counter(2 * [*map(known.stem, known.words)])
            for code, known in vocabularies.items()
        }
        for answer, code, text, _ in self.examples:
            if code == language:
                words.update(words_of(text))
            if answer != NOTHING:
                uses[code].update(set(map(vocabularies[code].stem, words_of(text))))
        self.familiar = set(uses[language])
        self.stems = {fold_text(it): own.stem(fold_text(it)) for it in sorted(words)}
        # A word that only one example has counts as unknown, so that unknown words get a weight.
        common = {code: {it for it, times in uses[code].items() if times > 1} for code in uses}
        self.rows = [
            features(Mentions(vocabularies[code], words_of(text)), common[code])
            for _, code, text, _ in self.examples
        ]
        self._own_parts = own.names.union(
            part
            for example, row in zip(self.examples, self.rows, strict=True)
            if example.language == language
            for feature in row
            for part in split_pair(feature)
        )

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
        table = {}
        for name, weights in zip(rarity, self._fit(rarity, answers), strict=True):
            if self._can_occur(name):
                table[name] = [rarity[name]]
                for place in np.flatnonzero(abs(weights) >= _LEAST_WEIGHT):
                    table[name] += [int(place), round(SCALE * float(weights[place]))]
        return SearchModel(self.digest(), answers, self.stems, sorted(self.familiar), table)

    def _can_occur(self, feature: str) -> bool:
        """A feature that holds another language's word is of no use in this one's file."""
        parts = split_pair(feature)
        return feature[0] == "<" or all(it in self._own_parts or it.isdecimal() for it in parts)

    def _fit(self, rarity: dict[str, int], answers: list[str]) -> np.ndarray:
        """Find the weights that make the examples' answers most likely."""
        columns = {name: column for column, name in enumerate(rarity)}
        cells = []
        for at, row in enumerate(self.rows):
            values = {columns[it]: row[it] * rarity[it] for it in row if it in columns}
            length = math.hypot(*values.values())
            cells += [(value / length, at, column) for column, value in values.items()]
        entries, *places = zip(*cells, strict=True)
        inputs = csr_array((entries, places), (len(self.rows), len(columns)))
        wanted = np.array([[it.answer == answer for answer in answers] for it in self.examples])
        importance = np.array([[example.weight] for example in self.examples])
        shape = len(columns), len(answers)

        def loss_and_gradient(flat: np.ndarray) -> tuple[float, np.ndarray]:
            logs = log_softmax(inputs @ flat.reshape(shape), axis=1)
            loss = _SHRINK / 2 * np.square(flat).sum() - (importance * logs)[wanted].sum()
            errors = importance * (np.exp(logs) - wanted)
            return loss, (inputs.T @ errors).ravel() + _SHRINK * flat

        start, options = np.zeros(math.prod(shape)), {"maxiter": _MOST_STEPS}
        found = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options=options)
        return np.reshape(found.x, shape)
