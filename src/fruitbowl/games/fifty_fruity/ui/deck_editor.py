"""Fifty Fruity in the deck editor: one pile for each symbol, and the modules."""

from collections import Counter
from functools import partial
from typing import Annotated, Any, Self

from pydantic import Field

from fruitbowl.boards.forms import worksheet
from fruitbowl.boards.forms.edition_assumptions import EditionAssumption, Source
from fruitbowl.boards.forms.worksheet import Button, Choice, Figure, Number, Row, Section, Total
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase

from .. import MANIFEST
from ..rules.cards import CARDS, GREENS, ROWS, YELLOWS
from ..rules.edition import Edition
from .board.faces import FACES

_OURS = MANIFEST.standard.to_dict()
_OUR_PILES: dict[str, dict[str, int]] = _OURS["deck"] | {"modules": _OURS["modules"]}
_BASE_YELLOWS = list(YELLOWS)[:5]
_BASE_CARDS = [*_BASE_YELLOWS, *GREENS, "coconut"]
_GUESSES = {
    pile: EditionAssumption(f"pile-{pile}", words, MANIFEST.standard.assumed)
    for pile, words in {
        "2": phrase("Which cards have no symbol."),
        "3": phrase("Which cards are marked 3+."),
        "5": phrase("Which cards are marked 5+."),
        "6": phrase("Which cards are marked 6+."),
    }.items()
}

Pile = dict[Annotated[str, Field(pattern=f"^({'|'.join(CARDS)})$")], Figure]


class Worksheet(worksheet.Worksheet):
    guesses = tuple(_GUESSES.values())

    piles: dict[Annotated[str, Field(pattern="^([2-6]|modules)$")], Pile]

    @classmethod
    def of(cls, edition: Edition) -> Self:
        return cls.model_validate({"piles": {**edition.deck, "modules": edition.modules}})

    def entries(self) -> dict[str, Any]:
        deck = {name: pile for name, pile in sorted(self.piles.items()) if name != "modules"}
        return {"deck": deck, "modules": self.piles.get("modules", {})}

    def sections(self) -> list[Section]:
        return [self._section(pile) for pile in sorted({*_OUR_PILES, *self.piles})]

    def totals(self) -> list[Total]:
        base = Counter[str]()
        for pile in self.entries()["deck"].values():
            base.update(pile)
        return [
            Total(phrase("Yellow"), sum(base[card] for card in _BASE_YELLOWS), 25),
            Total(phrase("Green"), sum(base[card] for card in GREENS), 5),
            Total(phrase("Coconuts"), base["coconut"], 7),
            Total(phrase("Modules"), sum(self.piles.get("modules", {}).values()), 24),
        ]

    def _section(self, pile: str) -> Section:
        held = self.piles.get(pile, {})
        place = ("modules",) if pile == "modules" else ("deck", pile)
        usual = _OUR_PILES["modules"] if pile == "modules" else _BASE_CARDS
        numbers = [
            Number(
                f"{pile}-{card}",
                (*place, card),
                ROWS[card].words,
                held.get(card, 0),
                partial(self._count, pile, card),
                self._source(pile, card),
                FACES[card],
            )
            for card in CARDS
            if card in usual or card in held
        ]
        rows = [Row(f"cards-{pile}", numbers=numbers)]
        if others := {it: ROWS[it].words for it in CARDS if it not in usual and it not in held}:
            label, add = phrase("Add another kind of card"), partial(self._count, pile, copies=1)
            choice = Choice(f"{pile}-another", label, "", {"": label, **others}, add)
            rows.append(Row(f"others-{pile}", choices=[choice]))
        buttons = []
        if pile == "3" and "4" not in self.piles:
            label = phrase("My box has cards marked 4+")
            buttons.append(Button("add-4", label, lambda: self.piles.update({"4": {}})))
        size = plural_phrase("%(n)s card", "%(n)s cards", sum(held.values()))
        title, advice = _words(pile)
        return Section(f"pile-{pile}", [place], title, size, advice, rows, buttons)

    def _count(self, pile: str, card: str, copies: int) -> None:
        if card:
            self.piles.setdefault(pile, {})[card] = copies

    def _source(self, pile: str, card: str) -> Source:
        as_ours = self.piles.get(pile, {}).get(card, 0) == _OUR_PILES.get(pile, {}).get(card, 0)
        if pile in _GUESSES:
            return _GUESSES[pile].source(self.assumed, as_ours=as_ours)
        return "published" if as_ours and pile == "modules" else "own"


def _words(pile: str) -> tuple[Phrase, Phrase]:
    if pile == "modules":
        return phrase("Module cards"), phrase("The cards of the advanced mode.")
    if pile == "2":
        advice = phrase("Sort your cards by the symbol at the bottom left. Count those with none.")
        return phrase("Cards with no symbol"), advice
    return (
        phrase("Cards marked %(players)s+", players=pile),
        plural_phrase(
            "These join the deck from %(n)s player up.",
            "These join the deck from %(n)s players up.",
            int(pile),
        ),
    )
