"""The bots of Fruit Passion that play compiled, and all that they are shown."""

from fruitbowl.bots import compiled
from fruitbowl.bots.compiled import CompiledBot, set_dice
from fruitbowl.bots.playouts import heuristic_move
from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import Game
from fruitbowl.engine.position import NO_CARD, Moves, copy_counts
from fruitbowl.engine.structs import overlay

from ..edition import MAX_CARDS, MAX_FRUITS
from ..events import Kept, Took
from ..position import DECKS, KEEP, TAKE, Phase, Position
from ..rules import cards_left, top_discard
from ..view import View
from . import forgetful
from .forgetful import Memory
from .knowledge import Knowledge

EASY, MEDIUM, HEURISTIC = range(3)


@implements(compiled.choose, Position)
def choose(sight: Position, memory: Memory, moves: Moves) -> int:
    habits = forgetful.EASY if memory.level == EASY else forgetful.MEDIUM
    span = forgetful.draw_span(memory, habits, sight.actor)
    table = cards_left(sight) * MAX_CARDS + sight.discard_size  # never the same in two turns
    set_dice(memory, sight.actor, 2 * table + (sight.phase == Phase.DECIDE))
    if memory.level == HEURISTIC:
        return heuristic_move(sight, moves, memory.dice)
    return forgetful.play(sight, memory, moves, habits, span)


@implements(compiled.look, Position)
def look(position: Position, memory: Memory, sight: Position) -> None:
    """Of the piles, the forgetful look only at their own."""
    sight.actor, sight.turn, sight.phase = position.actor, position.turn, position.phase
    sight.drawn, sight.discard_size = position.drawn, position.discard_size
    sight.discards[position.discard_size - 1] = top_discard(position)
    copy_counts(position.decks, sight.decks, DECKS)
    player, seen = position.seats[position.turn], sight.seats[position.turn]
    copy_counts(player.heights, seen.heights, MAX_FRUITS)
    copy_counts(player.tops, seen.tops, MAX_FRUITS)
    if memory.level == HEURISTIC:
        _recall_every_card(position, sight)
    elif player.open_piles:
        copy_counts(player.copies, seen.copies, _kinds(position))


@rule
def _recall_every_card(position: Position, sight: Position) -> None:
    """Each card that has left the decks has lain face up, or is in this seat's hand."""
    sight.unseen_size = position.unseen_size
    copy_counts(position.unseen, sight.unseen, _kinds(position))
    for seat in range(position.players):
        copy_counts(position.seats[seat].copies, sight.seats[seat].copies, _kinds(position))


@rule
def _kinds(position: Position) -> int:
    return position.settings.first_card[position.settings.fruits]


@implements(compiled.remember, Position)
def remember(position: Position, memory: Memory, action: int) -> None:
    if action in (TAKE, KEEP):
        card = top_discard(position) if action == TAKE else position.drawn
        forgetful.note_collected(memory, position.settings.fruit_of[card], card)


class Easy(CompiledBot):
    level = EASY
    memory_type = Memory

    def observe(self, event: Event) -> None:
        if isinstance(event, Kept | Took) and event.seat == self.seat:
            fruit = list(self.game.edition.fruits).index(event.card.rpartition("-")[0])
            forgetful.note_collected(self.memory, fruit, self.game.card_numbers[event.card])

    def fill_sight(self, view: View, sight: Position) -> None:
        assert view.discard is not None
        number = self.game.card_numbers
        sight.turn, sight.phase = view.turn, Phase.DECIDE if view.drawn else Phase.CHOOSE
        sight.drawn = number[view.drawn] if view.drawn else NO_CARD
        sight.discard_size = view.discard_size
        sight.discards[view.discard_size - 1] = number[view.discard]
        for deck, height in enumerate(view.decks):
            sight.decks[deck] = height
        seen = sight.seats[view.turn]
        for fruit, pile in enumerate(view.players[view.turn].piles):
            if pile.top is not None:
                seen.heights[fruit], seen.tops[fruit] = pile.height, number[pile.top]
                for card in () if pile.covered is None else (pile.top, *pile.covered):
                    seen.copies[number[card]] += 1


class Medium(Easy):
    level = MEDIUM


class Heuristic(Easy):
    level = HEURISTIC

    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self.knowledge = Knowledge(game, seat)

    def observe(self, event: Event) -> None:
        self.knowledge.observe(event)

    def fill_sight(self, view: View, sight: Position) -> None:
        look(overlay(Position, self.knowledge.sample(view, 1, 0)), self.memory, sight)
