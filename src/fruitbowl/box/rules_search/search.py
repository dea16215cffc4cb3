"""Finds the passage that answers a question, offline."""

import difflib
import json
from dataclasses import dataclass
from functools import cache

from fruitbowl.box.normalising import fold_text, words_of
from fruitbowl.box.rules_search.card_mentions import Mentions, mentions_in
from fruitbowl.box.rules_search.features import features, has_subject
from fruitbowl.box.rules_search.model import FILE, NOTHING, SearchModel
from fruitbowl.box.rules_search.vocabulary import Vocabulary, languages
from fruitbowl.engine.text.language import LANGUAGES
from fruitbowl.games import find

_LONGEST_QUESTION = 300
_MOST_ANSWERS = 4
_MOST_SLIPS = 6
_GOOD_ENOUGH = 0.13  # the best passage's probability
_WORTH_SHOWING = 0.06  # of the best passage's


@dataclass(frozen=True)
class Answers:
    """The ids of the passages found, best first, and the language the question seems to be in."""

    language: str
    ids: list[str]
    mentions: Mentions


def search(game: str, question: str, language: str = "en") -> Answers:
    """Answer a question in any of our languages; `language` breaks a tie."""
    return _searcher(game).search(question, language)


@cache
def _searcher(game: str) -> "RulesSearch":
    path = find(game).data_folder / FILE
    if path.exists():
        return RulesSearch(game, SearchModel(**json.loads(path.read_text("utf-8"))))
    # A game that ships no trained weights is trained here, at its first question.
    from fruitbowl.box.rules_search.training import TrainingSet

    return RulesSearch(game, TrainingSet(game).learn())


class RulesSearch:
    def __init__(self, game: str, model: SearchModel) -> None:
        self._model = model
        self._familiar = set(model.familiar)
        self._vocabularies = {it: Vocabulary(game, it, model.stems[it]) for it in LANGUAGES}
        self._stems = {code: set(model.stems[code].values()) for code in LANGUAGES}
        self._foreign = {
            code: set(map(known.stem, languages()["other_games"][code].split())) - self._familiar
            for code, known in self._vocabularies.items()
        }

    def search(self, question: str, language: str) -> Answers:
        typed = words_of(question[:_LONGEST_QUESTION])
        language = max(LANGUAGES, key=lambda code: (self._hits(typed, code), code == language))
        vocabulary, words = self._vocabularies[language], self._without_slips(typed, language)
        mentions = mentions_in(vocabulary, words)
        ranked = self._model.rank(features(mentions, self._familiar))[:_MOST_ANSWERS]
        best, share = ranked[0]
        elsewhere = self._foreign[language].intersection(map(vocabulary.stem, words))
        if best == NOTHING or share < _GOOD_ENOUGH or elsewhere or not has_subject(mentions):
            return Answers(language, [], mentions)
        ids = [name for name, own in ranked if name != NOTHING and own >= share * _WORTH_SHOWING]
        return Answers(language, ids, mentions)

    def _hits(self, words: list[str], language: str) -> int:
        """How well a question's words make sense in a language."""
        known, stem = self._model.stems[language], self._vocabularies[language].stem
        return sum((fold_text(it) in known) + (stem(it) in self._stems[language]) for it in words)

    def _without_slips(self, words: list[str], language: str) -> list[str]:
        """Only in long words: short ones have too many near neighbours."""
        stem, stems = self._vocabularies[language].stem, self._stems[language]
        unknown = [it for it in words if len(it) > 4 and it.isalpha() and stem(it) not in stems]
        meant = {}
        for word in unknown[:_MOST_SLIPS]:
            folded = fold_text(word)
            alike = [known for known in self._model.stems[language] if known[:1] == folded[:1]]
            close = difflib.get_close_matches(folded, alike, n=1, cutoff=0.8)
            # A guess is no reason to call the question another game's.
            if close and stem(close[0]) not in self._foreign[language]:
                meant[word] = close[0]
        return [meant.get(word, word) for word in words]
