"""A box of Fifty Fruity, and its house rules."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from fruitbowl.engine import edition
from fruitbowl.engine.edition import Copies, Folded, FoldedKeys
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.games.fifty_fruity.cards import CARDS

MAX_CARDS = 299
MODULES_A_PLAYER = 2


def _check_card(card: str) -> str:
    if card not in CARDS:
        raise ValueError(f"there is no card {quoted(card)}; the cards are {', '.join(CARDS)}")
    return card


Pile = Annotated[dict[Annotated[str, AfterValidator(_check_card)], Copies], FoldedKeys]


class Options(edition.Options):
    modules: Annotated[Literal["off", "draft", "random"], Folded] = "off"
    direction: Annotated[Literal["left", "right"], Folded] = "left"
    bomb: Annotated[Literal["gentle", "harsh"], Folded] = "gentle"


class Edition(edition.Edition):
    deck: Annotated[dict[Literal["2", "3", "4", "5", "6"], Pile], FoldedKeys]
    """The cards that join the deck from each number of players up."""
    modules: Pile = {}  # noqa: RUF012

    def deck_for(self, players: int) -> Counter[str]:
        piles = (pile for least, pile in self.deck.items() if int(least) <= players)
        return sum(map(Counter, piles), Counter[str]())

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
        for players in sorted({"2", *self.deck}):
            size = self.deck_for(int(players)).total()
            has = f"deck.{players}: the deck for {players} players has {size} cards"
            if size < 3:
                raise ValueError(f"{has}, too few to deal: one turn needs 3")
            if size > MAX_CARDS:
                raise ValueError(f"{has}, and the limit is {MAX_CARDS}")
            if size % 2 == 0:
                raise ValueError(f"{has}, an even number; it must be odd, so that one is left")
        return self

    def check(self, players: int, options: Options) -> None:
        needed, held = MODULES_A_PLAYER * players, sum(self.modules.values())
        if options.modules != "off" and held < needed:
            message = f"modules: {players} players add {needed} cards; this edition has {held}."
            raise UserError("bad-edition", message)
