"""Every rung below `hard`: players who look at the table and follow a few habits."""

from fruitbowl.bots.compiled import BotMemory
from fruitbowl.engine.compiler import rule
from fruitbowl.engine.compiler.structs import Float, Struct, struct
from fruitbowl.engine.mechanics.dice import Dice, random_fraction, roll
from fruitbowl.engine.mechanics.position import NO_MOVE, Moves, move_at

from ..rules.cards import CRAZY_COCONUT, FRUIT_CARDS, KINDS, value_of
from ..rules.edition import VALUES
from ..rules.legal_moves import may_pay, victim_of
from ..rules.position import ATTACK, BANK, DISCARD, DRAW, PAY, PAY_FROM_PILE, WIPE, Phase, Position

# Each pair is the range of action numbers of one kind of move, with the end excluded.
_PAYMENTS_FROM_PILE = PAY_FROM_PILE, DRAW
_BANKS = BANK, PAY
_PAYMENTS = PAY, WIPE
_WIPES = WIPE, ATTACK
_ATTACKS = ATTACK, DISCARD
_DISCARDS = DISCARD, DISCARD + KINDS

_PRECIOUS = 2 * VALUES[-1]  # This bonus exceeds any card's points, so it always decides a ranking.
_LOTS = 1 << 20


@struct
class PlayStyle(Struct):
    """A beginner's habits. Each is the chance that it does so when it can."""

    attack_rate: Float  # It plays a cantaloupe, if it has no penalty to pay.
    hoard_rate: Float  # It banks its smallest card, to save the big ones. Otherwise any will do.
    pile_rate: Float  # It pays a penalty from its pile when its hand cannot.


@struct
class Memory(BotMemory):
    style: PlayStyle


@rule
def beginner(observation: Position, moves: Moves, style: PlayStyle, dice: Dice) -> int:
    """Plays by its style, whoever is ahead. It never misses a winning card."""
    if observation.phase == Phase.START:
        must_use_pile = _count(moves, _PAYMENTS_FROM_PILE) > 0 and not _hand_can_pay(observation)
        if must_use_pile and random_fraction(dice) < style.pile_rate:
            return _any_of(moves, _PAYMENTS_FROM_PILE, dice)
        return _draw_or_pay(observation, moves, dice)
    bank = _favourite(observation, moves, _BANKS, dice)
    if bank != NO_MOVE and _wins(observation, bank):
        return bank
    if _count(moves, _WIPES):
        return WIPE
    if _count(moves, _PAYMENTS):
        return _any_of(moves, _PAYMENTS, dice)
    attack = _favourite(observation, moves, _ATTACKS, dice)
    attacks = attack != NO_MOVE and random_fraction(dice) < style.attack_rate
    if bank != NO_MOVE and not attacks:
        hoards = random_fraction(dice) < style.hoard_rate
        return _smallest_bank(moves) if hoards else _any_of(moves, _BANKS, dice)
    discard = _favourite(observation, moves, _DISCARDS, dice)
    holds_only_cantaloupes = attack != NO_MOVE and discard - DISCARD >= FRUIT_CARDS
    return attack if attacks or holds_only_cantaloupes else discard


@rule
def easy(observation: Position, moves: Moves, dice: Dice) -> int:
    """Banks and pays with whatever comes to hand, and attacks only now and then, from behind."""
    if observation.phase == Phase.START:
        if _count(moves, _PAYMENTS_FROM_PILE) and not _hand_can_pay(observation) and roll(dice, 2):
            return _any_of(moves, _PAYMENTS_FROM_PILE, dice)
        return _draw_or_pay(observation, moves, dice)
    bank = _favourite(observation, moves, _BANKS, dice)
    if bank != NO_MOVE and _wins(observation, bank):
        return bank
    if _count(moves, _WIPES):
        return WIPE
    if _count(moves, _PAYMENTS):
        return _any_of(moves, _PAYMENTS, dice)
    attack = _favourite(observation, moves, _ATTACKS, dice)
    if attack != NO_MOVE:
        behind = _lead_of_victim(observation, attack) > 0
        if bank == NO_MOVE or (behind and random_fraction(dice) < 0.3):
            return attack
    if bank != NO_MOVE:
        return _larger_of_two_banks(moves, dice)
    return _favourite(observation, moves, _DISCARDS, dice)


