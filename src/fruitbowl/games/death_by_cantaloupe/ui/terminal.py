"""Death by Cantaloupe in a terminal."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from rich.console import Group, RenderableType
from rich.text import Text

from fruitbowl.boards.terminal import Menu, grid, name_cell
from fruitbowl.engine.game import Game

from ..rules.view import PlayerView, View

NEWS = 4
AUTOMATIC: Sequence[str] = ("draw",)


def board(game: Game, view: View, names: Sequence[str]) -> RenderableType:
    table = grid("Seat", "", "Points", "Needs", "Points pile")
    for seat, player in enumerate(view.players):
        table.add_row(
            str(seat),
            name_cell(names, seat, view.actor),
            Text(str(player.points), "bold"),
            str(view.target - player.points),
            Text("\n").join(filter(None, (_pile(player.pile), _status(player)))),
        )
    lines = [Text(f"Draw pile: {view.deck_size}    Discards: {sum(view.discards.values())}")]
    if view.seat is not None:
        lines.append(Text.assemble("Your hand: ", _cards(view.players[view.seat].hand or ())))
    return Group(table, *lines)


def menu(game: Game, view: View, moves: Sequence[str], names: Sequence[str]) -> Menu:
    if view.phase == "start":
        question = "Pay from your points pile, or draw?" if len(moves) > 1 else "No card is left."
        return Menu(question, [(move, move) for move in moves])
    uses: dict[str, str | Menu] = {}
    discards: list[tuple[str, str]] = []
    attacks: dict[str, list[tuple[str, str]]] = {}
    for move in moves:
        match move.split():
            case ["discard", _]:
                discards.append((move, move))
            case ["attack", seat, _, card]:
                attacks.setdefault(card, []).append((names[int(seat)], move))
            case _:
                uses["wipe with crazy-coconut" if move == "wipe" else move] = move
    for card, victims in attacks.items():
        choice = victims[0][1] if game.players == 2 else Menu("Attack whom?", victims)
        uses[f"attack with {card.removeprefix('cantaloupe-')}"] = choice
    if not uses:
        return Menu("No card can be played, so discard one.", discards)
    uses["discard a card"] = Menu("Discard which?", discards)
    return Menu("Play one card.", list(uses.items()))


def _status(player: PlayerView) -> Text:
    if player.penalty:
        return Text(f"Penalty! Owes {', '.join(player.penalty.owed)}", "bold red")
    return Text("Shielded" if player.shielded else "", "blue")


def _pile(cards: Sequence[str]) -> Text:
    fruits = groupby((card.rpartition("-") for card in cards), key=itemgetter(0))
    piles = (f"{fruit} {'+'.join(value for *_, value in parts)}" for fruit, parts in fruits)
    return Text(", ".join(piles), "green")


def _cards(cards: Sequence[str]) -> Text:
    return Text(" ").join(Text(card, "green" if card[-1].isdigit() else "red") for card in cards)
