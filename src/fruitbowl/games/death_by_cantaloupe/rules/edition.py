"""An edition of Death by Cantaloupe, and its house rules."""

from collections import Counter
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats import edition
from fruitbowl.engine.formats.edition import Copies, Fruit, SlugKeys, Whole
from fruitbowl.engine.formats.validation import invalid_entry, too_many_cards
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase

MAX_FRUITS = 16
MAX_PENALTIES = 32
MAX_DEMANDS = 6
MAX_CARDS = 999
HAND_SIZE = 6
VALUES = (5, 10, 15)


class Options(edition.Options):
    target: Annotated[Whole, Field(ge=5, le=200, multiple_of=5)] = 100
    attack_while_penalised: bool = True
    shield: bool = False
    turn_limit: Annotated[Whole, Field(ge=1, le=100_000)] = 1000


class Edition(edition.Edition):
    crazy_coconuts: Copies = 0
    penalties: Annotated[
        tuple[Annotated[tuple[Fruit, ...], Field(min_length=1, max_length=MAX_DEMANDS)], ...],
        Field(max_length=edition.MAX_COPIES),
    ] = ()
    """One entry a card."""
    fruits: Annotated[
        dict[Fruit, tuple[Copies, ...]], Field(min_length=1, max_length=MAX_FRUITS), SlugKeys
    ]
    """The copies of each fruit's 5, 10 and 15."""

    @property
    def penalty_cards(self) -> Counter[tuple[str, ...]]:
        """The copies of each different penalty, with its fruits in the edition's order."""
        order = list(self.fruits).index
        return Counter(tuple(sorted(fruits, key=order)) for fruits in self.penalties)

    @property
    def size(self) -> int:
        return sum(map(sum, self.fruits.values())) + self.crazy_coconuts + len(self.penalties)

    def size_for(self, players: int) -> int:
        return self.size

    def with_copies(self, card: str, copies: int, players: int) -> dict[str, Any]:
        edition, (fruit, _, value) = self.to_dict(), card.rpartition("-")
        if card == "crazy-coconut":
            edition["crazy-coconuts"] = copies
        elif value.isdecimal():
            edition["fruits"][fruit][VALUES.index(int(value))] = copies
        else:
            edition["penalties"] = [
                list(fruits)
                for fruits, count in self.penalty_cards.items()
                for _ in range(copies if card == "-".join(("cantaloupe", *fruits)) else count)
            ]
        return edition

    @model_validator(mode="after")
    def _check_fruits(self) -> Self:
        for fruit, copies in self.fruits.items():
            if len(copies) != len(VALUES):
                message = plural_phrase(
                    "fruits.%(fruit)s: has %(n)s entry, but it needs 3, the copies of the "
                    "5, the 10 and the 15",
                    "fruits.%(fruit)s: has %(n)s entries, but it needs 3, the copies of "
                    "the 5, the 10 and the 15",
                    len(copies),
                    fruit=fruit,
                )
                raise invalid_entry(message)
        if self.size > MAX_CARDS:
            raise too_many_cards(self.size, MAX_CARDS)
        if self.size < 2 * HAND_SIZE:
            raise invalid_entry(self._too_few(2), "fruits")
        return self

    @model_validator(mode="after")
    def _check_penalties(self) -> Self:
        for number, fruits in enumerate(self.penalties, 1):
            for fruit in fruits:
                if not any(self.fruits.get(fruit, ())):
                    message = phrase(
                        "number %(number)s asks for %(fruit)s, of which the box has no card",
                        number=number,
                        fruit=quoted(fruit),
                    )
                    raise invalid_entry(message, "penalties", number - 1)
        kinds = self.penalty_cards
        if len(kinds) > MAX_PENALTIES:
            # Translators: `kinds` is the number of different penalty cards.
            message = phrase(
                "%(kinds)s differ, and the limit is %(most)s",
                kinds=len(kinds),
                most=MAX_PENALTIES,
            )
            raise invalid_entry(message, "penalties")
        if len({"-".join(fruits) for fruits in kinds}) < len(kinds):
            message = phrase("two different ones would be written alike; rename a fruit")
            raise invalid_entry(message, "penalties")
        return self

    def check(self, players: int, options: Options) -> None:
        if self.size < players * HAND_SIZE:
            fault = phrase("%(entry)s: %(cause)s", entry="fruits", cause=self._too_few(players))
            message = phrase("Bad edition: %(problems)s.", problems=fault)
            raise UserError("bad-edition", message)

    def _too_few(self, players: int) -> Phrase:
        return plural_phrase(
            "%(n)s card is too few to deal: a table of %(players)s needs %(needed)s",
            "%(n)s cards are too few to deal: a table of %(players)s needs %(needed)s",
            self.size,
            players=players,
            needed=players * HAND_SIZE,
        )
