"""Finds the passage that answers a question, offline."""

import difflib
import json
from dataclasses import dataclass
from functools import cache

from fruitbowl.box.normalising import fold_text, words_of
from fruitbowl.box.rules_search.card_mentions import Mentions
from fruitbowl.box.rules_search.features import features, has_meaningful_words
from fruitbowl.box.rules_search.model import NOTHING, SearchModel, weights_file
from fruitbowl.box.rules_search.vocabulary import Vocabulary
from fruitbowl.box.word_lists import game_file
from fruitbowl.engine.text.language import ENGLISH, LANGUAGES, language_file
from fruitbowl.games import find

_LONGEST_QUESTION = 300
_MOST_ANSWERS = 4
_MOST_TYPOS = 6
_LEAST_PROBABILITY = 0.13  # If even the best passage is less likely than this, none is shown.
# A passage below this share of the best one's probability is not shown.
_LEAST_SHARE_OF_BEST = 0.06


@dataclass(frozen=True)
class Answers:
    """The ids of the passages found, best first, and the language the question seems to be in."""

    language: str
    ids: list[str]
    mentions: Mentions


def search(game: str, question: str, language: str = ENGLISH) -> Answers:
    """Answer a question, taking it to be in `language` unless another fits its words better.

    `search("fruit-passion", "who starts").ids` begins with `"first-player"`. Raises `UserError`
    if there is no such game, or it has no rulebook.
    """
    game, words = find(game).name, words_of(question[:_LONGEST_QUESTION])
    searchable = searchable_languages(game)
    expected = _searcher(game, language if language in searchable else ENGLISH)
    # This language knows every word, so the other languages need not be loaded.
    if expected.fit(words) == 1:
        return expected.search(words)
    searchers = [expected, *(_searcher(game, code) for code in searchable)]
    return max(searchers, key=lambda searcher: searcher.fit(words)).search(words)


def searchable_languages(game: str) -> list[str]:
    """List English, and the languages that have words for a game."""
    return [code for code in LANGUAGES if code == ENGLISH or language_file(code, game_file(game))]


@cache
def _searcher(game: str, language: str) -> "RulesSearch":
    if path := language_file(language, weights_file(game)):
        return RulesSearch(game, language, SearchModel(**json.loads(path.read_text("utf-8"))))
    # A game or language that ships no weights is trained here, at its first question.
    from fruitbowl.box.rules_search.training import TrainingSet

    return RulesSearch(game, language, TrainingSet(game, language).learn())


class RulesSearch:
    """The search of one game's rules in one language."""

    def __init__(self, game: str, language: str, model: SearchModel) -> None:
        self._language, self._model = language, model
        self._familiar = set(model.familiar)
        self._vocabulary = vocabulary = Vocabulary(game, language, model.stems)
        self._stems = set(model.stems.values())
        self._of_other_games = set(map(vocabulary.stem, vocabulary.other_games)) - self._familiar

    def fit(self, words: list[str]) -> float:
        """Give the share of words that this language knows. One known only by its stem is half."""
        stem, known = self._vocabulary.stem, self._model.stems
        scores = [
            (fold_text(word) in known) + (stem(word) in self._stems)
            for word in words
            if not word.isdecimal()
        ]
        return sum(scores) / (2 * len(scores)) if scores else 1

    def search(self, words: list[str]) -> Answers:
        words = self._without_typos(words)
        mentions = Mentions(self._vocabulary, words)
        ranked = self._model.rank(features(mentions, self._familiar))[:_MOST_ANSWERS]
        best, share = ranked[0]
        other_game = self._of_other_games.intersection(map(self._vocabulary.stem, words))
        if (
            best == NOTHING
            or share < _LEAST_PROBABILITY
            or other_game
            or not has_meaningful_words(mentions)
        ):
            return Answers(self._language, [], mentions)
        ids = [it for it, own in ranked if it != NOTHING and own >= share * _LEAST_SHARE_OF_BEST]
        return Answers(self._language, ids, mentions)

    def _without_typos(self, words: list[str]) -> list[str]:
        """Only long words are corrected, because a short one is close to too many others."""
        stem, stems = self._vocabulary.stem, self._stems
        unknown = [it for it in words if len(it) > 4 and it.isalpha() and stem(it) not in stems]
        unknown = [it for it in unknown if self._vocabulary.parts(it) == [it]]
        meant = {}
        for word in unknown[:_MOST_TYPOS]:
            folded = fold_text(word)
            alike = [known for known in self._model.stems if known[:1] == folded[:1]]
            close = difflib.get_close_matches(folded, alike, n=1, cutoff=0.8)
            # A correction must not turn the question into one about another game.
            if close and stem(close[0]) not in self._of_other_games:
                meant[word] = close[0]
        return [meant.get(word, word) for word in words]
