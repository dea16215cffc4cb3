"""Every rung below `hard`: players who remember only the cards that they covered last."""

from typing import Annotated

from fruitbowl.bots import compiled
from fruitbowl.bots.compiled import reseed_dice
from fruitbowl.engine.compiler import rule
from fruitbowl.engine.compiler.structs import Array, Bool, Float, Int8, Int16, Struct, struct
from fruitbowl.engine.mechanics.dice import random_fraction, roll
from fruitbowl.engine.mechanics.position import Moves, move_at

from ..rules.edition import MAX_FRUITS
from ..rules.play import cards_left, top_discard
from ..rules.position import DISCARD, KEEP, TAKE, Phase, Position


@struct
class PlayStyle(Struct):
    # Each game draws the number of covered cards that it remembers from this range.
    least_span: Int16
    most_span: Int16
    # This is the greatest chance of a duplicate that it ever accepts.
    max_risk: Float
    # Late in the game, it would rather draw than take a card far above its run.
    minds_gaps: Bool
    # This is the chance that it thinks a 1 too small to be worth having.
    scorn_rate: Float


_ROOM = 32  # This many covered cards fit in a memory, which is more than any span.


@struct
class Memory(compiled.BotMemory):
    style: PlayStyle
    # This is a ring buffer, where the newest card overwrites the oldest.
    covered: Annotated[Array[Int16], _ROOM]
    covered_count: Int16
    tops: Annotated[Array[Int16], MAX_FRUITS]
    started: Annotated[Array[Int8], MAX_FRUITS]  # This is 1 for each pile that has a top card.


@rule
def note_collected(memory: Memory, fruit: int, card: int) -> None:
    memory.covered[memory.covered_count % _ROOM] = memory.tops[fruit]
    memory.covered_count += memory.started[fruit]
    memory.tops[fruit], memory.started[fruit] = card, 1


@rule
def roll_memory_span(memory: Memory, seat: int) -> int:
    """Return how many covered cards it recalls, the same all game. This reseeds the dice."""
    reseed_dice(memory, seat, 0)
    style = memory.style
    return style.least_span + roll(memory.dice, style.most_span - style.least_span + 1)


@rule
def play(observation: Position, memory: Memory, moves: Moves, span: int) -> int:
    style = memory.style
    max_risk = style.max_risk * random_fraction(memory.dice)
    card = observation.drawn if observation.phase == Phase.DECIDE else top_discard(observation)
    wants = _risk(observation, memory, span, card) <= max_risk
    if style.scorn_rate > 0 and _is_a_one(observation, card):
        wants = wants and random_fraction(memory.dice) >= style.scorn_rate
    if observation.phase == Phase.DECIDE:
        return KEEP if wants else DISCARD
    if wants and (not style.minds_gaps or _is_within_reach(observation, card)):
        return TAKE
    # TAKE is listed first, so this picks any other move.
    return move_at(moves, 1 + roll(memory.dice, moves.count - 1))


@rule
def _is_a_one(observation: Position, card: int) -> bool:
    return card == observation.settings.first_card[observation.settings.fruit_of[card]]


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
    # `known` counts the cards that it recalls in the pile, and `numbers` has a bit for each number.
    known, numbers = 1, 1 << (me.tops[fruit] - first)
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
