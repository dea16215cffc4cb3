"""Death by Cantaloupe as a still picture."""

from fruitbowl.boards.picture import CardGroup, PictureLayout, Row, pile
from fruitbowl.engine.game import Game

from ..rules.view import PlayerView, View


def lay_out_picture(game: Game, view: View) -> PictureLayout:
    discards = sum(view.discards.values())
    middle = [pile(view.deck_size, "deck"), pile(discards, "discards", view.discard)]
    if view.drawn:
        middle.append(CardGroup([view.drawn], "just drawn"))
    notes = [f"Target: {view.target}", f"Turns: {view.turns_played}"]
    return PictureLayout(Row(notes, middle), [_seat(player) for player in view.players])


def _seat(player: PlayerView) -> Row:
    groups = [
        CardGroup(player.hand or [None] * player.hand_size, "hand"),
        CardGroup(player.pile, "banked"),
    ]
    if penalty := player.penalty:
        groups.append(CardGroup([*penalty.paid, penalty.card], f"{len(penalty.owed)} to pay"))
    return Row([f"Points: {player.points}", *["Shielded"] * player.shielded], groups)
