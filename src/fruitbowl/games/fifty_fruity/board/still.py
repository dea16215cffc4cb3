"""Fifty Fruity as a still picture."""

from collections.abc import Iterator

from fruitbowl.boards.tableau import Group, Row, Tableau, pile
from fruitbowl.engine.game import Game

from ..view import PlayerView, View


def arrange(game: Game, view: View) -> Tableau:
    speech = [f"{n}: “{said}”" for n, said in zip(("1st", "2nd"), view.statements, strict=False)]
    seats = [_seat(player) for player in view.players]
    return Tableau(Row(speech, list(_middle(view))), seats)


def _middle(view: View) -> Iterator[Group]:
    yield pile(view.deck_size, "deck")
    if view.drawn:
        yield Group(view.drawn, f"drawn by seat {view.drawer}")
    if view.box:
        yield Group(list(view.box), "on offer")
    if view.added:
        yield Group(view.added, "added")
    if view.reveal:
        verdicts = ("true" if truth else "fib" for truth in view.reveal.truths)
        yield Group(view.reveal.cards, f"last turn: {', '.join(verdicts)}")
    if view.last_card:
        yield Group([view.last_card], "last card")


def _seat(player: PlayerView) -> Row:
    notes = [
        f"Bananas: {player.bananas}",
        f"Coconuts: {player.coconuts}",
        f"Fibs: {player.fibs} of {player.speeches}",
    ]
    return Row(notes, [Group(player.cards)])
