"""The guided first game: four turns, in which the learner hears and tells a truth and a fib."""

from collections import Counter

from fruitbowl.boards.tutorial import Lesson, Tutorial
from fruitbowl.engine.text.phrases import phrase, plural_phrase

from ..bots.speech import say
from ..rules.scoring import BANANA_SPLIT


def _speeches(firsts: tuple[str, ...], seconds: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(say(first, second) for first in firsts for second in seconds)


_SCRIPT: list[Lesson | str] = [
    *("deal yellow-3", "deal green-5"),
    Lesson(phrase("You drew two cards, but only Pip may look at them."), place="drawn-0"),
    "say 3 yellow bananas, 5 bananas",
    Lesson(
        phrase("Pip tells you what they are. Just “bananas” can be yellow, or worthless green."),
        place="drawn-1",
    ),
    Lesson(phrase("Play it safe: keep the 3 yellow bananas."), "keep first"),
    *("deal yellow-2", "deal green-3"),
    Lesson(
        phrase("Pip got the other card. Now you look, and Pip chooses. Tell Pip the truth."),
        "say 2 yellow bananas, 3 green bananas",
        also=_speeches(("2 bananas", "2 yellow bananas"), ("3 bananas", "3 green bananas")),
    ),
    *("keep first", "deal green-2", "deal coconut"),
    Lesson(phrase("Pip left you the green bananas. They score nothing!"), place="seat-0"),
    "say 5 yellow bananas, 1 coconut",
    Lesson(
        phrase("Careful: Pip may fib about one card. Five sounds too good! Keep the coconut."),
        "keep second",
    ),
    *("deal yellow-1", "deal yellow-4"),
    Lesson(
        plural_phrase(
            "Well spotted! And the most coconuts win %(n)s point at the end.",
            "Well spotted! And the most coconuts win %(n)s points at the end.",
            BANANA_SPLIT,
        ),
        place="seat-0",
    ),
    Lesson(
        phrase("Your turn to fib! Tap the 1 banana, and call it 5 yellow bananas."),
        "say 5 yellow bananas, 4 yellow bananas",
        also=_speeches(("5 bananas", "5 yellow bananas"), ("4 bananas", "4 yellow bananas")),
    ),
    *("keep first", "deal yellow-5"),
]
_DECK = Counter(
    step.removeprefix("deal ")
    for step in _SCRIPT
    if isinstance(step, str) and step.startswith("deal ")
)

TUTORIAL = Tutorial(
    goal=phrase("Win the most points! Every yellow banana on your cards scores 1."),
    script=_SCRIPT,
    edition={"game": "fifty-fruity", "deck": {"2": dict(_DECK)}},
)
