"""The bots of Fifty Fruity that play compiled, and all that they are shown."""

from fruitbowl.bots import compiled
from fruitbowl.bots.compiled import CompiledBot, set_dice
from fruitbowl.engine.compiler import implements
from fruitbowl.engine.dice import roll
from fruitbowl.engine.facts import Event
from fruitbowl.engine.position import NO_CARD, Moves, copy_counts, move_at

from ..cards import CARDS, KINDS, STATEMENTS
from ..events import Revealed
from ..position import Phase, Position, Turn
from ..view import View
from . import casual
from .casual import Memory
from .worth import appraise

HONEST, EASY, MEDIUM = range(3)
_HABITS = casual.HONEST, casual.EASY, casual.MEDIUM
_PHASES = len(Phase)


@implements(compiled.choose, Position)
def choose(sight: Position, memory: Memory, moves: Moves) -> int:
    set_dice(memory, sight.actor, sight.deck_size * _PHASES + sight.phase)
    if sight.phase == Phase.DRAFT:
        return move_at(moves, roll(memory.dice, moves.count))
    appraise(sight.seats[sight.turn.drawer].cards, memory.worth)
    if sight.phase == Phase.SAY:
        return casual.speak(sight, memory, _HABITS[memory.level])
    return casual.listen(sight, memory, _HABITS[memory.level])


@implements(compiled.look, Position)
def look(position: Position, memory: Memory, sight: Position) -> None:
    """The drawn cards count as part of the deck, and only the neighbour sees which they are."""
    sight.actor, sight.phase, sight.deck_size = position.actor, position.phase, position.deck_size
    if position.phase == Phase.DRAFT:
        return
    turn, seen = position.turn, sight.turn
    seen.drawer = turn.drawer
    copy_counts(position.seats[turn.drawer].cards, sight.seats[turn.drawer].cards, KINDS)
    copy_counts(position.deck, sight.deck, KINDS)
    for which in range(2):
        sight.deck[turn.cards[which]] += 1
        seen.cards[which] = turn.cards[which] if position.actor == turn.neighbour else NO_CARD
        seen.statements[which] = turn.statements[which] if position.phase == Phase.KEEP else 0


@implements(compiled.remember, Position)
def remember(position: Position, memory: Memory, action: int) -> None:
    if position.phase == Phase.KEEP:
        casual.note_reveal(memory, position.turn)


class Honest(CompiledBot):
    level = HONEST
    memory_type = Memory

    def observe(self, event: Event) -> None:
        if isinstance(event, Revealed) and event.drawer == self.seat:
            _fill_turn(turn := Turn(), event.cards, event.statements)
            casual.note_reveal(self.memory, turn)

    def fill_sight(self, view: View, sight: Position) -> None:
        sight.phase, sight.deck_size = Phase[view.phase.upper()], view.deck_size
        sight.turn.drawer = view.drawer
        _fill_turn(sight.turn, view.drawn, view.statements)
        hand, unseen = sight.seats[view.drawer].cards, sight.deck
        for card in view.players[view.drawer].cards:
            hand[CARDS.index(card)] += 1
        for number, card in enumerate(CARDS):
            unseen[number] = view.unseen.get(card, 0)


class Easy(Honest):
    level = EASY


class Medium(Honest):
    level = MEDIUM


def _fill_turn(turn: Turn, cards: tuple[str | None, ...], statements: tuple[str, ...]) -> None:
    for which, card in enumerate(cards):
        turn.cards[which] = NO_CARD if card is None else CARDS.index(card)
    for which, statement in enumerate(statements):
        turn.statements[which] = STATEMENTS.index(statement)
