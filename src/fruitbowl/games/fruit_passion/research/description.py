"""The rules and a view of Fruit Passion in sentences, for a language model."""

from collections.abc import Iterator, Sequence

from fruitbowl.engine.game import Game

from ..rules.notation import DECK_NAMES
from ..rules.view import PileView, View
from ..ui.words import card_name, fruit_name


def summarise_rules(game: Game) -> Iterator[str]:
    options, edition = game.options, game.edition
    yield (
        "Collect the numbers of each fruit, in any order. In your turn, take the top discard, "
        "or draw from a deck and then keep or discard that card. A card that you take or keep goes "
        "on your pile of its fruit, and nobody may see the covered cards again. The game ends when "
        "the decks are empty; only the very last card may be passed. The highest score wins."
    )
    yield "Each fruit scores its unbroken run from 1, so with no 1 it scores 0."
    if options.duplicates == "zero":
        yield "A duplicate anywhere in a pile makes that fruit score 0."
    else:
        yield "Duplicates do no harm."
    alike: dict[str, list[str]] = {}
    for fruit, suit in edition.fruits.items():
        figures = (
            f"Copies of the numbers from 1: {_numbers(suit.copies)}. "
            f"Points for a run up to each: {_numbers(suit.points)}."
        )
        alike.setdefault(figures, []).append(str(fruit_name(fruit)))
    yield from (f"{', '.join(fruits)}: {figures}" for figures, fruits in alike.items())
    if options.genius and edition.genius.cards:
        yield (
            "The genius run is a bonus. It counts from its first card up to the first that is not "
            f"inside its fruit's scoring run. Its points: {_numbers(edition.genius.points)}."
        )
    if options.set_aside:
        yield f"{options.set_aside} random cards are out of the game, unseen."


def _numbers(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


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
