"""Fruit Passion in the deck editor: the cards, the scoring card, and the starred run."""

from functools import partial
from operator import setitem
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator

from fruitbowl.boards.faces import Picture
from fruitbowl.boards.forms import worksheet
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
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase

from ..rules.edition import MAX_FRUITS, MAX_NUMBER, MAX_POINTS, Edition
from . import assumptions
from .board.faces import numbered_face
from .words import FRUITS

Figures = Annotated[list[Figure], Field(min_length=1, max_length=MAX_NUMBER)]


class Suit(FruitRow):
    copies: Figures
    points: Figures

    def card_name(self, number: int) -> Phrase:
        return Phrase("%(fruit)s %(number)s", {"fruit": self.shown(FRUITS), "number": number})

    def lengthen(self) -> None:
        self.copies.append(self.copies[-1])
        self.points.append(self.points[-1])

    def shorten(self) -> None:
        del self.copies[-1], self.points[-1]


class Star(BaseModel):
    key: Figure
    fruit: Figure
    number: Annotated[int, Field(ge=1, le=MAX_NUMBER)]
    points: Figure

    def choose(self, card: str) -> None:
        self.fruit, self.number = map(int, card.split("/"))


class Worksheet(worksheet.Worksheet):
    guesses = (assumptions.COPIES, assumptions.POINTS, assumptions.GENIUS)

    suits: Annotated[list[Suit], Field(max_length=MAX_FRUITS)]
    stars: Annotated[list[Star], Field(max_length=MAX_NUMBER)]

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        if {star.fruit for star in self.stars} - {suit.key for suit in self.suits}:
            raise ValueError("a starred card has no fruit")
        return self

    @classmethod
    def of(cls, edition: Edition) -> Self:
        suits = [
            Suit(key=key, name=name, copies=list(suit.copies), points=list(suit.points))
            for key, (name, suit) in enumerate(edition.fruits.items())
        ]
        keys, stars = {suit.name: suit.key for suit in suits}, []
        for key, card in enumerate(edition.genius.cards):
            fruit, _, number = card.rpartition("-")
            points = edition.genius.points[key]
            stars.append(Star(key=key, fruit=keys[fruit], number=int(number), points=points))
        return cls(suits=suits, stars=stars)

    def entries(self) -> dict[str, Any]:
        return {
            "fruits": {it.name: {"copies": it.copies, "points": it.points} for it in self.suits},
            "genius": {
                "cards": [self._card(star) for star in self.stars],
                "points": [star.points for star in self.stars],
            },
        }

    def fruit_names(self) -> list[str]:
        return [suit.name for suit in self.suits]

    def totals(self) -> list[Total]:
        return [
            Total(phrase("Cards"), self._size()),
            Total(phrase("Fruits"), len(self.suits), 7),
            Total(
                phrase("Different cards"), sum(n > 0 for it in self.suits for n in it.copies), 37
            ),
        ]

    def sections(self) -> list[Section]:
        pictures = pictures_by_key(self.suits)
        add_fruit = Button("add-fruit", phrase("Add a fruit"), self._add_suit)
        add_star = Button("add-star", phrase("Add a starred card"), self._add_star)
        return [
            Section(
                assumptions.COPIES.section,
                [("fruits",)],
                phrase("Fruit cards"),
                plural_phrase("%(n)s card", "%(n)s cards", self._size()),
                phrase("Sort your cards by fruit, and count the copies of each number."),
                [self._cards_row(suit, pictures[suit.key]) for suit in self.suits],
                [add_fruit] * (len(self.suits) < MAX_FRUITS),
            ),
            Section(
                assumptions.POINTS.section,
                [],
                phrase("Points"),
                plural_phrase("%(n)s fruit", "%(n)s fruits", len(self.suits)),
                phrase("Copy from your scoring card what a run from 1 is worth."),
                [self._points_row(suit, pictures[suit.key]) for suit in self.suits],
            ),
            Section(
                assumptions.GENIUS.section,
                [("genius",)],
                phrase("The starred cards"),
                plural_phrase("%(n)s card", "%(n)s cards", len(self.stars)),
                phrase("In your box, their numbers have a special colour. List them in order."),
                [
                    self._star_row(run, it, pictures[it.fruit])
                    for run, it in enumerate(self.stars, 1)
                ],
                [add_star] * (bool(self.suits) and len(self.stars) < MAX_NUMBER),
            ),
        ]

    def _cards_row(self, suit: Suit, picture: Picture) -> Row:
        numbers = [
            Number(
                f"copies-{suit.key}-{number}",
                ("fruits", suit.name, "copies", number - 1),
                suit.card_name(number),
                copies,
                partial(setitem, suit.copies, number - 1),
                assumptions.source_of_copies(self.assumed, suit.name, number, copies),
                numbered_face(picture, number),
            )
            for number, copies in enumerate(suit.copies, 1)
        ]
        last, buttons = len(suit.copies), []
        if last < MAX_NUMBER:
            # Translators: This adds the card that shows this number to a fruit.
            label = phrase("Add the %(number)s", number=last + 1)
            buttons.append(Button(f"lengthen-{suit.key}", label, suit.lengthen))
        if last > 1:
            label = phrase("Remove the %(number)s", number=last)
            buttons.append(Button(f"shorten-{suit.key}", label, suit.shorten, undoable=True))
        label = phrase("Remove %(thing)s", thing=suit.shown(FRUITS))
        return Row(
            f"cards-{suit.key}",
            ("fruits", suit.name),
            name=suit.name_field(FRUITS),
            picture=picture,
            numbers=numbers,
            buttons=buttons,
            remove=Button(f"remove-{suit.key}", label, partial(self._remove, suit), undoable=True),
        )

    def _points_row(self, suit: Suit, picture: Picture) -> Row:
        numbers = [
            Number(
                f"points-{suit.key}-{run}",
                ("fruits", suit.name, "points", run - 1),
                phrase("%(fruit)s: points up to the %(run)s", fruit=suit.shown(FRUITS), run=run),
                points,
                partial(setitem, suit.points, run - 1),
                assumptions.source_of_points(self.assumed, suit.name, run, points),
                caption=f"1–{run}" if run > 1 else "1",
                most=MAX_POINTS,
            )
            for run, points in enumerate(suit.points, 1)
        ]
        label = phrase("Use these points for every fruit")
        alike = Button("points-alike", label, self._score_alike, undoable=True)
        return Row(
            f"points-{suit.key}",
            title=suit.shown(FRUITS),
            picture=picture,
            numbers=numbers,
            buttons=[alike] * (suit is self.suits[0] and len(self.suits) > 1),
        )

    def _star_row(self, run: int, star: Star, picture: Picture) -> Row:
        cards = [(it, number) for it in self.suits for number in range(1, len(it.copies) + 1)]
        # The star's own card stays a choice, even if its number has been removed from the fruit.
        cards.append((self._suit(star), star.number))
        label = phrase("Starred card %(number)s", number=run)
        choice = Choice(
            f"star-{star.key}",
            label,
            f"{star.fruit}/{star.number}",
            {f"{suit.key}/{number}": suit.card_name(number) for suit, number in cards},
            star.choose,
            assumptions.source_of_star(self.assumed, run, self._card(star)),
        )
        points = Number(
            f"star-points-{star.key}",
            ("genius", "points", run - 1),
            phrase("Points up to starred card %(number)s", number=run),
            star.points,
            partial(setattr, star, "points"),
            assumptions.source_of_star_points(self.assumed, run, star.points),
            caption=phrase("Points"),
            most=MAX_POINTS,
        )
        removal = phrase("Remove %(thing)s", thing=label)
        return Row(
            f"star-{star.key}",
            ("genius", "cards", run - 1),
            face=numbered_face(picture, star.number)._replace(starred=True),
            choices=[choice],
            numbers=[points],
            remove=Button(f"unstar-{star.key}", removal, partial(self.stars.remove, star), True),
        )

    def _size(self) -> int:
        return sum(sum(suit.copies) for suit in self.suits)

    def _suit(self, star: Star) -> Suit:
        return next(suit for suit in self.suits if suit.key == star.fruit)

    def _card(self, star: Star) -> str:
        return f"{self._suit(star).name}-{star.number}"

    def _add_suit(self) -> None:
        like = self.suits[0] if self.suits else assumptions.OURS.fruits["fig"]
        key = new_key(suit.key for suit in self.suits)
        self.suits.append(Suit(key=key, name="", copies=[*like.copies], points=[*like.points]))

    def _remove(self, suit: Suit) -> None:
        self.suits.remove(suit)
        self.stars = [star for star in self.stars if star.fruit != suit.key]

    def _score_alike(self) -> None:
        first, *others = self.suits
        for suit in others:
            suit.points[: len(first.points)] = first.points[: len(suit.points)]

    def _add_star(self) -> None:
        suit = self.suits[len(self.stars) % len(self.suits)]
        number = min(len(self.stars) + 1, len(suit.copies))
        key, points = (
            new_key(it.key for it in self.stars),
            self.stars[-1].points if self.stars else 1,
        )
        self.stars.append(Star(key=key, fruit=suit.key, number=number, points=points))