@rule
def medium(observation: Position, moves: Moves, dice: Dice) -> int:
    """Banks high, pays low, looks one card ahead, and attacks whoever is not behind it."""
    if observation.phase == Phase.START:
        if _count(moves, _PAYMENTS_FROM_PILE) and not _hand_can_pay(observation):
            return _favourite(observation, moves, _PAYMENTS_FROM_PILE, dice)
        return _draw_or_pay(observation, moves, dice)
    bank = _favourite(observation, moves, _BANKS, dice)
    if bank != NO_MOVE and _wins(observation, bank):
        return bank
    if _count(moves, _WIPES):
        return WIPE
    if _count(moves, _PAYMENTS):
        return _favourite(observation, moves, _PAYMENTS, dice)
    attack = _favourite(observation, moves, _ATTACKS, dice)
    if attack != NO_MOVE and (bank == NO_MOVE or _lead_of_victim(observation, attack) >= 0):
        return attack
    return bank if bank != NO_MOVE else _favourite(observation, moves, _DISCARDS, dice)


@rule
def _favourite(observation: Position, moves: Moves, kind: tuple[int, int], dice: Dice) -> int:
    """Return the best-liked move of a kind, or NO_MOVE. Ties are broken at random."""
    best, best_score = NO_MOVE, -_LOTS * _LOTS
    for index in range(moves.count):
        action = move_at(moves, index)
        if action >= kind[1]:
            break
        if action >= kind[0]:
            score = _liking(observation, action) * _LOTS + roll(dice, _LOTS)
            if score > best_score:
                best, best_score = action, score
    return best


@rule
def _liking(observation: Position, action: int) -> int:
    """Among moves of one kind: pay low, bank well, attack the leader, discard what is spare."""
    if action >= DISCARD:
        return _spare(observation, action)
    if action >= ATTACK:
        return _lead_of_victim(observation, action)
    if action >= PAY:
        return -value_of(action - PAY)
    return (
        _bank_priority(observation, action) if action >= BANK else -value_of(action - PAY_FROM_PILE)
    )


@rule
def _draw_or_pay(observation: Position, moves: Moves, dice: Dice) -> int:
    """Begin a turn by drawing, unless the move filter calls for a payment from the pile."""
    last = move_at(moves, moves.count - 1)
    return last if last >= DRAW else _favourite(observation, moves, _PAYMENTS_FROM_PILE, dice)


@rule
def _count(moves: Moves, kind: tuple[int, int]) -> int:
    count = 0
    for index in range(moves.count):
        count += (kind[0] <= moves.actions[index]) & (moves.actions[index] < kind[1])
    return count


@rule
def _any_of(moves: Moves, kind: tuple[int, int], dice: Dice) -> int:
    """Pick a random move of a kind. It suits only payments and banks, which are listed first."""
    return move_at(moves, roll(dice, _count(moves, kind)))


@rule
def _larger_of_two_banks(moves: Moves, dice: Dice) -> int:
    banks = _count(moves, _BANKS)
    first = roll(dice, banks)
    one, other = move_at(moves, first), move_at(moves, (first + 1 + roll(dice, banks - 1)) % banks)
    return one if value_of(one - BANK) >= value_of(other - BANK) else other


@rule
def _smallest_bank(moves: Moves) -> int:
    smallest = move_at(moves, 0)
    for index in range(1, _count(moves, _BANKS)):
        if value_of(move_at(moves, index) - BANK) < value_of(smallest - BANK):
            smallest = move_at(moves, index)
    return smallest


@rule
def _hand_can_pay(observation: Position) -> bool:
    me, can_pay = observation.seats[observation.turn], False
    for index in range(me.hand_size):
        can_pay |= (me.hand[index] == CRAZY_COCONUT) | may_pay(me, me.hand[index])
    return can_pay


@rule
def _needed(observation: Position) -> int:
    return observation.target - observation.seats[observation.turn].points


@rule
def _wins(observation: Position, bank: int) -> bool:
    return value_of(bank - BANK) == _needed(observation)


@rule
def _lead_of_victim(observation: Position, attack: int) -> int:
    return observation.seats[victim_of(attack)].points - observation.seats[observation.turn].points


@rule
def _bank_priority(observation: Position, bank: int) -> int:
    """A card that wins, then one that leaves the winning card in hand, then the largest."""
    me, value = observation.seats[observation.turn], value_of(bank - BANK)
    rest = _needed(observation) - value
    if rest == 0:
        return 2 * _PRECIOUS
    finishers = 0
    if rest <= VALUES[-1]:
        for index in range(me.hand_size):
            finishers += value_of(me.hand[index]) == rest
    return value + _PRECIOUS * (finishers > (value == rest))


@rule
def _spare(observation: Position, discard: int) -> int:
    """Rate a discard: the smallest fruit is best, unless banking it would win."""
    card = discard - DISCARD
    is_spare = card < FRUIT_CARDS and value_of(card) != _needed(observation)
    return -value_of(card) if is_spare else -_PRECIOUS
