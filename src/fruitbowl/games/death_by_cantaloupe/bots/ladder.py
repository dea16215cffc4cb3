"""The opponents of Death by Cantaloupe, from the weakest. `levels.py` says how each plays."""

from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.engine.text.phrases import phrase

LADDER = (
    Rung(
        1, "Momo", "snail", "#c8eeb0", wins=0.95,
        habit=phrase("Saves the big cards for later, and banks the small."),
    ),
    Rung(
        2, "Bao", "panda", "#ffc7c2", wins=0.695,
        habit=phrase("Is too gentle to throw many melons."),
    ),
    Rung(
        3, "Bramble", "hedgehog", "#b6e3f7", wins=0.747,
        habit=phrase("Hates to pay from the pile, so melons stick."),
    ),
    Rung(
        4, "Bruno", "bear", "#ffe39c", wins=0.603, same_as="easy",
        habit=phrase("Pays with any card, even a 15."),
    ),
    Rung(
        5, "Raja", "tiger", "#b0e6cd", wins=0.701, same_as="medium",
        habit=phrase("Pounces on anybody who is level or ahead."),
    ),
    Rung(
        6, "Snap", "crocodile", "#e3ccff", wins=0.565, same_as="hard",
        habit=phrase("Counts cards, and picks the melon that hurts most."),
    ),
)  # fmt: skip
