"""The guided first game: a race to 35 that meets every kind of card."""

from fruitbowl.boards.tutorial import Lesson, Tutorial
from fruitbowl.engine.text.phrases import phrase

_TOO_BIG = "grape-15 pear-15 strawberry-15 pear-10 grape-10 cherry-10"


def _deal(cards: str) -> list[str]:
    return [f"deal {card}" for card in cards.split()]


TUTORIAL = Tutorial(
    goal=phrase("Be the first to bank fruit worth exactly 100 points, and not one more!"),
    options={"target": 35},
    script=[
        *_deal("apple-15 banana-5 cherry-15 grape-15 pear-15 cantaloupe-cherry-grape"),
        *_deal("apple-10 pear-10 grape-5 strawberry-5 pear-5 cantaloupe-apple-banana"),
        Lesson(phrase("This practice race is only to 35. Tap the deck to draw a card."), "draw"),
        "deal strawberry-15",
        Lesson(
            phrase("Now play one card. Tap the apple, and bank its 15 points."), "bank apple-15"
        ),
        *("draw", "deal cherry-5", "attack 0 with cantaloupe-apple-banana"),
        Lesson(
            phrase("Splat! You cannot bank until you have paid an apple and a banana."),
            place="penalty-0",
        ),
        *("draw", "deal pear-10"),
        Lesson(phrase("You pay one fruit a turn. Tap your banana, and pay it."), "pay banana-5"),
        *("draw", "deal grape-10", "bank apple-10"),
        Lesson(
            phrase("You could pay the apple that you banked, but lose its points. Draw instead."),
            "draw",
        ),
        "deal crazy-coconut",
        Lesson(phrase("Lucky! A Crazy Coconut blows the whole penalty away."), "wipe"),
        *("draw", "deal banana-15", "bank banana-15"),
        *("draw", "deal grape-10"),
        Lesson(
            phrase("Pip needs only 10 more. Stop Pip with your Cantaloupe!"),
            "attack 1 with cantaloupe-cherry-grape",
        ),
        *("draw", "deal apple-5", "pay cherry-5"),
        *("draw", "deal cherry-10"),
        Lesson(phrase("Pip is busy paying. Bank the cherry 15."), "bank cherry-15"),
        *("draw", "deal apple-5", "pay grape-5"),
        *("draw", "deal banana-10"),
        Lesson(
            phrase("You need exactly 5, and all your cards are too big. Discard any one."),
            "discard banana-10",
            also=tuple(f"discard {card}" for card in _TOO_BIG.split()),
        ),
        *("draw", "deal pear-15", "bank pear-5"),
        *("draw", "deal grape-5"),
        Lesson(phrase("There it is! Bank the grape 5 to win."), "bank grape-5"),
    ],
)
