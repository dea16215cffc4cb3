"""The bots that play by feel: `honest`, and the rungs below `hard` with their tells.

In their observation, the deck holds every unseen card: the two drawn ones too.
"""

from typing import Annotated

import numpy as np

from fruitbowl.bots import compiled
from fruitbowl.engine.compiler import rule
from fruitbowl.engine.compiler.structs import Array, Bool, Float, Int16, Struct, struct
from fruitbowl.engine.mechanics.dice import Dice, random_fraction, roll

from ..rules.cards import CARDS, KINDS, N_STATEMENTS, STATEMENTS
from ..rules.position import KEEP_FIRST, KEEP_SECOND, SAY, Position, Turn
from ..rules.statements import THE_SAME, TRUE_OF
from .card_values import TO_AN_EMPTY_HAND, average_card_value, is_possible, value_if_believed
from .speech import describe


@struct
class PlayStyle(Struct):
    """With no field set, it tells the truth whenever it can, and believes what it hears."""

    fib_rate: Float  # This is the chance of a fib that the rules do not force.
    # These are the chances that it names a banana's colour in a true and in a false statement.
    truth_colour_rate: Float
    fib_colour_rate: Float
    guess_rate: Float  # This is the chance that it keeps a card without listening.
    talks_down: Bool  # Its fibs make the better card sound the worse. Otherwise they boast.
    wary: Bool  # It spots an impossible card, and distrusts words that have misled it.
    suspicion: Int16  # If wary, it begins a game as if it had been misled this often.


@struct
class Memory(compiled.BotMemory):
    style: PlayStyle
    # This counts the times that believing has failed in this game, less those that it has worked.
    misled: Int16
    worth: Annotated[Array[Float], KINDS]  # This is what each card is worth to this turn's drawer.


_DESCRIPTIONS = np.array(
    [[STATEMENTS.index(describe(card, colour)) for card in CARDS] for colour in (False, True)]
)
"""By whether it names a colour, and by card: a true statement."""
_ALIKE = THE_SAME @ (1 << np.arange(N_STATEMENTS))
"""By statement: one bit for each statement that cannot be said beside it."""
_AT_BEST = np.where(TRUE_OF, TO_AN_EMPTY_HAND, -np.inf).max(axis=1)
"""By statement: what a card so described can be worth to an empty hand."""
# Whichever two cards are drawn, one of the first five kinds can be named as a fib.
_LAST_RESORTS = 5
# These rank the kinds of fib. Both exceed any card's worth, so the kind decides first.
_BOAST, _MODESTY = 100.0, 200.0


@rule
def speak(observation: Position, memory: Memory) -> int:
    cards, dice = observation.turn.cards, memory.dice
    worse = roll(dice, 2)
    if memory.worth[cards[worse]] > memory.worth[cards[1 - worse]]:
        worse = 1 - worse
    of_worse = _DESCRIPTIONS[_names_colour(memory.style.truth_colour_rate, dice), cards[worse]]
    of_better = _DESCRIPTIONS[_names_colour(memory.style.truth_colour_rate, dice), cards[1 - worse]]
    # The cards differ only in colour, so both statements must name it.
    if cards[0] != cards[1] and THE_SAME[of_worse, of_better]:
        of_worse, of_better = _DESCRIPTIONS[1, cards[worse]], _DESCRIPTIONS[1, cards[1 - worse]]
    if cards[0] == cards[1] or random_fraction(dice) < memory.style.fib_rate:
        of_worse, of_better = _fib(observation, memory, of_worse, of_better)
    first, second = (of_worse, of_better) if worse == 0 else (of_better, of_worse)
    return int(SAY + first * N_STATEMENTS + second)


@rule
def _names_colour(rate: float, dice: Dice) -> int:
    return 1 if random_fraction(dice) < rate else 0


@rule
def _fib(observation: Position, memory: Memory, of_worse: int, of_better: int) -> tuple[int, int]:
    """Talk the better card down, or else boast about the worse, or come as near as it can."""
    colour = _names_colour(memory.style.fib_colour_rate, memory.dice)
    fibs = _false_statements(observation, colour, _ALIKE[of_worse] | _ALIKE[of_better])
    if fibs == 0:  # With `statements=possible`, a small deck may leave nothing else to name.
        return of_worse, of_better
    worse = value_if_believed(of_worse, observation.deck, memory.worth)
    better = value_if_believed(of_better, observation.deck, memory.worth)
    best, best_appeal = 0, -np.inf
    for fib in range(N_STATEMENTS):
        if fibs >> fib & 1:
            appeal = value_if_believed(fib, observation.deck, memory.worth)
            if memory.style.talks_down and appeal < worse:
                appeal = _MODESTY + random_fraction(memory.dice)
            elif appeal > better:
                appeal = _BOAST + random_fraction(memory.dice)
            if appeal > best_appeal:
                best, best_appeal = fib, appeal
    return (of_worse, best) if best_appeal >= _MODESTY else (best, of_better)


@rule
def _false_statements(observation: Position, colour: int, like_the_truth: int) -> int:
    """Return the possible fibs as a bit set, preferring those that name an unseen card."""
    believable = last_resorts = 0
    for card in range(KINDS):
        statement = 1 << _DESCRIPTIONS[colour, card]
        believable |= statement * (observation.deck[card] > 0)
        last_resorts |= statement * (card < _LAST_RESORTS)
    unlike = ~like_the_truth
    allowed = observation.allowed & unlike
    return (believable & unlike) or (last_resorts & allowed) or allowed


@rule
def listen(observation: Position, memory: Memory) -> int:
    lead = _lead_of_first(observation, memory)
    if lead == 0 or random_fraction(memory.dice) < memory.style.guess_rate:
        return KEEP_FIRST + roll(memory.dice, 2)
    return KEEP_FIRST if lead > 0 else KEEP_SECOND


@rule
def _lead_of_first(observation: Position, memory: Memory) -> float:
    said, unseen, worth = observation.turn.statements, observation.deck, memory.worth
    first, second = (
        value_if_believed(said[0], unseen, worth),
        value_if_believed(said[1], unseen, worth),
    )
    if not memory.style.wary:
        return first - second
    if not is_possible(said[0], unseen):
        return average_card_value(unseen, worth) - second
    if not is_possible(said[1], unseen):
        return first - average_card_value(unseen, worth)
    return second - first if memory.misled + memory.style.suspicion > 1 else first - second


@rule
def note_reveal(memory: Memory, turn: Turn) -> None:
    """Record, after its own choice, whether the card that sounded better was the better one."""
    sounded = _AT_BEST[turn.statements[0]] - _AT_BEST[turn.statements[1]]
    looked = TO_AN_EMPTY_HAND[turn.cards[0]] - TO_AN_EMPTY_HAND[turn.cards[1]]
    memory.misled += int(sounded * looked < 0) - int(sounded * looked > 0)
