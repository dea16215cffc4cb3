"""The bots of Fruit Passion that play compiled, and all that they are shown."""

from fruitbowl.bots import compiled
from fruitbowl.bots.compiled import CompiledBot, reseed_dice
from fruitbowl.bots.playouts import heuristic_move
from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.compiler.structs import struct_view
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.position import Moves, copy_counts
from fruitbowl.engine.views import Event

from ..rules.edition import MAX_CARDS, MAX_FRUITS
from ..rules.events import Kept, Took
from ..rules.play import cards_left, top_discard
from ..rules.position import DECKS, KEEP, TAKE, Phase, Position
from ..rules.view import View
from . import forgetful
from .forgetful import Memory, PlayStyle
from .knowledge import Knowledge

FORGETFUL, HEURISTIC = range(2)


@implements(compiled.choose, Position)
def choose(observation: Position, memory: Memory, moves: Moves) -> int:
    span = forgetful.roll_memory_span(memory, observation.actor)
    # No two turns share this number, so each turn gets its own random rolls.
    table = cards_left(observation) * MAX_CARDS + observation.discard_size
    reseed_dice(memory, observation.actor, 2 * table + (observation.phase == Phase.DECIDE))
    if memory.level == HEURISTIC:
        return heuristic_move(observation, moves, memory.dice)
    return forgetful.play(observation, memory, moves, span)


@implements(compiled.fill_observation, Position)
def fill_observation(position: Position, memory: Memory, observation: Position) -> None:
    """A forgetful bot is shown only its own piles."""
    observation.actor, observation.turn, observation.phase = (
        position.actor,
        position.turn,
        position.phase,
    )
    observation.drawn, observation.discard_size = position.drawn, position.discard_size
    observation.discards[position.discard_size - 1] = top_discard(position)
    copy_counts(position.decks, observation.decks, DECKS)
    player, seen = position.seats[position.turn], observation.seats[position.turn]
    copy_counts(player.heights, seen.heights, MAX_FRUITS)
    copy_counts(player.tops, seen.tops, MAX_FRUITS)
    if memory.level == HEURISTIC:
        _recall_every_card(position, observation)
    elif player.open_piles:
        copy_counts(player.copies, seen.copies, _kinds(position))


@rule
def _recall_every_card(position: Position, observation: Position) -> None:
    """Each card that has left the decks has lain face up, or is in this seat's hand."""
    observation.unseen_size = position.unseen_size
    copy_counts(position.unseen, observation.unseen, _kinds(position))
    for seat in range(position.players):
        copy_counts(position.seats[seat].copies, observation.seats[seat].copies, _kinds(position))


@rule
def _kinds(position: Position) -> int:
    return position.settings.first_card[position.settings.fruits]


@implements(compiled.remember, Position)
def remember(position: Position, memory: Memory, action: int) -> None:
    if action in (TAKE, KEEP):
        card = top_discard(position) if action == TAKE else position.drawn
        forgetful.note_collected(memory, position.settings.fruit_of[card], card)


class Forgetful(CompiledBot):
    level = FORGETFUL
    memory_type = Memory

    def observe(self, event: Event) -> None:
        if isinstance(event, Kept | Took) and event.seat == self.seat:
            fruit = list(self.game.edition.fruits).index(event.card.rpartition("-")[0])
            forgetful.note_collected(self.memory, fruit, self.game.card_numbers[event.card])


class Chick(Forgetful):
    style = PlayStyle(max_risk=0.9, scorn_rate=0.68)


class Goldfish(Forgetful):
    style = PlayStyle(max_risk=0.9)


class Easy(Forgetful):
    style = PlayStyle(least_span=2, most_span=4, max_risk=0.9)


class Bunny(Forgetful):
    style = PlayStyle(least_span=6, most_span=8, max_risk=0.7)


class Squirrel(Forgetful):
    style = PlayStyle(least_span=10, most_span=12, max_risk=0.7)


class Medium(Forgetful):
    style = PlayStyle(least_span=14, most_span=18, max_risk=0.6, minds_gaps=True)


class Owl(Forgetful):
    style = PlayStyle(least_span=18, most_span=22, max_risk=0.45, minds_gaps=True)


RUNGS = {
    "level:1": Chick, "level:2": Goldfish, "level:4": Bunny, "level:5": Squirrel, "level:7": Owl,
}  # fmt: skip


class Heuristic(Forgetful):
    level = HEURISTIC

    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self.knowledge = Knowledge(game, seat)

    def observe(self, event: Event) -> None:
        self.knowledge.observe(event)

    def fill_from_view(self, view: View, observation: Position) -> None:
        fill_observation(
            struct_view(Position, self.knowledge.sample(view, 1, 0)), self.memory, observation
        )
