"""Hints for a seat with open piles.

They rest on the view alone. Even a bare move would tell, if it came from remembering what lies
under the other players' top cards.
"""

from collections.abc import Sequence

import numpy as np

from fruitbowl.bots.playouts import rate_all
from fruitbowl.engine.compiler.structs import Structs, struct_view
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import Phrase, join_with_and, phrase, plural_phrase

from ..rules.position import TAKE, Position
from ..rules.view import PlayerView, View
from ..ui.words import card_name, fruit_name

COLLECTING = ("take", "keep")


def card_at_stake(view: View) -> str:
    card = view.drawn or view.discard
    assert card is not None
    return card


def advise(game: Game, view: View, moves: Sequence[str]) -> tuple[str, Phrase]:
    card, own = card_at_stake(view), _visible(view.players[view.turn])
    collect, decline = moves[0], moves[1]
    fruit, _, number = card.rpartition("-")
    pile = [held for held in own if held.rpartition("-")[0] == fruit]
    strict = game.options.duplicates == "zero"
    if strict and len(set(pile)) < len(pile):
        return decline, phrase("That pile has the same card twice, so it is spoiled already.")
    if card in pile and strict:
        return decline, phrase(
            "You have %(card)s already, and a second one would spoil the pile.",
            card=card_name(card),
        )
    if card in pile:
        return decline, phrase("You have %(card)s already.", card=card_name(card))
    gain = game.score([[*own, card]]).scores[0] - game.score([own]).scores[0]
    missing = [str(below) for below in range(1, int(number)) if f"{fruit}-{below}" not in pile]
    if collect == "take" and decline != "pass" and not _is_worth_a_turn(game, view):
        return decline, phrase(
            "A new card will probably help you more than %(card)s.",
            card=card_name(card),
        )
    if missing:
        return collect, phrase(
            "It is new to you, and will score once you find %(fruit)s %(numbers)s.",
            fruit=fruit_name(fruit),
            numbers=join_with_and(missing),
        )
    return collect, plural_phrase(
        "It is the next number that you need, and gives you %(n)s point.",
        "It is the next number that you need, and gives you %(n)s points.",
        gain,
    )


def _visible(player: PlayerView) -> list[str]:
    return [card for pile in player.piles for card in (*(pile.covered or ()), pile.top) if card]


def _is_worth_a_turn(game: Game, view: View) -> bool:
    """Ask `hard`'s heuristic, which rates taking against drawing."""
    return bool(rate_all(_position_from_view(game, view), np.array([TAKE]))[0] > 0)


def _position_from_view(game: Game, view: View) -> Structs:
    """Any card out of sight may still come, and the other players are thought to need none."""
    positions, numbers = game.start(), game.card_numbers
    position = struct_view(Position, positions)
    position.turn = view.turn
    for deck, height in enumerate(view.decks):
        position.decks[deck] = height
    position.discards[0], position.discard_size = numbers[card_at_stake(view)], 1
    for card in (card_at_stake(view), *(c for player in view.players for c in _visible(player))):
        position.unseen[numbers[card]] -= 1
        position.unseen_size -= 1
    own = _visible(view.players[view.turn])
    for seat in range(game.players):
        for card, number in numbers.items():
            position.seats[seat].copies[number] = own.count(card) if seat == view.turn else 1
    return positions
