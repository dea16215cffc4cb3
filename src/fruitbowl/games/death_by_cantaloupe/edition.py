"""A box of Death by Cantaloupe, and its house rules."""

from collections import Counter
from typing import Annotated, Self

from pydantic import Field, model_validator

from fruitbowl.engine import edition
from fruitbowl.engine.edition import Copies, FoldedKeys, Fruit, Whole
from fruitbowl.engine.errors import UserError, quoted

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
        dict[Fruit, tuple[Copies, ...]], Field(min_length=1, max_length=MAX_FRUITS), FoldedKeys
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

    @model_validator(mode="after")
    def _check_fruits(self) -> Self:
        for fruit, copies in self.fruits.items():
            if len(copies) != len(VALUES):
                needed = "it needs 3, the copies of the 5, the 10 and the 15"
                raise ValueError(f"fruits.{fruit}: has {len(copies)} entries, but {needed}")
        if self.size > MAX_CARDS:
            raise ValueError(f"fruits: there are {self.size} cards, and the limit is {MAX_CARDS}")
        if self.size < 2 * HAND_SIZE:
            raise ValueError(f"fruits: {self._too_few(2)}")
        return self

    @model_validator(mode="after")
    def _check_penalties(self) -> Self:
        for number, fruits in enumerate(self.penalties, 1):
            for fruit in fruits:
                if not any(self.fruits.get(fruit, ())):
                    asks = f"asks for {quoted(fruit)}, of which fruits has no card"
                    raise ValueError(f"penalties: number {number} {asks}")
        kinds = self.penalty_cards
        if len(kinds) > MAX_PENALTIES:
            raise ValueError(f"penalties: {len(kinds)} differ, and the limit is {MAX_PENALTIES}")
        if len({"-".join(fruits) for fruits in kinds}) < len(kinds):
            raise ValueError("penalties: two different ones would be written alike; rename a fruit")
        return self

    def check(self, players: int, options: Options) -> None:
        if self.size < players * HAND_SIZE:
            raise UserError("bad-edition", f"This edition's {self._too_few(players)}.")

    def _too_few(self, players: int) -> str:
        needed = players * HAND_SIZE
        return f"{self.size} cards are too few to deal: {players} players need {needed}"
