"""A view of Death by Cantaloupe, turned back into a position."""

from fruitbowl.engine.compiler.structs import Structs, struct_view
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.position import NO_CARD
from fruitbowl.engine.seats import OVER

from . import play
from .position import Phase, Player, Position
from .view import PlayerView, View


def position_from_view(game: Game, view: View) -> Structs:
    """Hidden hands stay empty, and of the deck only its size is right."""
    positions = game.start()
    position = struct_view(Position, positions)
    position.actor = OVER if view.actor is None else view.actor
    fill_position(game.card_numbers, view, position)
    return positions


def fill_position(numbers: dict[str, int], view: View, position: Position) -> None:
    position.phase = Phase[view.phase.upper()]
    position.turn, position.turns_played = view.turn, view.turns_played
    position.drawn = NO_CARD if view.drawn is None else numbers[view.drawn]
    position.top_discard = NO_CARD if view.discard is None else numbers[view.discard]
    position.deck_size, position.discard_size = view.deck_size, sum(view.discards.values())
    for card, copies in view.discards.items():
        position.discards[numbers[card]] = copies
    for seat, shown in enumerate(view.players):
        _fill_player(numbers, position, position.seats[seat], shown)


def _fill_player(
    numbers: dict[str, int], position: Position, player: Player, shown: PlayerView
) -> None:
    for card in shown.pile:
        play.bank(player, numbers[card])
    for card in shown.hand or ():
        play.add_to_hand(player, numbers[card])
    if shown.penalty:
        play.attack(position, player, numbers[shown.penalty.card])
        for card in shown.penalty.paid:
            play.pay(position, player, numbers[card])
    player.shield = int(shown.shielded)  # Between turns, a shield always has one turn left.
