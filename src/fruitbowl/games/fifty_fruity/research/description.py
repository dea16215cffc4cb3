"""The rules and a view of Fifty Fruity in sentences, for a language model."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from fruitbowl.engine.game import Game

from ..rules.edition import MODULES_A_PLAYER
from ..rules.view import View
from ..ui.words import card_name

_SPECIAL_CARDS = {
    "double-coconut": 'A Double Coconut ("2 coconuts") counts as two coconuts.',
    "mango": "Each Mango ripens your largest green card left, which then scores like a yellow one.",
    "chili": "One Chili scores 5. Two or more score -1 each.",
    "camera": "A Camera becomes a full copy of the deck's last card, good or bad, before scoring.",
    "bomb": "Each Bomb destroys one of its owner's coconut cards, {}, before they are counted.",
    "cactus": "Each Cactus scores -2.",
}


def summarise_rules(game: Game) -> Iterator[str]:
    options, cards = game.options, set(game.edition.deck_for(game.players))
    if options.modules != "off":
        cards.update(game.edition.modules)
    if options.modules == "draft":
        yield f"First, each player openly adds {MODULES_A_PLAYER} module cards to the deck."
    yield (
        "In each turn the drawer takes two cards unseen, and only their neighbour sees them. The "
        "neighbour makes a statement about the first card and one about the second. One statement "
        "may be a lie, but never both. No card may fit both statements, so two identical cards "
        'force a lie. "3 bananas" is true of a yellow 3 and of a green 3.'
    )
    if options.statements == "possible":
        yield "Each statement must be true of some card of this game's deck."
    yield (
        "The drawer then keeps the first or the second card, and the neighbour gets the other. "
        "Both are turned face up, and the neighbour draws next. A lie is never punished."
    )
    yield (
        "The game ends when one card is left, which nobody gets. Each yellow banana scores 1 and "
        "green bananas score 0. The player with the most coconuts scores 9 more; on a tie nobody "
        "does. The highest score wins."
    )
    order = "a single before a Double" if options.bomb == "gentle" else "a Double before a single"
    yield from (rule.format(order) for card, rule in _SPECIAL_CARDS.items() if card in cards)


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
