"""A heuristic for Death by Cantaloupe. It cannot tell another hand from the deck."""

from fruitbowl.bots import playouts
from fruitbowl.bots.playouts import EXCLUDED
from fruitbowl.engine.compiler import implements, rule

from ..rules.cards import CANTALOUPE, CRAZY_COCONUT, FRUIT_CARDS, RANKS, fruit_of, value_of
from ..rules.edition import HAND_SIZE
from ..rules.legal_moves import (
    card_played,
    has_victim,
    is_penalised,
    may_attack,
    may_pay,
    victim_of,
)
from ..rules.position import ATTACK, BANK, DISCARD, DRAW, PAY, PAY_FROM_PILE, WIPE, Player, Position
from .move_filter import cards_owed, passes_filter
from .weights import CROWD, DUEL, Weights

_WIN = 1000.0
_LAST_RESORT = -100.0
_STEP = 5  # points
_LARGEST = _STEP * RANKS


@implements(playouts.rate_move, Position)
def rate_move(position: Position, action: int) -> float:
    return rate_with_weights(position, action, DUEL if position.players == 2 else CROWD)


@rule
def rate_with_weights(position: Position, action: int, weights: Weights) -> float:
    if not passes_filter(position, action):
        return EXCLUDED
    player = position.seats[position.turn]
    if action < DRAW:
        return _paying_from_pile(position, player, action - PAY_FROM_PILE, weights)
    if action < BANK:
        return 0.0
    card = card_played(action)
    if action >= DISCARD:
        return _LAST_RESORT + _discarding(position, player, card, weights)
    if action >= ATTACK:
        return _attacking(position, player, victim_of(action), card, weights)
    if action == WIPE:
        return (
            weights.wipe
            + weights.wipe_per_fruit * cards_owed(position, player)
            + weights.wipe_per_progress * player.points / position.target
        )
    if action >= PAY:
        return (
            weights.pay
            + weights.pay_per_step * _steps(card)
            + weights.pay_last * (cards_owed(position, player) == 1)
            + weights.pay_with_winning_card * _would_win(position, player, card)
        )
    return _banking(position, player, card, weights)


@rule
def _banking(position: Position, player: Player, card: int, weights: Weights) -> float:
    needed = position.target - player.points
    rest = needed - value_of(card)
    if rest == 0:
        return _WIN
    rating = (
        weights.bank_per_step * _steps(card)
        + weights.bank_last_of_fruit * (_in_hand(player, fruit_of(card)) == 1)
        + weights.bank_new_fruit * (_cheapest_in_pile(player, fruit_of(card)) == 0)
    )
    if rest <= 2 * _LARGEST:
        cards = _cards_to_make(player, rest, card)
        rating += weights.bank_one_away * (cards == 1) + weights.bank_two_away * (cards == 2)
        rating += weights.bank_no_nearer * ((rest - 1) // _LARGEST == (needed - 1) // _LARGEST)
    return rating


@rule
def _attacking(position: Position, player: Player, seat: int, card: int, weights: Weights) -> float:
    victim, penalty = position.seats[seat], position.penalties[card - CANTALOUPE]
    rating = (
        weights.attack
        + weights.attack_near_winner * (position.target - victim.points <= _LARGEST)
        + weights.attack_when_behind * (victim.points - player.points) / _LARGEST
        + weights.attack_per_progress * victim.points / position.target
        + weights.attack_while_penalised * is_penalised(player)
        + weights.attack_per_bystander * (position.players - 2)
    )
    for index in range(penalty.length):
        steps = _cheapest_in_pile(victim, penalty.fruits[index])
        rating += weights.attack_per_fruit + weights.attack_per_step_lost * steps
        rating += weights.attack_per_unbanked_fruit * (steps == 0)
    return rating


@rule
def _paying_from_pile(position: Position, player: Player, card: int, weights: Weights) -> float:
    can_pay = can_wipe = can_attack = False
    large_cards = 0
    for index in range(player.hand_size):
        held = player.hand[index]
        can_pay |= held < FRUIT_CARDS and may_pay(player, held)
        large_cards += held < FRUIT_CARDS and _steps(held) == RANKS
        can_wipe |= held == CRAZY_COCONUT
        can_attack |= held >= CANTALOUPE
    can_attack = can_attack and may_attack(position, player) and has_victim(position)
    return (
        weights.pile
        + weights.pile_per_step * _steps(card)
        + weights.pile_per_fruit * cards_owed(position, player)
        + weights.pile_hand_can_pay * can_pay
        + weights.pile_hand_has_fruit * (_in_hand(player, fruit_of(card)) > 0)
        + weights.pile_hand_can_wipe * can_wipe
        + weights.pile_hand_can_attack * can_attack
        + weights.pile_draw_helps * 5 * _chance_of_help(position, fruit_of(card))
        + weights.pile_per_large_card * large_cards
    )


@rule
def _chance_of_help(position: Position, fruit: int) -> float:
    """Count cards: of the unseen ones, in the deck or another hand, how many would pay?"""
    helpful = position.deck[CRAZY_COCONUT]
    for card in range(fruit * RANKS, (fruit + 1) * RANKS):
        helpful += position.deck[card]
    for seat in range(position.players):
        if seat != position.turn:
            other = position.seats[seat]
            helpful += _in_hand(other, fruit)
            for index in range(other.hand_size):
                helpful += other.hand[index] == CRAZY_COCONUT
    return helpful / (position.deck_size + HAND_SIZE * (position.players - 1))


@rule
def _discarding(position: Position, player: Player, card: int, weights: Weights) -> float:
    if card >= FRUIT_CARDS:
        return -2.0 * RANKS if card == CRAZY_COCONUT else weights.discard_cantaloupe
    if player.points + value_of(card) > position.target:
        worth = 0
    else:
        worth = RANKS + 1 if _would_win(position, player, card) else _steps(card)
    return weights.discard_last_of_fruit * (_in_hand(player, fruit_of(card)) == 1) - worth


@rule
def _steps(card: int) -> int:
    return value_of(card) // _STEP


@rule
def _would_win(position: Position, player: Player, card: int) -> bool:
    return player.points + value_of(card) == position.target


@rule
def _in_hand(player: Player, fruit: int) -> int:
    count = 0
    for index in range(player.hand_size):
        count += fruit * RANKS <= player.hand[index] < (fruit + 1) * RANKS
    return count


@rule
def _cheapest_in_pile(player: Player, fruit: int) -> int:
    """Return the value in steps of the pile's smallest card of a fruit, or 0 if it has none."""
    for rank in range(RANKS):
        if player.pile[fruit * RANKS + rank] > 0:
            return rank + 1
    return 0


@rule
def _cards_to_make(player: Player, points: int, spent: int) -> int:
    """Whether 1 or 2 cards of the hand, less the `spent` one, make exactly `points`; else 0."""
    # These are bit sets, where bit n means that the cards can add up to n steps.
    singles = pairs = 0
    for index in range(player.hand_size):
        card = player.hand[index]
        if card == spent:
            spent = -1
        elif card < FRUIT_CARDS:
            pairs |= singles << _steps(card)
            singles |= 1 << _steps(card)
    wanted = 1 << points // _STEP
    return 1 if singles & wanted else 2 if pairs & wanted else 0
