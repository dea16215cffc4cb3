from fruitbowl.engine.words import phrase
from fruitbowl.web.pages.house_rules.rule import YES_OR_NO, Rule

RULES = {
    "set_aside": Rule(phrase("Cards left in the box")),
    "genius": Rule(phrase("Score the genius run"), YES_OR_NO),
    "duplicates": Rule(
        phrase("The same number twice"),
        {"zero": phrase("Spoils the pile"), "forgiven": phrase("Is forgiven")},
    ),
    "open_piles": Rule(phrase("May look through their piles"), by_seat=True),
}
