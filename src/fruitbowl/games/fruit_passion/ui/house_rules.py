"""The options, as a form offers them."""

from fruitbowl.boards.forms.house_rule import YES_OR_NO, HouseRule
from fruitbowl.engine.text.phrases import phrase

HOUSE_RULES = {
    "set_aside": HouseRule(phrase("Cards left in the box")),
    "genius": HouseRule(phrase("Score the genius run"), YES_OR_NO),
    "duplicates": HouseRule(
        phrase("The same number twice"),
        {"zero": phrase("Spoils the pile"), "forgiven": phrase("Is forgiven")},
    ),
    "open_piles": HouseRule(phrase("May look through their piles"), by_seat=True),
}
