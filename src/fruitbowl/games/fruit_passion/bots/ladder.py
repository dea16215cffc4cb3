"""The opponents of Fruit Passion, from the weakest. `levels.py` says how each plays."""

from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.engine.text.phrases import phrase

_SHORT = "short.toml"

LADDER = (
    Rung(
        1, "Peep", "chick", "#c9b8f5", wins=0.571, edition=_SHORT,
        habit=phrase("Thinks a 1 is too small. But every pile needs its 1!"),
    ),
    Rung(
        2, "Bubbles", "goldfish", "#a8e4f5", wins=0.748, edition=_SHORT,
        habit=phrase("Forgets every card as soon as it is covered."),
    ),
    Rung(
        3, "Biscuit", "puppy", "#bfe8a8", wins=0.641, same_as="easy", edition=_SHORT,
        habit=phrase("Remembers about three cards, and guesses the rest."),
    ),
    Rung(
        4, "Clover", "bunny", "#9fe0c9", wins=0.637, edition=_SHORT,
        habit=phrase("Forgets the cards from the start of the game."),
    ),
    Rung(
        5, "Hazel", "squirrel", "#fbe39a", wins=0.729, quick=True,
        habit=phrase("Hoards high cards when it is too late for them."),
    ),
    Rung(
        6, "Miso", "cat", "#ffc9b0", wins=0.751, same_as="medium", quick=True,
        habit=phrase("Remembers a lot, but still gambles on an old pile."),
    ),
    Rung(
        7, "Hoot", "owl", "#b9cdfa", wins=0.664, quick=True,
        habit=phrase("Hardly forgets, but never looks at your piles."),
    ),
    Rung(
        8, "Tembo", "elephant", "#ffd1e0", wins=0.672, same_as="hard", quick=True,
        habit=phrase("Never forgets a card, not even yours."),
    ),
)  # fmt: skip
