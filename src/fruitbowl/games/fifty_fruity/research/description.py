"""A view of Fifty Fruity in sentences, for a language model."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ..rules.view import View
from ..ui.words import card_name


def describe(view: View, names: Sequence[str]) -> Iterator[str]:
    for name, player in zip(names, view.players, strict=True):
        yield (
            f"{name}'s cards: {_cards(Counter(player.cards))}. "
            f"Yellow bananas in all: {player.bananas}. Coconuts: {player.coconuts}. "
            f"Turns as the neighbour: {player.speeches}, with a lie in {player.fibs}."
        )
    yield f"The cards that are not face up, any drawn ones included: {_cards(view.unseen)}."
    drawer, neighbour = names[view.drawer], names[view.neighbour]
    if view.box:
        yield f"The module cards that can be added to the deck: {_cards(view.box)}."
    if view.drawn:
        yield f"{drawer} has drawn two cards unseen, will keep one and give {neighbour} the other."
    if seen := [card_name(card) for card in view.drawn if card]:
        yield "You see that the first is {}, and the second is {}.".format(*seen)
    if said := view.statements:
        yield f"{neighbour} says that the first is {said[0]}, and the second is {said[1]}."


def _cards(copies: Mapping[str, int]) -> str:
    cards = (f"{card_name(card)}{f' ({n} cards)' * (n > 1)}" for card, n in copies.items())
    return ", ".join(cards) or "none"
