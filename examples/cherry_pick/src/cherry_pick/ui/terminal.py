"""Cherry Pick in a terminal."""

from collections.abc import Sequence

from rich.console import RenderableType

from fruitbowl.sdk import Game, Menu, grid, name_cell

from ..game import View

NEWS = 4
AUTOMATIC: Sequence[str] = ()


def board(game: Game, view: View, names: Sequence[str]) -> RenderableType:
    table = grid("", "Hand", "Gave up")
    for seat, cards in enumerate(zip(view.hands, view.discards, strict=True)):
        cells = (str(game.card_name(card)) if card else "-" for card in cards)
        table.add_row(name_cell(names, seat, view.actor), *cells)
    return table


def menu(game: Game, view: View, moves: Sequence[str], names: Sequence[str]) -> Menu:
    return Menu("Keep your card, or swap it.", [(move, move) for move in moves])
