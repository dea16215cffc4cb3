"""Fifty Fruity as a still picture."""

from collections.abc import Iterator

from fruitbowl.boards.picture import CardGroup, PictureLayout, Row, pile
from fruitbowl.engine.game import Game

from ..rules.view import PlayerView, View


def lay_out_picture(game: Game, view: View) -> PictureLayout:
    speech = [f"{n}: “{said}”" for n, said in zip(("1st", "2nd"), view.statements, strict=False)]
    seats = [_seat(player) for player in view.players]
    return PictureLayout(Row(speech, list(_middle(view))), seats)


def _middle(view: View) -> Iterator[CardGroup]:
    yield pile(view.deck_size, "deck")
    if view.drawn:
        yield CardGroup(view.drawn, f"drawn by seat {view.drawer}")
    if view.box:
        yield CardGroup(list(view.box), "on offer")
    if view.added:
        yield CardGroup(view.added, "added")
    if view.reveal:
        verdicts = ("true" if truth else "fib" for truth in view.reveal.truths)
        yield CardGroup(view.reveal.cards, f"last turn: {', '.join(verdicts)}")
    if view.last_card:
        yield CardGroup([view.last_card], "last card")


def _seat(player: PlayerView) -> Row:
    notes = [
        f"Bananas: {player.bananas}",
        f"Coconuts: {player.coconuts}",
        f"Fibs: {player.fibs} of {player.speeches}",
    ]
    return Row(notes, [CardGroup(player.cards)])
