"""Death by Cantaloupe in the deck editor: the fruit, the penalties, and the Crazy Coconuts."""

from functools import partial
from operator import setitem
from typing import Annotated, Any, Self, cast

from pydantic import BaseModel, Field, model_validator

from fruitbowl.boards.faces import Picture, builtin_picture, face_with_count
from fruitbowl.boards.forms import worksheet
from fruitbowl.boards.forms.edition_assumptions import EditionAssumption
from fruitbowl.boards.forms.worksheet import (
    Button,
    Choice,
    Figure,
    FruitRow,
    Number,
    Row,
    Section,
    Total,
    new_key,
    pictures_by_key,
)
from fruitbowl.engine.formats.edition import MAX_COPIES
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase

from .. import MANIFEST
from ..rules.edition import MAX_DEMANDS, MAX_FRUITS, VALUES, Edition
from .board.faces import penalty_face
from .words import FRUITS

_OURS = cast(Edition, MANIFEST.standard)
_COPIES = EditionAssumption(
    "cards", phrase("Which fruits there are, and how many cards of each."), _OURS.assumed[:1]
)
_PENALTIES = EditionAssumption(
    "penalties", phrase("Which fruits each penalty card asks for."), _OURS.assumed[1:2]
)
_COCONUTS = EditionAssumption(
    "coconuts", phrase("The number of Crazy Coconuts."), _OURS.assumed[2:]
)


class Suit(FruitRow):
    copies: Annotated[list[Figure], Field(min_length=len(VALUES), max_length=len(VALUES))]


class Penalty(BaseModel):
    key: Figure
    fruits: Annotated[list[Figure], Field(max_length=MAX_DEMANDS)]

    def choose(self, slot: int, fruit: str) -> None:
        """No fruit empties the slot, and the slot after the last takes one more."""
        self.fruits[slot : slot + 1] = [int(fruit)] if fruit else []


