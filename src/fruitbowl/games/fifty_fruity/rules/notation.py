"""How Fifty Fruity's moves are written."""

from itertools import product

from .cards import CARDS, STATEMENTS
from .position import ADD, DEAL, KEEP_FIRST, KEEP_SECOND, SAY

_SPEECHES = (f"say {first}, {second}" for first, second in product(STATEMENTS, repeat=2))

MOVES = {
    KEEP_FIRST: "keep first",
    KEEP_SECOND: "keep second",
    **{ADD + number: f"add {card}" for number, card in enumerate(CARDS)},
    **dict(enumerate(_SPEECHES, SAY)),
    **{DEAL + number: f"deal {card}" for number, card in enumerate(CARDS)},
}
