"""Scores the cards that a question names, with the game's own scoring code."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fruitbowl.boards.forms.edition_assumptions import EditionAssumption
from fruitbowl.box.pad.card_parser import pad_spec_of
from fruitbowl.box.rules_search.card_mentions import Mentions, NamedHands
from fruitbowl.box.rules_search.rulebook import rulebook_source, translate_rules
from fruitbowl.box.rules_search.search import Answers
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.text.phrases import Phrase, join_with_and, plural_phrase, verbatim
from fruitbowl.engine.views import ScoreLine
from fruitbowl.games import find, load

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_MOST_CARDS = 30
_NOT_BANKING = {"penalty", "penalised", "pay", "remove", "back", "swap", "need", "missing"}


@dataclass(frozen=True)
class WorkedScore:
    """What some cards score, and the steps to it as points and words."""

    verdict: Phrase
    steps: list[tuple[int, Phrase]]
    caveats: list[str]
    guess: EditionAssumption | None = None
    """What some of its points rest on, if that is a guess of ours."""


def score_named_cards(
    name: str, answers: Answers, language: str, box: Edition | None = None
) -> list[WorkedScore]:
    """Score a question's cards, if it is about scoring and there is no doubt which they are."""
    cards = rulebook_source(name).get("cards", {})
    if not answers.ids or answers.ids[0] not in cards.get("passages", ()):
        return []
    try:
        if banking := _banking(answers.mentions, cards.get("values", ()), name):
            return _banked(load(name, edition=box), cards["values"], *banking)
        if (held := answers.mentions.named_hands()) and _is_a_position(held):
            return _scored(load(name, edition=box), held, cards.get("notes", ()), language)
    # Cards that cannot be scored, such as a fig 9, are answered with no worked score.
    except UserError:
        pass
    return []


def _is_a_position(held: NamedHands) -> bool:
    """A question about "the bomb" holds no cards, and need not wait for the engine."""
    cards = [card for hand in held.hands for card in hand] + [held.last] * bool(held.last)
    numbered = any(str(card)[-1].isdecimal() for card in cards)
    return all(held.hands) and (numbered or len(cards) > 1) and len(cards) <= _MOST_CARDS


def _scored(
    game: "Game", held: NamedHands, caveats: list[dict[str, Any]], language: str
) -> list[WorkedScore]:
    outcome, sums = game.score(held.hands, held.last), []
    for hand, score, lines in zip(held.hands, outcome.scores, outcome.breakdown, strict=True):
        verdict = plural_phrase(
            "%(cards)s scores %(n)s point.",
            "%(cards)s scores %(n)s points.",
            score,
            cards=_named(game, hand),
        )
        steps = [(line.points, game.explain(line)) for line in lines if line.cards or line.count]
        notes = [
            translate_rules(language, caveat["text"])
            for caveat in caveats
            if any(_applies(caveat, line) for line in lines)
        ]
        guesses = filter(None, map(pad_spec_of(game).guess_behind, lines))
        sums.append(WorkedScore(verdict, steps, notes, next(guesses, None)))
    return sums


def _applies(caveat: Mapping[str, Any], line: ScoreLine) -> bool:
    return line.kind in caveat["lines"] and line.points != 0


def _suit(card: str) -> str:
    return card.rpartition("-")[0]


def _named(game: "Game", hand: list[str]) -> Phrase:
    """Cards of one fruit share its name, as in "fig 1, 2 and 4"."""
    names: list[Phrase | str] = []
    before = ""
    for card, copies in Counter(hand).items():
        name, number = game.card_name(card), card.rpartition("-")[2]
        if number.isdecimal() and _suit(before) == _suit(card) and str(name).endswith(f" {number}"):
            name = verbatim(number)
        if copies > 1:
            name = Phrase("%(card)s (×%(copies)s)", {"card": name, "copies": copies})
        names.append(name)
        before = card
    return join_with_and(names)


def _banking(mentions: Mentions, values: list[int], name: str) -> tuple[int, list[int]] | None:
    """The total and the cards of "I am on 90 with a 10 and a 15"."""
    if not values or set(mentions.letters) & set("?2") or mentions.names & _NOT_BANKING:
        return None
    cards = [n for group in mentions.groups for n in group.numbers if n in values]
    numbers = {int(term.name) for term in mentions.terms if term.kind == "number"}
    target = find(name).Options().to_dict()["target"]
    totals = [n for n in numbers if max(values) < n < target and n % min(values) == 0]
    if len(totals) != 1 or not cards:
        return None
    return totals[0], sorted(set(cards))


def _banked(game: "Game", values: list[int], total: int, cards: list[int]) -> list[WorkedScore]:
    fruit = _suit(pad_spec_of(game).rows[0][0])
    pile, sums = [f"{fruit}-{min(values)}"] * (total // min(values)), []
    for value in cards:
        outcome = game.score([[*pile, f"{fruit}-{value}"]])
        verdict = plural_phrase(
            "%(n)s point and a %(value)s make %(score)s.",
            "%(n)s points and a %(value)s make %(score)s.",
            total,
            value=value,
            score=outcome.scores[0],
        )
        sums.append(WorkedScore(verdict, [(0, game.explain(outcome.breakdown[0][-1]))], []))
    return sums
