"""Moves that no bot makes: attacks on a player who trails, and those that make a game endless.

Four players at a high target can tie up every card, and then all must pass for ever. Long before
that, attacks on the leader keep everybody level. In such a stalemate the bots let the leader
finish, and free the fruit that it needs by attacking the others.
"""

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.mechanics.position import Moves, add_move_if, move_at

from ..rules.cards import CANTALOUPE, RANKS, value_of
from ..rules.legal_moves import may_be_attacked, may_pay, victim_of
from ..rules.position import ATTACK, BANK, DISCARD, DRAW, PAY, WIPE, Player, Position

LONG_GAME = 300  # turns
RESERVE = 4  # With fewer loose cards than this, play is stuck. The standard game never has fewer.


@rule
def is_stalemate(loose_cards: int, turns_played: int) -> bool:
    """Loose cards are those in the draw pile and the discards."""
    return loose_cards < RESERVE or turns_played >= LONG_GAME


@rule
def filter_in_stalemate(position: Position, moves: Moves) -> None:
    """Filter the moves only in a stalemate, for bots that already choose fair targets."""
    if is_stalemate(position.deck_size + position.discard_size, position.turns_played):
        count, moves.count = moves.count, 0
        for index in range(count):
            add_move_if(
                moves, passes_filter(position, move_at(moves, index)), move_at(moves, index)
            )


@rule
def passes_filter(position: Position, action: int) -> bool:
    """Whether a bot may make this move. At least one legal move always passes."""
    player, loose = position.seats[position.turn], position.deck_size + position.discard_size
    if ATTACK <= action < DISCARD:
        return loose > 0 and _is_fair_target(position, victim_of(action), loose)
    if loose >= RESERVE or action < DRAW or action >= WIPE:
        return True
    if action < BANK:
        return not _can_pay_from_pile(position, player)
    if action >= PAY:
        return loose > 0 or cards_owed(position, player) == 1
    wins = player.points + value_of(action - BANK) == position.target
    return wins or (loose > 1 and player.points == _top_points(position))


@rule
def cards_owed(position: Position, player: Player) -> int:
    """The cards that a penalised player has yet to pay."""
    return position.penalties[player.penalty - CANTALOUPE].length - player.paid_count


@rule
def _is_fair_target(position: Position, victim: int, loose: int) -> bool:
    points = position.seats[victim].points
    if is_stalemate(loose, position.turns_played):
        return points < _top_points(position)
    for seat in range(position.players):
        if may_be_attacked(position, seat) and position.seats[seat].points > points:
            return False
    return True


@rule
def _top_points(position: Position) -> int:
    top = 0
    for seat in range(position.players):
        top = max(top, position.seats[seat].points)
    return top


@rule
def _can_pay_from_pile(position: Position, player: Player) -> bool:
    for card in range(position.fruits * RANKS):
        if player.pile[card] > 0 and may_pay(player, card):
            return True
    return False
