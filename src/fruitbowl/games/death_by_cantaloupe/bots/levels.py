"""The bots of Death by Cantaloupe that play compiled, and all that they are shown."""

from fruitbowl.bots import compiled
from fruitbowl.bots.compiled import CompiledBot, reseed_dice
from fruitbowl.bots.playouts import heuristic_move
from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.mechanics.position import Moves, copy_counts

from ..rules.cards import FRUIT_CARDS, KINDS
from ..rules.edition import MAX_FRUITS
from ..rules.position import FULL_HAND, Phase, Position
from ..rules.view import View
from . import casual, heuristic  # noqa: F401  (registers this game's `rate`)
from .casual import Memory, PlayStyle
from .move_filter import filter_in_stalemate

BEGINNER, EASY, MEDIUM, HEURISTIC = range(4)


@implements(compiled.choose, Position)
def choose(observation: Position, memory: Memory, moves: Moves) -> int:
    reseed_dice(
        memory, observation.actor, 2 * observation.turns_played + (observation.phase == Phase.PLAY)
    )
    if memory.level == HEURISTIC:
        return heuristic_move(observation, moves, memory.dice)
    filter_in_stalemate(observation, moves)
    if memory.level == BEGINNER:
        return casual.beginner(observation, moves, memory.style, memory.dice)
    if memory.level == MEDIUM:
        return casual.medium(observation, moves, memory.dice)
    return casual.easy(observation, moves, memory.dice)


@implements(compiled.fill_observation, Position)
def fill_observation(position: Position, memory: Memory, observation: Position) -> None:
    """The other hands stay empty."""
    observation.actor, observation.turn, observation.phase = (
        position.actor,
        position.turn,
        position.phase,
    )
    observation.turns_played = position.turns_played
    observation.deck_size, observation.discard_size = position.deck_size, position.discard_size
    for seat in range(position.players):
        player, seen = position.seats[seat], observation.seats[seat]
        seen.points, seen.shield = player.points, player.shield
        seen.penalty, seen.paid_count = player.penalty, player.paid_count
        copy_counts(player.owed, seen.owed, MAX_FRUITS)
        copy_counts(player.pile, seen.pile, FRUIT_CARDS)
    player, seen = position.seats[position.turn], observation.seats[position.turn]
    seen.hand_size = player.hand_size
    copy_counts(player.hand, seen.hand, FULL_HAND)
    if memory.level == HEURISTIC:
        _count_unseen(position, observation)


@rule
def _count_unseen(position: Position, observation: Position) -> None:
    """Counting what is face up tells which cards are left, but not who holds them."""
    copy_counts(position.deck, observation.deck, KINDS)
    for seat in range(position.players):
        if seat != position.turn:
            for index in range(position.seats[seat].hand_size):
                observation.deck[position.seats[seat].hand[index]] += 1


@implements(compiled.remember, Position)
def remember(position: Position, memory: Memory, action: int) -> None:
    """Remember nothing, as these bots use only what is on the table."""


class Easy(CompiledBot):
    level = EASY
    memory_type = Memory


class Medium(Easy):
    level = MEDIUM


class Snail(Easy):
    level = BEGINNER
    style = PlayStyle(attack_rate=0, hoard_rate=0.8, pile_rate=0.2)


class Panda(Snail):
    style = PlayStyle(attack_rate=0.05, hoard_rate=0.3, pile_rate=0.2)


class Hedgehog(Snail):
    style = PlayStyle(attack_rate=0.25, hoard_rate=0, pile_rate=0.05)


RUNGS = {"level:1": Snail, "level:2": Panda, "level:3": Hedgehog}


class Heuristic(Easy):
    level = HEURISTIC

    def fill_from_view(self, view: View, observation: Position) -> None:
        super().fill_from_view(view, observation)
        shown = [card for card, copies in view.discards.items() for _ in range(copies)]
        for player in view.players:
            shown += [*player.pile, *(player.hand or ())]
            shown += [player.penalty.card, *player.penalty.paid] if player.penalty else []
        for card in shown:
            observation.deck[self.game.card_numbers[card]] -= 1
