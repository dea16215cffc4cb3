"""The guided first game: four turns, in which the learner hears and tells a truth and a fib."""

from collections import Counter

from fruitbowl.boards.tutorial import Lesson, Tutorial
from fruitbowl.engine.text.phrases import phrase

from ..rules.scoring import BANANA_SPLIT

_SCRIPT: list[Lesson | str] = [
    *("deal yellow-5", "deal yellow-1"),
    Lesson(phrase("You drew two cards, but only Pip may look at them."), place="drawn-0"),
    "say 5 yellow bananas, 1 yellow banana",
    Lesson(phrase("Pip tells you what they are. Keep the 5 bananas!"), "keep first"),
    *("deal yellow-2", "deal green-3"),
    Lesson(
        phrase("Pip got the other card. Now you look, and Pip chooses. Tell Pip the truth."),
        "say 2 yellow bananas, 3 green bananas",
    ),
    *("keep first", "deal green-2", "deal coconut"),
    Lesson(phrase("Pip left you the green bananas. They score nothing!"), place="seat-0"),
    "say 5 yellow bananas, 1 coconut",
    Lesson(
        phrase("Careful: Pip may fib about one card. Five again? Keep the coconut instead."),
        "keep second",
    ),
    *("deal yellow-1", "deal yellow-4"),
    Lesson(
        phrase("Well spotted! And the most coconuts win %(n)s points at the end.", n=BANANA_SPLIT),
        place="seat-0",
    ),
    Lesson(
        phrase("Your turn to fib! Tap the 1 banana, and call it 5 bananas."),
        "say 5 yellow bananas, 4 yellow bananas",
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
