"""The options, as a form offers them."""

from fruitbowl.boards.forms.house_rule import YES_OR_NO, HouseRule
from fruitbowl.engine.text.phrases import phrase

HOUSE_RULES = {
    "target": HouseRule(phrase("Points to win")),
    "attack_while_penalised": HouseRule(phrase("Attack while under a penalty"), YES_OR_NO),
    "shield": HouseRule(phrase("Safe for a turn after a penalty"), YES_OR_NO),
    "turn_limit": HouseRule(phrase("Turns before the game is stopped")),
}