class Worksheet(worksheet.Worksheet):
    guesses = (_COPIES, _PENALTIES, _COCONUTS)

    suits: Annotated[list[Suit], Field(max_length=MAX_FRUITS)]
    penalties: Annotated[list[Penalty], Field(max_length=MAX_COPIES)]
    coconuts: Figure

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        if {key for it in self.penalties for key in it.fruits} - {it.key for it in self.suits}:
            raise ValueError("a penalty asks for no known fruit")
        return self

    @classmethod
    def of(cls, edition: Edition) -> Self:
        keys = {name: key for key, name in enumerate(edition.fruits)}
        return cls(
            suits=[Suit(key=keys[it], name=it, copies=[*edition.fruits[it]]) for it in keys],
            penalties=[
                Penalty(key=key, fruits=[keys[fruit] for fruit in fruits])
                for key, fruits in enumerate(edition.penalties)
            ],
            coconuts=edition.crazy_coconuts,
        )

    def entries(self) -> dict[str, Any]:
        return {
            "crazy-coconuts": self.coconuts,
            "penalties": [self._demands(penalty) for penalty in self.penalties],
            "fruits": {suit.name: suit.copies for suit in self.suits},
        }

    def fruit_names(self) -> list[str]:
        return [suit.name for suit in self.suits]

    def totals(self) -> list[Total]:
        sizes = [len(penalty.fruits) for penalty in self.penalties]
        return [
            Total(phrase("Cards"), self._fruit_cards() + len(self.penalties) + self.coconuts),
            Total(phrase("2-fruit penalties"), sizes.count(2), 6),
            Total(phrase("3-fruit penalties"), sizes.count(3), 6),
        ]

    def sections(self) -> list[Section]:
        pictures = pictures_by_key(self.suits)
        add_fruit = Button("add-fruit", phrase("Add a fruit"), self._add_suit)
        add_penalty = Button("add-penalty", phrase("Add a penalty card"), self._add_penalty)
        coconuts = Number(
            "crazy-coconuts",
            ("crazy-coconuts",),
            phrase("Crazy Coconut"),
            self.coconuts,
            partial(setattr, self, "coconuts"),
            _COCONUTS.source(self.assumed, as_ours=self.coconuts == _OURS.crazy_coconuts),
            face_with_count(builtin_picture("crazy-coconut"), 1),
        )
        return [
            Section(
                _COPIES.section,
                [("fruits",)],
                phrase("Fruit cards"),
                _cards(self._fruit_cards()),
                phrase("Sort your cards by fruit, and count the copies of each number."),
                [self._cards_row(suit, pictures[suit.key]) for suit in self.suits],
                [add_fruit] * (len(self.suits) < MAX_FRUITS),
            ),
            Section(
                _PENALTIES.section,
                [("penalties",)],
                phrase("Penalty cards"),
                _cards(len(self.penalties)),
                phrase("Pick the fruits that each of your Cantaloupes asks for."),
                [self._penalty_row(n, it, pictures) for n, it in enumerate(self.penalties, 1)],
                [add_penalty] * (len(self.penalties) < MAX_COPIES),
            ),
            Section(
                _COCONUTS.section,
                [],
                phrase("Crazy Coconuts"),
                _cards(self.coconuts),
                phrase("Count the cards that wipe out a penalty."),
                [Row("coconuts", numbers=[coconuts])],
            ),
        ]

    def _cards_row(self, suit: Suit, picture: Picture) -> Row:
        name, ours = suit.shown(FRUITS), _OURS.fruits.get(suit.name, ())
        numbers = [
            Number(
                f"copies-{suit.key}-{value}",
                ("fruits", suit.name, rank),
                Phrase("%(fruit)s %(number)s", {"fruit": name, "number": value}),
                copies,
                partial(setitem, suit.copies, rank),
                _COPIES.source(self.assumed, as_ours=ours[rank : rank + 1] == (copies,)),
                face_with_count(picture, 1, str(value)),
            )
            for rank, (value, copies) in enumerate(zip(VALUES, suit.copies, strict=True))
        ]
        label = phrase("Remove %(thing)s", thing=name)
        return Row(
            f"cards-{suit.key}",
            ("fruits", suit.name),
            name=suit.name_field(FRUITS),
            picture=picture,
            numbers=numbers,
            remove=Button(f"remove-{suit.key}", label, partial(self._remove, suit), undoable=True),
        )

    def _penalty_row(self, number: int, penalty: Penalty, pictures: dict[int, Picture]) -> Row:
        title = phrase("Penalty %(number)s", number=number)
        fruits = {str(suit.key): suit.shown(FRUITS) for suit in self.suits}
        as_ours = sorted(self._demands(penalty)) in map(sorted, _OURS.penalties)
        choices = [
            Choice(
                f"penalty-{penalty.key}-{slot}",
                phrase("%(penalty)s, fruit %(number)s", penalty=title, number=slot + 1),
                fruit,
                {"": phrase("No fruit") if fruit else phrase("+ fruit"), **fruits},
                partial(penalty.choose, slot),
                _PENALTIES.source(self.assumed, as_ours=as_ours and bool(fruit)),
            )
            for slot, fruit in enumerate([*map(str, penalty.fruits), ""][:MAX_DEMANDS])
        ]
        label, remove = phrase("Remove %(thing)s", thing=title), self.penalties.remove
        return Row(
            f"penalty-{penalty.key}",
            ("penalties", number - 1),
            face=penalty_face([pictures[fruit] for fruit in penalty.fruits]),
            choices=choices,
            remove=Button(f"pardon-{penalty.key}", label, partial(remove, penalty), undoable=True),
        )

    def _fruit_cards(self) -> int:
        return sum(sum(suit.copies) for suit in self.suits)

    def _demands(self, penalty: Penalty) -> list[str]:
        names = {suit.key: suit.name for suit in self.suits}
        return [names[key] for key in penalty.fruits]

    def _add_suit(self) -> None:
        copies = self.suits[0].copies if self.suits else _OURS.fruits["apple"]
        self.suits.append(Suit(key=new_key(it.key for it in self.suits), name="", copies=[*copies]))

    def _remove(self, suit: Suit) -> None:
        self.suits.remove(suit)
        for penalty in self.penalties:
            penalty.fruits = [key for key in penalty.fruits if key != suit.key]

    def _add_penalty(self) -> None:
        key = new_key(penalty.key for penalty in self.penalties)
        self.penalties.append(Penalty(key=key, fruits=[suit.key for suit in self.suits[:2]]))


def _cards(count: int) -> Phrase:
    return plural_phrase("%(n)s card", "%(n)s cards", count)
