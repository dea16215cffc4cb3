"""Fruit Passion as a still picture. Covered cards show only where the view has them."""

from fruitbowl.boards.picture import CardGroup, PictureLayout, Row, pile
from fruitbowl.engine.game import Game

from ..rules.notation import DECK_NAMES
from ..rules.view import PileView, View


def lay_out_picture(game: Game, view: View) -> PictureLayout:
    middle = [pile(height, name) for name, height in zip(DECK_NAMES, view.decks, strict=True)]
    middle.append(pile(view.discard_size, "discards", view.discard))
    if view.phase == "decide":
        middle.append(CardGroup([view.drawn], "drawn"))
    seats = [Row((), [_pile(each) for each in player.piles]) for player in view.players]
    return PictureLayout(Row((), middle), seats)


def _pile(shown: PileView) -> CardGroup:
    if shown.top is None:
        return CardGroup([], shown.fruit[:11])
    if shown.covered is None:
        return CardGroup([shown.top], f"pile of {shown.height}")
    numbers = sorted(int(card.rpartition("-")[2]) for card in (*shown.covered, shown.top))
    return CardGroup([shown.top], " ".join(map(str, numbers)))
