"""The tells that a player should hear about, and what to do about each."""

from collections.abc import Iterator

from fruitbowl.coach.habit_counting import Counts, Finding, HabitCounter
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event

from ..rules.events import Added, Revealed
from .tells import habit_evidence

_MIX_SOUNDS = phrase("Let the better card sound better about half the time.")
_MIX_COLOURS = phrase("Name a colour as often in a fib as in the truth.")
_MIX_CARDS = phrase("Fib about the better card as often as about the worse.")
_MIX_PLACES = phrase("Put your fib first as often as second.")
_FIB_MORE = phrase("Whoever believes you gets the better card, so fib at least half the time.")

_TELLS = {
    ("colour is true", True): (
        phrase("When you named just one colour, that statement was true %(count)s."),
        _MIX_COLOURS,
    ),
    ("colour is true", False): (
        phrase("When you named just one colour, that statement was the fib %(count)s."),
        _MIX_COLOURS,
    ),
    ("sounds right", True): (
        phrase("The card that you made sound better was the better one %(count)s."),
        _MIX_SOUNDS,
    ),
    ("sounds right", False): (
        phrase("The card that you made sound worse was the better one %(count)s."),
        _MIX_SOUNDS,
    ),
    ("fib about better", True): (
        phrase("Your fib was about the better card %(count)s."),
        _MIX_CARDS,
    ),
    ("fib about better", False): (
        phrase("Your fib was about the worse card %(count)s."),
        _MIX_CARDS,
    ),
    ("fib about first", True): (phrase("Your fib came first %(count)s."), _MIX_PLACES),
    ("fib about first", False): (phrase("Your fib came second %(count)s."), _MIX_PLACES),
}


class FiftyFruityHabitCounter(HabitCounter):
    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game, seat)
        self._unseen = game.edition.deck_for(game.players)
        self._hands: list[list[str]] = [[] for _ in range(game.players)]

    def observe(self, event: Event) -> None:
        if isinstance(event, Added):
            self._unseen[event.card] += 1
        elif isinstance(event, Revealed):
            self.cases.update(
                habit_evidence(event, self.seat, self._unseen, self._hands[event.drawer])
            )
            self._unseen.subtract(event.cards)
            self._hands[event.drawer].append(event.cards[event.kept])
            self._hands[event.neighbour].append(event.cards[1 - event.kept])

    @staticmethod
    def findings(counts: Counts) -> Iterator[Finding]:
        never = not counts.is_history and counts.of("fibs", False) >= 2 and not counts.of("fibs")
        if never or counts.leans("fibs", False):
            fact = phrase(
                "When free to fib, you told the truth %(count)s.", count=counts.times("fibs", False)
            )
            yield _tell(counts, fact, _FIB_MORE)
        for case, (words, advice) in _TELLS.items():
            if counts.leans(*case):
                yield _tell(counts, Phrase(words.text, {"count": counts.times(*case)}), advice)
        if counts.recurs("impossible"):
            yield Finding(
                phrase(
                    "Your fib named a card that could not be there %(count)s.",
                    count=counts.times("impossible"),
                ),
                phrase("Before you fib, check that such a card is still in the deck."),
            )
        if _went_well(counts, "kept better"):
            count = counts.times("kept better")
            yield Finding(phrase("You kept the better card %(count)s.", count=count))
        if _went_well(counts, "got better"):
            count = counts.times("got better")
            yield Finding(phrase("Your words won you the better card %(count)s.", count=count))


def _tell(counts: Counts, fact: Phrase, advice: Phrase) -> Finding:
    """Report a tell, which `SpeakerModel` can learn in a game. No bot reads past games."""
    if counts.is_history:
        advice = phrase(
            "%(advice)s The hard bot learns this tell while it sits at your table.", advice=advice
        )
    return Finding(fact, advice)


def _went_well(counts: Counts, question: str) -> bool:
    if counts.is_history:
        return counts.leans(question)
    return counts.of(question) > max(1, counts.of(question, False))
