"""The options, as a form offers them."""

from fruitbowl.boards.house_rule import YES_OR_NO, Rule
from fruitbowl.engine.phrases import phrase

HOUSE_RULES = {
    "target": Rule(phrase("Points to win")),
    "attack_while_penalised": Rule(phrase("Attack while under a penalty"), YES_OR_NO),
    "shield": Rule(phrase("Safe for a turn after a penalty"), YES_OR_NO),
    "turn_limit": Rule(phrase("Turns before the game is stopped")),
}
