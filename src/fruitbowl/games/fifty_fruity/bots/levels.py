"""The bots of Fifty Fruity that play compiled, and all that they are shown."""

from fruitbowl.bots import compiled
from fruitbowl.bots.compiled import CompiledBot, reseed_dice
from fruitbowl.engine.compiler import implements
from fruitbowl.engine.mechanics.dice import roll
from fruitbowl.engine.mechanics.position import NO_CARD, Moves, copy_counts, move_at
from fruitbowl.engine.views import Event

from ..rules.cards import KINDS
from ..rules.events import Revealed
from ..rules.from_view import fill_turn
from ..rules.position import Phase, Position, Turn
from ..rules.view import View
from . import casual
from .card_values import estimate_card_values
from .casual import Memory, PlayStyle

_PHASES = len(Phase)


@implements(compiled.choose, Position)
def choose(observation: Position, memory: Memory, moves: Moves) -> int:
    reseed_dice(memory, observation.actor, observation.deck_size * _PHASES + observation.phase)
    if observation.phase == Phase.DRAFT:
        return move_at(moves, roll(memory.dice, moves.count))
    estimate_card_values(observation.seats[observation.turn.drawer].cards, memory.worth)
    if observation.phase == Phase.SAY:
        return casual.speak(observation, memory)
    return casual.listen(observation, memory)


@implements(compiled.fill_observation, Position)
def fill_observation(position: Position, memory: Memory, observation: Position) -> None:
    """The drawn cards count as part of the deck, and only the neighbour sees which they are."""
    observation.actor, observation.phase, observation.deck_size = (
        position.actor,
        position.phase,
        position.deck_size,
    )
    if position.phase == Phase.DRAFT:
        return
    turn, seen = position.turn, observation.turn
    seen.drawer = turn.drawer
    copy_counts(position.seats[turn.drawer].cards, observation.seats[turn.drawer].cards, KINDS)
    copy_counts(position.deck, observation.deck, KINDS)
    for which in range(2):
        observation.deck[turn.cards[which]] += 1
        seen.cards[which] = turn.cards[which] if position.actor == turn.neighbour else NO_CARD
        seen.statements[which] = turn.statements[which] if position.phase == Phase.KEEP else 0


@implements(compiled.remember, Position)
def remember(position: Position, memory: Memory, action: int) -> None:
    if position.phase == Phase.KEEP:
        casual.note_reveal(memory, position.turn)


class Casual(CompiledBot):
    level = 0
    memory_type = Memory

    def observe(self, event: Event) -> None:
        if isinstance(event, Revealed) and event.drawer == self.seat:
            fill_turn(turn := Turn(), event.cards, event.statements)
            casual.note_reveal(self.memory, turn)

    def fill_from_view(self, view: View, observation: Position) -> None:
        super().fill_from_view(view, observation)
        for card in observation.turn.cards[: len(view.drawn)]:
            observation.deck[card] += 1


class Honest(Casual):
    style = PlayStyle(truth_colour_rate=1, fib_colour_rate=1)


class Lamb(Casual):
    style = PlayStyle(truth_colour_rate=1, fib_colour_rate=1, guess_rate=0.9)


class Piglet(Casual):
    style = PlayStyle(fib_rate=0.1, truth_colour_rate=1, guess_rate=0.5)


class Easy(Casual):
    style = PlayStyle(fib_rate=0.35, fib_colour_rate=1, guess_rate=0.3)


class Monkey(Casual):
    style = PlayStyle(fib_rate=0.5, truth_colour_rate=1, guess_rate=0.1, talks_down=True)


class Medium(Casual):
    style = PlayStyle(
        fib_rate=0.75, truth_colour_rate=0.9, fib_colour_rate=0.1, talks_down=True, wary=True
    )


class Fox(Casual):
    style = PlayStyle(
        fib_rate=0.85, truth_colour_rate=0.5, fib_colour_rate=0.5, talks_down=True, wary=True,
        suspicion=1,
    )  # fmt: skip


RUNGS = {"level:1": Lamb, "level:2": Piglet, "level:4": Monkey, "level:6": Fox}
