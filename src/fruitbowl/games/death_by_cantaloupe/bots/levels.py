"""The bots of Death by Cantaloupe that play compiled, and all that they are shown."""

from fruitbowl.bots import compiled
from fruitbowl.bots.compiled import CompiledBot, Memory, set_dice
from fruitbowl.bots.playouts import heuristic_move
from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.position import Moves, copy_counts

from .. import from_view
from ..cards import FRUIT_CARDS, KINDS
from ..edition import MAX_FRUITS
from ..position import FULL_HAND, Phase, Position
from ..view import View
from . import casual, heuristic  # noqa: F401  (registers this game's `rate`)
from .move_filter import filter_in_stalemate

EASY, MEDIUM, HEURISTIC = range(3)


@implements(compiled.choose, Position)
def choose(sight: Position, memory: Memory, moves: Moves) -> int:
    set_dice(memory, sight.actor, 2 * sight.turns_played + (sight.phase == Phase.PLAY))
    if memory.level == HEURISTIC:
        return heuristic_move(sight, moves, memory.dice)
    filter_in_stalemate(sight, moves)
    if memory.level == MEDIUM:
        return casual.medium(sight, moves, memory.dice)
    return casual.easy(sight, moves, memory.dice)


@implements(compiled.look, Position)
def look(position: Position, memory: Memory, sight: Position) -> None:
    """The other hands stay empty."""
    sight.actor, sight.turn, sight.phase = position.actor, position.turn, position.phase
    sight.turns_played = position.turns_played
    sight.deck_size, sight.discard_size = position.deck_size, position.discard_size
    for seat in range(position.players):
        player, seen = position.seats[seat], sight.seats[seat]
        seen.points, seen.shield = player.points, player.shield
        seen.penalty, seen.paid_count = player.penalty, player.paid_count
        copy_counts(player.owed, seen.owed, MAX_FRUITS)
        copy_counts(player.pile, seen.pile, FRUIT_CARDS)
    player, seen = position.seats[position.turn], sight.seats[position.turn]
    seen.hand_size = player.hand_size
    copy_counts(player.hand, seen.hand, FULL_HAND)
    if memory.level == HEURISTIC:
        _count_unseen(position, sight)


@rule
def _count_unseen(position: Position, sight: Position) -> None:
    """Counting what is face up tells which cards are left, but not who holds them."""
    copy_counts(position.deck, sight.deck, KINDS)
    for seat in range(position.players):
        if seat != position.turn:
            for index in range(position.seats[seat].hand_size):
                sight.deck[position.seats[seat].hand[index]] += 1


@implements(compiled.remember, Position)
def remember(position: Position, memory: Memory, action: int) -> None:
    """These bots go by the table alone."""


class Easy(CompiledBot):
    level = EASY

    def fill_sight(self, view: View, sight: Position) -> None:
        from_view.fill_position(self.game.card_numbers, view, sight)


class Medium(Easy):
    level = MEDIUM


class Heuristic(Easy):
    level = HEURISTIC

    def fill_sight(self, view: View, sight: Position) -> None:
        super().fill_sight(view, sight)
        shown = [card for card, copies in view.discards.items() for _ in range(copies)]
        for player in view.players:
            shown += [*player.pile, *(player.hand or ())]
            shown += [player.penalty.card, *player.penalty.paid] if player.penalty else []
        for card in shown:
            sight.deck[self.game.card_numbers[card]] -= 1
