"""`easy` and `medium`: players who remember only the cards that they covered last."""

from typing import Annotated, NamedTuple

from fruitbowl.bots import compiled
from fruitbowl.bots.compiled import reseed_dice
from fruitbowl.engine.compiler import rule
from fruitbowl.engine.compiler.structs import Array, Int8, Int16, struct
from fruitbowl.engine.mechanics.dice import random_fraction, roll
from fruitbowl.engine.mechanics.position import Moves, move_at

from ..rules.edition import MAX_FRUITS
from ..rules.play import cards_left, top_discard
from ..rules.position import DISCARD, KEEP, TAKE, Phase, Position


class PlayStyle(NamedTuple):
    least_span: int
    most_span: int
    """The fewest and the most covered cards that it remembers; each game draws a number."""
    max_risk: float
    """The greatest chance of a duplicate that it ever accepts on a pile that may be scoring."""
    minds_gaps: bool
    """Late in the game, whether it would rather draw than take a card far above its run."""


EASY = PlayStyle(least_span=2, most_span=4, max_risk=0.9, minds_gaps=False)
MEDIUM = PlayStyle(least_span=14, most_span=18, max_risk=0.6, minds_gaps=True)

_ROOM = 32  # for covered cards: a power of two above any span


@struct
class Memory(compiled.BotMemory):
    covered: Annotated[Array[Int16], _ROOM]  # a ring, where the newest overwrites the oldest
    covered_count: Int16
    tops: Annotated[Array[Int16], MAX_FRUITS]
    started: Annotated[Array[Int8], MAX_FRUITS]  # whether that pile has a top


@rule
def note_collected(memory: Memory, fruit: int, card: int) -> None:
    memory.covered[memory.covered_count % _ROOM] = memory.tops[fruit]
    memory.covered_count += memory.started[fruit]
    memory.tops[fruit], memory.started[fruit] = card, 1


@rule
def roll_memory_span(memory: Memory, habits: PlayStyle, seat: int) -> int:
    """The same number throughout a game. This moves the dice."""
    reseed_dice(memory, seat, 0)
    return habits.least_span + roll(memory.dice, habits.most_span - habits.least_span + 1)


@rule
def play(observation: Position, memory: Memory, moves: Moves, habits: PlayStyle, span: int) -> int:
    max_risk = habits.max_risk * random_fraction(memory.dice)
    if observation.phase == Phase.DECIDE:
        return KEEP if _risk(observation, memory, span, observation.drawn) <= max_risk else DISCARD
    card = top_discard(observation)
    is_worth_a_turn = not habits.minds_gaps or _is_within_reach(observation, card)
    if is_worth_a_turn and _risk(observation, memory, span, card) <= max_risk:
        return TAKE
    return move_at(moves, 1 + roll(memory.dice, moves.count - 1))  # any move but TAKE


@rule
def _is_within_reach(observation: Position, card: int) -> bool:
    fruit = observation.settings.fruit_of[card]
    gaps = (
        card
        - observation.settings.first_card[fruit]
        - observation.seats[observation.turn].heights[fruit]
    )
    return 5 * observation.players * gaps <= cards_left(observation)


@rule
def _risk(observation: Position, memory: Memory, span: int, card: int) -> float:
    """Guess the chance of regretting a card, from how many in its pile it has forgotten."""
    settings, me = observation.settings, observation.seats[observation.turn]
    fruit = settings.fruit_of[card]
    if me.heights[fruit] == 0:
        return 0.0
    if me.open_piles:
        return 1.0 if me.copies[card] > 0 else 0.0
    first, end = settings.first_card[fruit], settings.first_card[fruit + 1]
    known, numbers = 1, 1 << (me.tops[fruit] - first)  # cards, and one bit for each number
    for index in range(max(memory.covered_count - span, 0), memory.covered_count):
        covered = memory.covered[index % _ROOM]
        in_pile = 1 if first <= covered < end else 0
        known += in_pile
        numbers |= in_pile << (in_pile * (covered - first))
    if numbers >> (card - first) & 1:
        return 1.0
    if settings.duplicates_forgiven:
        return 0.0
    unknown_numbers = 0
    for number in range(end - first):
        unknown_numbers += 1 - (numbers >> number & 1)
    return (me.heights[fruit] - known) / unknown_numbers
