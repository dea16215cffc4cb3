"""Death by Cantaloupe as a still picture."""

from fruitbowl.boards.tableau import Group, Row, Tableau, pile
from fruitbowl.engine.game import Game

from ..view import PlayerView, View


def arrange(game: Game, view: View) -> Tableau:
    discards = sum(view.discards.values())
    middle = [pile(view.deck_size, "deck"), pile(discards, "discards", view.discard)]
    if view.drawn:
        middle.append(Group([view.drawn], "just drawn"))
    notes = [f"Target: {view.target}", f"Turns: {view.turns_played}"]
    return Tableau(Row(notes, middle), [_seat(player) for player in view.players])


def _seat(player: PlayerView) -> Row:
    groups = [Group(player.hand or [None] * player.hand_size, "hand"), Group(player.pile, "banked")]
    if penalty := player.penalty:
        groups.append(Group([*penalty.paid, penalty.card], f"{len(penalty.owed)} to pay"))
    return Row([f"Points: {player.points}", *["Shielded"] * player.shielded], groups)
