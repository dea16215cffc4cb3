"""An edition of Fifty Fruity, and its house rules."""

from collections import Counter
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, model_validator

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats import edition
from fruitbowl.engine.formats.edition import Copies, Slug, SlugKeys
from fruitbowl.engine.formats.validation import invalid_entry
from fruitbowl.engine.text.phrases import phrase, plural_phrase

from .cards import CARDS, DESCRIBES

MAX_CARDS = 299
MODULES_A_PLAYER = 2


def _check_card(card: str) -> str:
    if card not in CARDS:
        message = phrase(
            "there is no card %(card)s; the cards are %(cards)s",
            card=quoted(card),
            cards=", ".join(CARDS),
        )
        raise invalid_entry(message)
    return card


Pile = Annotated[dict[Annotated[str, AfterValidator(_check_card)], Copies], SlugKeys]


class Options(edition.Options):
    modules: Annotated[Literal["off", "draft", "random"], Slug] = "off"
    direction: Annotated[Literal["left", "right"], Slug] = "left"
    bomb: Annotated[Literal["gentle", "harsh"], Slug] = "gentle"
    statements: Annotated[Literal["any", "possible"], Slug] = "any"


class Edition(edition.Edition):
    deck: Annotated[dict[Literal["2", "3", "4", "5", "6"], Pile], SlugKeys]
    """The cards that join the deck from each number of players up."""
    modules: Pile = {}  # noqa: RUF012

    def deck_for(self, players: int) -> Counter[str]:
        piles = (pile for least, pile in self.deck.items() if int(least) <= players)
        return sum(map(Counter, piles), Counter[str]())

    def size_for(self, players: int) -> int:
        return self.deck_for(players).total()

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
        for players in sorted({"2", *self.deck}):
            size = self.size_for(int(players))
            if size < 3:
                message = plural_phrase(
                    "the deck for a table of %(players)s has %(n)s card, "
                    "too few to deal: one turn needs 3",
                    "the deck for a table of %(players)s has %(n)s cards, "
                    "too few to deal: one turn needs 3",
                    size,
                    players=players,
                )
            elif size > MAX_CARDS:
                message = plural_phrase(
                    "the deck for a table of %(players)s has %(n)s card, and the limit is %(most)s",
                    "the deck for a table of %(players)s has %(n)s cards, "
                    "and the limit is %(most)s",
                    size,
                    players=players,
                    most=MAX_CARDS,
                )
            elif size % 2 == 0:
                message = plural_phrase(
                    "the deck for a table of %(players)s has %(n)s card; "
                    "the number must be odd, so that one is left",
                    "the deck for a table of %(players)s has %(n)s cards; "
                    "the number must be odd, so that one is left",
                    size,
                    players=players,
                )
            else:
                continue
            raise invalid_entry(message, "deck", players)
        return self

    def with_copies(self, card: str, copies: int, players: int) -> dict[str, Any]:
        return self.to_dict() | {"deck": {"2": {**self.deck_for(players), card: copies}}}

    def warnings(self, players: int) -> list[str]:
        turns = self.size_for(players) // 2
        if turns % players == 0:
            return []
        fewer = 2 * players * (turns // players) + 1
        sizes = " or ".join(str(size) for size in (fewer, fewer + 2 * players) if size > 1)
        return [
            f"The turns are unequal: {players} players cannot share {turns} evenly, so some seats "
            f"get more cards. A deck of {sizes} cards gives equal turns."
        ]

    def check(self, players: int, options: Options) -> None:
        deck = self.deck_for(players).keys()
        if options.statements == "possible" and any(deck <= it for it in DESCRIBES.values()):
            message = phrase("statements: one statement fits every card, so no fib is possible.")
            raise UserError("bad-options", message)
        needed, held = MODULES_A_PLAYER * players, sum(self.modules.values())
        if options.modules != "off" and held < needed:
            message = plural_phrase(
                "modules: a table of %(players)s adds %(n)s card; this edition has %(held)s.",
                "modules: a table of %(players)s adds %(n)s cards; this edition has %(held)s.",
                needed,
                players=players,
                held=held,
            )
            raise UserError("bad-edition", message)
