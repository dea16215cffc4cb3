"""What each move of Death by Cantaloupe does."""

from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.mechanics import position as engine
from fruitbowl.engine.mechanics.position import NO_CARD
from fruitbowl.engine.seats import CHANCE

from .cards import CANTALOUPE, CRAZY_COCONUT, KINDS, RANKS, fruit_of, value_of
from .edition import HAND_SIZE, MAX_FRUITS
from .legal_moves import card_played, victim_of
from .position import (
    ATTACK,
    BANK,
    DEAL,
    DISCARD,
    DRAW,
    PASS,
    PAY,
    PAY_FROM_PILE,
    WIPE,
    Phase,
    Player,
    Position,
)
from .scoring import score_game


@implements(engine.cards_to_deal, Position)
def cards_to_deal(position: Position) -> int:
    return position.deck_size


@implements(engine.deal_action, Position)
def deal_action(position: Position, index: int) -> int:
    """Find the card at `index`. The loop has no early exit, as a mispredicted branch costs more."""
    card = counted = 0
    for fruit_card in range(position.fruits * RANKS):
        counted += position.deck[fruit_card]
        card += counted <= index
    if index >= counted:
        card, index = CRAZY_COCONUT, index - counted
        while index >= position.deck[card]:
            index -= position.deck[card]
            card += 1
    return DEAL + card


@implements(engine.apply, Position)
def apply(position: Position, action: int) -> None:
    player = position.seats[position.turn]
    if action >= DEAL:
        deal(position, player, action - DEAL)
    elif action == DRAW:
        draw(position)
    else:
        if action >= BANK:
            play_card(position, player, action)
        elif action != PASS:
            pay_from_pile(position, player, action - PAY_FROM_PILE)
        end_turn(position, player)


@rule
def draw(position: Position) -> None:
    """The discards become the new draw pile when a draw finds it empty."""
    if position.deck_size == 0:
        for card in range(KINDS):
            position.deck[card] = position.discards[card]
            position.discards[card] = 0
        position.deck_size = position.discard_size
        position.discard_size = 0
        position.top_discard = NO_CARD
    position.phase = Phase.DRAW
    position.actor = CHANCE


@rule
def deal(position: Position, player: Player, card: int) -> None:
    """Six cards to each seat in turn at the start; after that, one for each draw."""
    position.deck[card] -= 1
    position.deck_size -= 1
    add_to_hand(player, card)
    if position.phase == Phase.DRAW:
        position.drawn = card
        position.phase = Phase.PLAY
        position.actor = position.turn
    elif player.hand_size == HAND_SIZE:
        pass_to_next_seat(position)
        if position.turn == 0:
            start_turn(position)


@rule
def play_card(position: Position, player: Player, action: int) -> None:
    card = card_played(action)
    remove_from_hand(player, card)
    if action >= DISCARD:
        discard(position, card)
    elif action >= ATTACK:
        attack(position, position.seats[victim_of(action)], card)
    elif action == WIPE:
        clear_penalty(position, player)
        discard(position, card)
    elif action >= PAY:
        pay(position, player, card)
    else:
        bank(player, card)


@rule
def bank(player: Player, card: int) -> None:
    player.pile[card] += 1
    player.points += value_of(card)


@rule
def attack(position: Position, victim: Player, card: int) -> None:
    victim.penalty = card
    penalty = position.penalties[card - CANTALOUPE]
    for index in range(penalty.length):
        victim.owed[penalty.fruits[index]] += 1


@rule
def pay_from_pile(position: Position, player: Player, card: int) -> None:
    """A paid card leaves the score."""
    player.pile[card] -= 1
    player.points -= value_of(card)
    pay(position, player, card)


@rule
def pay(position: Position, player: Player, card: int) -> None:
    """Paid cards lie beside the penalty until its last fruit is there."""
    player.owed[fruit_of(card)] -= 1
    player.paid[player.paid_count] = card
    player.paid_count += 1
    if player.paid_count == position.penalties[player.penalty - CANTALOUPE].length:
        clear_penalty(position, player)


@rule
def clear_penalty(position: Position, player: Player) -> None:
    """The penalty and all that was paid on it are discarded."""
    for index in range(player.paid_count):
        discard(position, player.paid[index])
    discard(position, player.penalty)
    player.penalty = NO_CARD
    player.paid_count = 0
    for fruit in range(MAX_FRUITS):
        player.owed[fruit] = 0
    if position.shield:
        player.shield = 2  # The shield lasts for this turn and the next.


@rule
def discard(position: Position, card: int) -> None:
    position.discards[card] += 1
    position.discard_size += 1
    position.top_discard = card


@rule
def end_turn(position: Position, player: Player) -> None:
    """Reaching the target wins at once, on the last allowed turn too."""
    position.drawn = NO_CARD
    position.turns_played += 1
    player.shield = max(player.shield - 1, 0)
    if player.points == position.target or position.turns_played == position.turn_limit:
        position.phase = Phase.OVER
        score_game(position)
    else:
        pass_to_next_seat(position)
        start_turn(position)


@rule
def pass_to_next_seat(position: Position) -> None:
    position.turn = position.turn + 1 if position.turn + 1 < position.players else 0


@rule
def start_turn(position: Position) -> None:
    position.phase = Phase.START
    position.actor = position.turn


@rule
def add_to_hand(player: Player, card: int) -> None:
    """A hand is kept sorted, so its order tells nothing and its moves are listed in order."""
    for index in range(player.hand_size):
        held = player.hand[index]
        player.hand[index] = min(held, card)
        card = max(held, card)
    player.hand[player.hand_size] = card
    player.hand_size += 1


@rule
def remove_from_hand(player: Player, card: int) -> None:
    player.hand_size -= 1
    for index in range(HAND_SIZE):
        held, following = player.hand[index], player.hand[index + 1]
        player.hand[index] = held if held < card else following
