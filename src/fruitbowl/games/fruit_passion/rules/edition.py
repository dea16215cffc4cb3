"""An edition of Fruit Passion, and its house rules."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats import edition
from fruitbowl.engine.formats.edition import (
    Copies,
    Fruit,
    Slug,
    SlugKeys,
    StrictModel,
    Whole,
    slugify,
)
from fruitbowl.engine.formats.validation import invalid_entry, too_many_cards
from fruitbowl.engine.text.phrases import phrase, plural_phrase

MAX_FRUITS = 12
MAX_NUMBER = 12
MAX_CARDS = 500
MIN_CARDS = 10
MAX_POINTS = 999

Points = Annotated[
    tuple[Annotated[Whole, Field(ge=0, le=MAX_POINTS)], ...], Field(max_length=MAX_NUMBER)
]


def _read_seats(value: Any) -> Any:
    """Accept `none`, one seat, `0,2` and lists."""
    if value is None or slugify(value) == "none":
        return ()
    if isinstance(value, str):
        return value.strip(" []()").replace(",", " ").split()
    return (value,) if isinstance(value, int) else value


class Options(edition.Options):
    set_aside: Annotated[Whole, Field(ge=0, le=MAX_CARDS)] = 0
    genius: bool = True
    duplicates: Annotated[Literal["zero", "forgiven"], Slug] = "zero"
    open_piles: Annotated[
        tuple[Annotated[Whole, Field(ge=0, le=99)], ...],
        BeforeValidator(_read_seats),
        AfterValidator(lambda seats: tuple(sorted(set(seats)))),
    ] = ()


class Suit(StrictModel):
    """One fruit: the copies of each number, and the points for a run up to each number."""

    copies: Annotated[tuple[Copies, ...], Field(min_length=1, max_length=MAX_NUMBER)]
    points: Points

    @model_validator(mode="after")
    def _check_length(self) -> Self:
        _check_table(self.points, len(self.copies), "copies")
        return self


class Genius(StrictModel):
    cards: tuple[Annotated[str, Slug], ...] = ()
    points: Points = ()

    @model_validator(mode="after")
    def _check_length(self) -> Self:
        _check_table(self.points, len(self.cards), "cards")
        if len(set(self.cards)) < len(self.cards):
            raise invalid_entry(phrase("a card is named twice"), "cards")
        return self


def _check_table(points: tuple[int, ...], needed: int, of: str) -> None:
    if len(points) != needed:
        message = plural_phrase(
            "points has %(n)s entry, but %(other)s has %(needed)s",
            "points has %(n)s entries, but %(other)s has %(needed)s",
            len(points),
            other=of,
            needed=needed,
        )
        raise invalid_entry(message)


class Edition(edition.Edition):
    fruits: Annotated[dict[Fruit, Suit], Field(min_length=1, max_length=MAX_FRUITS), SlugKeys]
    genius: Genius = Genius()

    @property
    def deck(self) -> dict[str, int]:
        """The copies of each card, fruit by fruit, numbers rising."""
        return {
            f"{fruit}-{number}": copies
            for fruit, suit in self.fruits.items()
            for number, copies in enumerate(suit.copies, 1)
        }

    def size_for(self, players: int) -> int:
        return sum(self.deck.values())

    def with_copies(self, card: str, copies: int, players: int) -> dict[str, Any]:
        edition, (fruit, _, number) = self.to_dict(), card.rpartition("-")
        edition["fruits"][fruit]["copies"][int(number) - 1] = copies
        return edition

    @model_validator(mode="after")
    def _check_cards(self) -> Self:
        deck = self.deck
        size = sum(deck.values())
        if size < MIN_CARDS:
            message = plural_phrase(
                "%(n)s card is too few to deal; a game needs %(least)s",
                "%(n)s cards are too few to deal; a game needs %(least)s",
                size,
                least=MIN_CARDS,
            )
            raise invalid_entry(message, "fruits")
        if size > MAX_CARDS:
            raise too_many_cards(size, MAX_CARDS)
        for place, card in enumerate(self.genius.cards):
            if card not in deck:
                message = phrase("%(card)s is not a card of this edition", card=quoted(card))
                raise invalid_entry(message, "genius", "cards", place)
        return self

    def check(self, players: int, options: Options) -> None:
        size = self.size_for(players)
        if size - options.set_aside < MIN_CARDS:
            message = plural_phrase(
                "set_aside: at least %(least)s of the %(n)s card must remain, so at "
                "most %(most)s can be set aside.",
                "set_aside: at least %(least)s of the %(n)s cards must remain, so at "
                "most %(most)s can be set aside.",
                size,
                least=MIN_CARDS,
                most=size - MIN_CARDS,
            )
            raise UserError("bad-options", message)
        if options.open_piles and options.open_piles[-1] >= players:
            message = phrase(
                "open_piles: there is no seat %(seat)s; seats go from 0 to %(last)s.",
                seat=options.open_piles[-1],
                last=players - 1,
            )
            raise UserError("bad-options", message)
