"""The options, as a form offers them."""

from fruitbowl.boards.house_rule import Rule
from fruitbowl.engine.phrases import phrase

HOUSE_RULES = {
    "modules": Rule(
        phrase("Special cards"),
        {
            "off": phrase("Left in the box"),
            "draft": phrase("Each player picks two"),
            "random": phrase("Picked at random"),
        },
    ),
    "direction": Rule(
        phrase("Direction of play"),
        {"left": phrase("To the left"), "right": phrase("To the right")},
    ),
    "bomb": Rule(
        phrase("A Bomb first takes"),
        {"gentle": phrase("A single coconut"), "harsh": phrase("A Double Coconut")},
    ),
}
