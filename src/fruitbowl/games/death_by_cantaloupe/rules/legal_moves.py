"""What a player of Death by Cantaloupe may do."""

from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.mechanics import position as engine
from fruitbowl.engine.mechanics.position import NO_CARD, Moves, add_move, add_move_if

from .cards import CANTALOUPE, CRAZY_COCONUT, FRUIT_CARDS, RANKS, fruit_of, value_of
from .position import (
    ATTACK,
    BANK,
    DISCARD,
    DRAW,
    FULL_HAND,
    MAX_PLAYERS,
    PASS,
    PAY,
    PAY_FROM_PILE,
    WIPE,
    Phase,
    Player,
    Position,
)


@rule
def is_penalised(player: Player) -> bool:
    return player.penalty != NO_CARD


@rule
def may_bank(position: Position, player: Player, card: int) -> bool:
    """Only fruit, never under a penalty, and never past the target."""
    fits = player.points + value_of(card) <= position.target
    return (card < FRUIT_CARDS) & (not is_penalised(player)) & fits


@rule
def may_pay(player: Player, card: int) -> bool:
    """A penalty names fruits; any value pays."""
    return (card < FRUIT_CARDS) & (player.owed[fruit_of(card)] > 0)


@rule
def may_attack(position: Position, player: Player) -> bool:
    return position.attack_while_penalised or not is_penalised(player)


@rule
def may_be_attacked(position: Position, seat: int) -> bool:
    """A player bears one penalty at a time."""
    victim = position.seats[seat]
    return (seat != position.turn) & (not is_penalised(victim)) & (victim.shield == 0)


@rule
def has_victim(position: Position) -> bool:
    found = False
    for seat in range(MAX_PLAYERS):  # The compiler unrolls a loop of fixed length.
        found |= (seat < position.players) & may_be_attacked(position, seat)
    return found


@rule
def holds_cantaloupe(player: Player) -> bool:
    """Whether the player holds a Cantaloupe after drawing. Cantaloupes sort last in a hand."""
    return player.hand[FULL_HAND - 1] >= CANTALOUPE


@rule
def may_draw(position: Position) -> bool:
    return position.deck_size + position.discard_size > 0


@implements(engine.list_moves, Position)
def list_moves(position: Position, moves: Moves) -> None:
    moves.count = 0
    player = position.seats[position.turn]
    if position.phase == Phase.START:
        if is_penalised(player):
            list_payments_from_pile(position, player, moves)
        add_move(moves, DRAW if may_draw(position) else PASS)
        return
    if is_penalised(player):
        list_payments_and_wipe(player, moves)
    else:
        list_banks(position, player, moves)
    if may_attack(position, player) & holds_cantaloupe(player) & has_victim(position):
        list_attacks(position, player, moves)
    for index in range(FULL_HAND):
        add_move_if(moves, is_first_copy(player, index), DISCARD + player.hand[index])


@rule
def is_first_copy(player: Player, index: int) -> bool:
    return index == 0 or player.hand[index] != player.hand[index - 1]


@rule
def list_payments_from_pile(position: Position, player: Player, moves: Moves) -> None:
    penalty, last = position.penalties[player.penalty - CANTALOUPE], -1
    # A penalty's fruits are sorted, so a repeated fruit follows its first copy.
    for index in range(penalty.length):
        fruit = penalty.fruits[index]
        is_owed, last = (player.owed[fruit] > 0) & (fruit != last), fruit
        for rank in range(RANKS):
            card = fruit * RANKS + rank
            add_move_if(moves, is_owed & (player.pile[card] > 0), PAY_FROM_PILE + card)


@rule
def list_banks(position: Position, player: Player, moves: Moves) -> None:
    for index in range(FULL_HAND):
        card = player.hand[index]
        add_move_if(
            moves, is_first_copy(player, index) & may_bank(position, player, card), BANK + card
        )


@rule
def list_payments_and_wipe(player: Player, moves: Moves) -> None:
    has_coconut = False
    for index in range(FULL_HAND):
        card = player.hand[index]
        add_move_if(moves, is_first_copy(player, index) & may_pay(player, card), PAY + card)
        has_coconut |= card == CRAZY_COCONUT
    add_move_if(moves, has_coconut, WIPE)


@rule
def list_attacks(position: Position, player: Player, moves: Moves) -> None:
    first = 0
    for index in range(FULL_HAND):
        first += player.hand[index] < CANTALOUPE
    for index in range(first, FULL_HAND):
        card = player.hand[index]
        if is_first_copy(player, index):
            for seat in range(position.players):
                add_move_if(moves, may_be_attacked(position, seat), attack_action(card, seat))


@rule
def attack_action(card: int, seat: int) -> int:
    return ATTACK + (card - CANTALOUPE) * MAX_PLAYERS + seat


@rule
def victim_of(action: int) -> int:
    return (action - ATTACK) % MAX_PLAYERS


@rule
def card_played(action: int) -> int:
    """The card that leaves the hand, for an action from BANK up to the deals."""
    if action >= DISCARD:
        return action - DISCARD
    if action >= ATTACK:
        return CANTALOUPE + (action - ATTACK) // MAX_PLAYERS
    if action == WIPE:
        return CRAZY_COCONUT
    return action - PAY if action >= PAY else action - BANK
