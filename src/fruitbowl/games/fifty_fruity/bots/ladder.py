"""The opponents of Fifty Fruity, from the weakest. `levels.py` says how each plays."""

from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.engine.text.phrases import phrase

LADDER = (
    Rung(
        1, "Lulu", "lamb", "#b8e6a0", wins=0.516,
        habit=phrase("Tells the truth, and is too excited to listen."),
    ),
    Rung(
        2, "Truffle", "piglet", "#aee3ee", wins=0.695,
        habit=phrase("Leaves out the colour when fibbing."),
    ),
    Rung(
        3, "Ribbit", "frog", "#ffe08a", wins=0.688, same_as="easy",
        habit=phrase("Boasts about bad cards. A colour is often a fib!"),
    ),
    Rung(
        4, "Bongo", "monkey", "#c5ecb8", wins=0.625,
        habit=phrase("Fibs half the time, but believes all you say."),
    ),
    Rung(
        5, "Bandit", "raccoon", "#ffcfa3", wins=0.662, same_as="medium",
        habit=phrase("Mostly fibs. The card with a colour is the true one."),
    ),
    Rung(
        6, "Rusty", "fox", "#bcd6ff", wins=0.587,
        habit=phrase("Nearly always fibs, and soon stops believing you."),
    ),
    Rung(
        7, "Inky", "octopus", "#a9ebdf", wins=0.726, same_as="hard",
        habit=phrase("Learns your habits, so do not have any."),
    ),
)  # fmt: skip
