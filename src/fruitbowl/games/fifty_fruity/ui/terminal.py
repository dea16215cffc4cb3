"""Fifty Fruity in a terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from fruitbowl.boards.terminal import Menu, grid, name_cell
from fruitbowl.engine.game import Game

from ..rules.cards import CARDS, ROWS
from ..rules.view import View

NEWS = 3
AUTOMATIC: Sequence[str] = ()


def board(game: Game, view: View, names: Sequence[str]) -> RenderableType:
    table = grid("", "Bananas", "Coconuts", "Fibs", "Other cards")
    for seat, player in enumerate(view.players):
        others = [card for card in player.cards if not card.startswith(("yellow", "coconut"))]
        table.add_row(
            name_cell(names, seat, view.actor),
            Text(str(player.bananas), "yellow"),
            str(player.coconuts),
            f"{player.fibs} of {player.speeches}",
            Text(" ").join(_coloured(card, card) for card in others),
        )
    if view.last_card:
        return Group(table, Text.assemble("Last card: ", _card(game, view.last_card)))
    status = [Text(f"Deck: {view.deck_size} left")]
    if view.added:
        status.append(Text("Added: " + " ".join(view.added), "dim"))
    for index, card in enumerate(view.drawn):
        line = Text.assemble(("First card:  ", "Second card: ")[index], _card(game, card))
        if view.statements:
            line.append(f', said to be "{view.statements[index]}"')
        status.append(line)
    return Group(table, *status)


def menu(game: Game, view: View, moves: Sequence[str], names: Sequence[str]) -> Menu:
    if view.phase == "draft":
        choices = [(f"{card} ({left} left)", f"add {card}") for card, left in view.box.items()]
        return Menu("Which card do you add to the deck?", choices)
    if view.phase == "keep":
        keeps = zip(moves, view.statements, strict=True)
        question = f"Which do you keep? {names[view.neighbour]} gets the other."
        return Menu(question, [(f'{move}: "{said}"', move) for move, said in keeps])
    return _speech_menu(game, view, moves, names[view.drawer])


def _speech_menu(game: Game, view: View, moves: Sequence[str], drawer: str) -> Menu:
    """Offer the truth, and as fibs the cards that this deck could hold. The rest can be typed."""
    first, second = (str(game.card_name(str(card))) for card in view.drawn)
    in_deck = {*view.unseen, *(card for player in view.players for card in player.cards)}
    believable = [card for card in CARDS if card in in_deck or len(in_deck) < 3]
    fibs = [
        name for card in believable if (name := str(game.card_name(card))) not in (first, second)
    ]
    choices: list[tuple[str, str | Menu]] = []
    if (truth := f"say {first}, {second}") in moves:
        choices.append(("tell the truth about both", truth))
    for which, speech in (("first", f"say {{}}, {second}"), ("second", f"say {first}, {{}}")):
        legal = [(fib, move) for fib in fibs if (move := speech.format(fib)) in moves]
        choices.append((f"fib about the {which}", Menu(f"Call the {which} card:", legal)))
    return Menu(f"What do you tell {drawer}?", choices)


def _card(game: Game, card: str | None) -> Text:
    return Text("face down", "dim") if card is None else _coloured(str(game.card_name(card)), card)


def _coloured(text: str, card: str) -> Text:
    return Text(text, ROWS[card].colour)
