"""Fruit Passion in a terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from fruitbowl.boards.terminal import Menu, grid, name_cell
from fruitbowl.engine.game import Game

from ..rules.notation import DECK_NAMES
from ..rules.view import PileView, View
from .words import fruit_name

NEWS = 1  # An older move could name a card that is covered by now.
AUTOMATIC: Sequence[str] = ()

_COLOURS = ("white", "bright_red", "magenta", "green", "yellow", "red", "bright_blue")


def board(game: Game, view: View, names: Sequence[str]) -> RenderableType:
    table = grid("")
    for seat, player in enumerate(view.players):
        heading = name_cell(names, seat, view.actor)
        table.add_column(heading.append(" (open)" if player.open_piles else ""), overflow="fold")
    for fruit, piles in enumerate(zip(*(player.piles for player in view.players), strict=True)):
        name = Text(str(fruit_name(piles[0].fruit)), _COLOURS[fruit % len(_COLOURS)])
        table.add_row(name, *(_pile(pile, view.genius) for pile in piles))
    if view.actor is None:
        return table
    decks = ", ".join(f"{name} {n}" for name, n in zip(DECK_NAMES, view.decks, strict=True))
    discard = _card(game, view, view.discard) if view.discard else "none"
    legend = "# is a covered card" + (", * a genius card" if view.genius else "")
    status = Text.assemble(f"Decks: {decks}    Top discard: ", (discard, "bold"))
    return Group(table, Text(legend, "dim"), status)


def menu(game: Game, view: View, moves: Sequence[str], names: Sequence[str]) -> Menu:
    if view.drawn:
        return Menu(f"You hold {_card(game, view, view.drawn)}.", [(move, move) for move in moves])
    take = f"take {_card(game, view, str(view.discard))}"
    return Menu("Your move.", [(take if move == "take" else move, move) for move in moves])


def _pile(pile: PileView, genius: Sequence[str]) -> Text:
    if pile.top is None:
        return Text("  -", "dim")
    if pile.covered is None:
        covered = "#" * (pile.height - 1)
    else:
        covered = "".join(f"{_number(card, genius)} " for card in pile.covered)
    return Text.assemble("  ", (covered, "dim"), (_number(pile.top, genius), "bold"))


def _number(card: str, genius: Sequence[str]) -> str:
    return card.rpartition("-")[2] + ("*" if card in genius else "")


def _card(game: Game, view: View, card: str) -> str:
    return f"{game.card_name(card)}{'*' if card in view.genius else ''}"
