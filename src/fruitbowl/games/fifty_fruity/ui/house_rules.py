"""The options, as a form offers them."""

from fruitbowl.boards.forms.house_rule import HouseRule
from fruitbowl.engine.text.phrases import phrase

HOUSE_RULES = {
    "modules": HouseRule(
        phrase("Special cards"),
        {
            "off": phrase("Left in the box"),
            "draft": phrase("Each player picks two"),
            "random": phrase("Picked at random"),
        },
    ),
    "direction": HouseRule(
        phrase("Direction of play"),
        {"left": phrase("To the left"), "right": phrase("To the right")},
    ),
    "bomb": HouseRule(
        phrase("A Bomb first takes"),
        {"gentle": phrase("A single coconut"), "harsh": phrase("A Double Coconut")},
    ),
    "statements": HouseRule(
        phrase("A fib may name"),
        {"any": phrase("Any card"), "possible": phrase("Only cards of this deck")},
    ),
}
