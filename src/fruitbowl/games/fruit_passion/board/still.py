"""Fruit Passion as a still picture. Covered cards show only where the view has them."""

from fruitbowl.boards.tableau import Group, Row, Tableau, pile
from fruitbowl.engine.game import Game

from ..notation import DECK_NAMES
from ..view import PileView, View


def arrange(game: Game, view: View) -> Tableau:
    middle = [pile(height, name) for name, height in zip(DECK_NAMES, view.decks, strict=True)]
    middle.append(pile(view.discard_size, "discards", view.discard))
    if view.phase == "decide":
        middle.append(Group([view.drawn], "drawn"))
    seats = [Row((), [_pile(each) for each in player.piles]) for player in view.players]
    return Tableau(Row((), middle), seats)


def _pile(shown: PileView) -> Group:
    if shown.top is None:
        return Group([], shown.fruit[:11])
    if shown.covered is None:
        return Group([shown.top], f"pile of {shown.height}")
    numbers = sorted(int(card.rpartition("-")[2]) for card in (*shown.covered, shown.top))
    return Group([shown.top], " ".join(map(str, numbers)))
