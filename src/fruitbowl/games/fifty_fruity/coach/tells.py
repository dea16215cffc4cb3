"""One player's habits in one game, as plain counts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from fruitbowl.coach.habit_counting import times
from fruitbowl.engine.text.phrases import Phrase, phrase

from ..bots.card_values import card_values_for_hand, sounds_worth
from ..bots.speech import could_be_true, names_a_colour
from ..rules.events import Revealed
from ..rules.view import View

_LEAST_CASES = 3
_LOPSIDED = 0.75

# Each habit has two messages: one for a player who mostly shows it, and one for the opposite.
_WORDS = {
    "fib about better": (
        phrase("%(name)s fibbed about the better card %(count)s."),
        phrase("%(name)s fibbed about the worse card %(count)s."),
    ),
    "fib about first": (
        phrase("%(name)s’s fib came first %(count)s."),
        phrase("%(name)s’s fib came second %(count)s."),
    ),
    "sounds right": (
        phrase("When %(name)s spoke, the card that sounded better was the better one %(count)s."),
        phrase("When %(name)s spoke, the card that sounded worse was the better one %(count)s."),
    ),
    "colour is true": (
        phrase("When %(name)s named just one colour, that statement was true %(count)s."),
        phrase("When %(name)s named just one colour, that statement was the fib %(count)s."),
    ),
    "believes": (
        phrase("%(name)s kept the card that sounded better %(count)s."),
        phrase("%(name)s kept the card that sounded worse %(count)s."),
    ),
}


class Tells:
    """The better card is the one that looks worth more to the drawer, as a person would judge."""

    def __init__(self, seat: int, name: str) -> None:
        self._seat = seat
        self._name = name
        self._cases: defaultdict[str, list[bool]] = defaultdict(list)

    def count(self, reveal: Revealed, unseen: Mapping[str, int], hand: Sequence[str]) -> None:
        """Take in a reveal. `unseen` and the drawer's `hand` are from before it."""
        for question, answer in habit_evidence(reveal, self._seat, unseen, hand):
            self._cases[question].append(answer)

    def notes(self) -> list[Phrase]:
        """Always tell how often there was a fib and about which card; the rest if it stands out."""
        notes = []
        if fibs := self._cases["fibs"]:
            words = phrase("When free to tell the truth, %(name)s fibbed %(count)s.")
            notes.append(self._fill(words, sum(fibs), len(fibs)))
        for habit in _WORDS:
            cases = self._cases[habit]
            most = max(cases.count(True), cases.count(False))
            stands_out = len(cases) >= _LEAST_CASES and most >= _LOPSIDED * len(cases)
            if stands_out or (cases and habit == "fib about better"):
                notes.append(self._tell(habit))
        if any(impossible := self._cases["impossible"]):
            words = phrase("%(name)s’s fib named a card that could not be there %(count)s.")
            notes.append(self._fill(words, sum(impossible), len(impossible)))
        return notes

    def pointing_to(self, index: int, view: View) -> Phrase | None:
        """Give a tell that has never failed, if it says that this card of a speech is better."""
        cases = self._cases["sounds right"]
        sounds_better = _sounds_better(
            view.statements, view.unseen, view.players[view.drawer].cards
        )
        if len(cases) < _LEAST_CASES or sounds_better is None:
            return None
        return self._tell("sounds right") if set(cases) == {sounds_better == index} else None

    def _tell(self, habit: str) -> Phrase:
        cases, (mostly_true, mostly_false) = self._cases[habit], _WORDS[habit]
        if 2 * sum(cases) >= len(cases):
            return self._fill(mostly_true, sum(cases), len(cases))
        return self._fill(mostly_false, cases.count(False), len(cases))

    def _fill(self, words: Phrase, hits: int, cases: int) -> Phrase:
        return Phrase(words.text, {"name": self._name, "count": times(hits, cases)})


def habit_evidence(
    reveal: Revealed, seat: int, unseen: Mapping[str, int], hand: Sequence[str]
) -> Iterator[tuple[str, bool]]:
    """Give what a reveal shows of a seat. `unseen` and the drawer's `hand` are from before it."""
    worth = card_values_for_hand(hand)
    better = _larger(*(worth[card] for card in reveal.cards))
    sounds_better = _sounds_better(reveal.statements, unseen, hand)
    if reveal.drawer == seat and sounds_better is not None:
        yield "believes", reveal.kept == sounds_better
    if reveal.drawer == seat and better is not None:
        yield "kept better", reveal.kept == better
    if reveal.neighbour != seat or reveal.cards[0] == reveal.cards[1]:
        return  # A fib that the rules force tells nothing.
    yield "fibs", not all(reveal.truths)
    if better is not None:
        yield "got better", reveal.kept != better
    if better is not None and sounds_better is not None:
        yield "sounds right", better == sounds_better
    coloured = _larger(*map(names_a_colour, reveal.statements))
    if coloured is not None and all("banana" in said for said in reveal.statements):
        yield "colour is true", reveal.truths[coloured]
    if not all(reveal.truths):
        fib = reveal.truths.index(False)
        yield "fib about first", fib == 0
        yield "impossible", not could_be_true(reveal.statements[fib], unseen)
        if better is not None:
            yield "fib about better", fib == better


def _sounds_better(
    statements: Sequence[str], unseen: Mapping[str, int], hand: Sequence[str]
) -> int | None:
    return _larger(*(sounds_worth(said, unseen, card_values_for_hand(hand)) for said in statements))


def _larger(first: float, second: float) -> int | None:
    return None if first == second else int(second > first)
