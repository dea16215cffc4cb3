"""The options, as a form offers them."""

from fruitbowl.boards.house_rule import YES_OR_NO, Rule
from fruitbowl.engine.phrases import phrase

HOUSE_RULES = {
    "set_aside": Rule(phrase("Cards left in the box")),
    "genius": Rule(phrase("Score the genius run"), YES_OR_NO),
    "duplicates": Rule(
        phrase("The same number twice"),
        {"zero": phrase("Spoils the pile"), "forgiven": phrase("Is forgiven")},
    ),
    "open_piles": Rule(phrase("May look through their piles"), by_seat=True),
}
