"""A view of Fruit Passion in sentences, for a language model."""

from collections.abc import Iterator, Sequence

from ..rules.notation import DECK_NAMES
from ..rules.view import PileView, View
from ..ui.words import card_name, fruit_name


def describe(view: View, names: Sequence[str]) -> Iterator[str]:
    for name, player in zip(names, view.players, strict=True):
        piles = [_pile(pile) for pile in player.piles if pile.top]
        yield f"{name}'s piles: {'; '.join(piles) or 'none yet'}."
    decks = zip(DECK_NAMES, view.decks, strict=True)
    yield f"Cards in the decks: {', '.join(f'{deck} {cards}' for deck, cards in decks)}."
    if view.discard:
        yield f"The top discard is {card_name(view.discard)}, in a pile of {view.discard_size}."
    if view.genius:
        yield f"The genius run is {', '.join(str(card_name(card)) for card in view.genius)}."
    if view.drawn:
        yield f"You have drawn {card_name(view.drawn)}, and must keep or discard it."


def _pile(pile: PileView) -> str:
    top = f"{fruit_name(pile.fruit)} with the {_number(str(pile.top))} on top"
    if pile.covered:
        return f"{top}, over {', '.join(map(_number, pile.covered))}"
    return f"{top} and {pile.height - 1 or 'nothing'} covered"


def _number(card: str) -> str:
    return card.rpartition("-")[2]
