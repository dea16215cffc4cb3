"""The guided first game: ten cards, in which the learner builds a run and Pip spoils one."""

from fruitbowl.boards.tutorial import Lesson, Tutorial
from fruitbowl.engine.text.phrases import phrase

_ANY_DECK = ("draw left", "draw middle", "draw right")

TUTORIAL = Tutorial(
    goal=phrase(
        "Collect 1, 2, 3… of each fruit, but no card twice. Long runs win the most points!"
    ),
    options={"set_aside": 89},
    script=[
        "deal fig-1",
        Lesson(phrase("Every run needs a 1. Tap the face-up fig 1, and take it."), "take"),
        *("deal papaya-1", "take", "deal avocado-5"),
        Lesson(
            phrase("Don't want the face-up card? Tap a deck to draw one."),
            "draw left",
            also=_ANY_DECK,
        ),
        "deal fig-3",
        Lesson(phrase("Any order will do. Keep the fig 3, and look for the 2 later."), "keep"),
        *("draw right", "deal papaya-2", "keep"),
        Lesson(
            phrase("Your new card hides the old one. No peeking: you have to remember!"),
            place="pile-0-fig",
        ),
        Lesson(phrase("Draw another card. Any deck will do."), "draw middle", also=_ANY_DECK),
        "deal fig-1",
        Lesson(
            phrase("You have a fig 1 already! A second one would spoil the pile. Discard it."),
            "discard",
        ),
        *("draw right", "deal papaya-1", "keep"),
        Lesson(
            phrase("Did you see? Pip forgot, and kept a second papaya 1. Shh! Draw again."),
            "draw left",
            also=_ANY_DECK,
        ),
        "deal fig-2",
        Lesson(phrase("The missing 2! Keep it: a run of 1, 2, 3 scores 5 points."), "keep"),
        *("draw middle", "deal coconut-1", "discard"),
        Lesson(
            phrase("When the decks are empty, everybody counts. Only one card is left!"),
            place="decks",
        ),
        Lesson(phrase("Cards with a star make a bonus run. Take the coconut 1."), "take"),
        *("draw right", "deal papaya-3", "keep"),
    ],
)
