"""How Fruit Passion is played."""

from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.mechanics import position as engine
from fruitbowl.engine.mechanics.position import NO_CARD, Moves, add_move, card_at
from fruitbowl.engine.seats import CHANCE

from .position import DEAL, DECKS, DISCARD, DRAW, KEEP, PASS, TAKE, Phase, Position
from .scoring import score_game


@implements(engine.list_moves, Position)
def list_moves(position: Position, moves: Moves) -> None:
    moves.count = 0
    if position.phase == Phase.DECIDE:
        add_move(moves, KEEP)
        add_move(moves, DISCARD)
        return
    add_move(moves, TAKE)
    for deck in range(DECKS):
        if position.decks[deck] > 0:
            add_move(moves, DRAW + deck)
    if decks_are_empty(position):
        add_move(moves, PASS)


@implements(engine.cards_to_deal, Position)
def cards_to_deal(position: Position) -> int:
    """Cards set aside are never named, so any unseen card may come."""
    return position.unseen_size


@implements(engine.deal_action, Position)
def deal_action(position: Position, index: int) -> int:
    return DEAL + card_at(position.unseen, index)


@implements(engine.apply, Position)
def apply(position: Position, action: int) -> None:
    if action >= DEAL:
        deal(position, action - DEAL)
    elif DRAW <= action < DRAW + DECKS:
        start_dealing(position, Phase.DRAW, action - DRAW)
    else:
        if action == TAKE:
            position.discard_size -= 1
            collect(position, position.discards[position.discard_size])
        elif action == KEEP:
            collect(position, position.drawn)
        elif action == DISCARD:
            discard(position, position.drawn)
        end_turn(position)


@rule
def split_into_decks(position: Position, cards: int) -> None:
    """The three decks differ by at most one card, the larger ones to the left."""
    for deck in range(DECKS):
        position.decks[deck] = (cards + DECKS - 1 - deck) // DECKS


@rule
def cards_left(position: Position) -> int:
    return position.decks[0] + position.decks[1] + position.decks[2]


@rule
def decks_are_empty(position: Position) -> bool:
    return cards_left(position) == 0


@rule
def top_discard(position: Position) -> int:
    """Return the top discard. The pile is never empty when a player is to move."""
    return position.discards[position.discard_size - 1]


@rule
def start_turn(position: Position) -> None:
    """An empty discard pile first gets a card from the tallest deck, the leftmost on a tie."""
    if position.discard_size > 0:
        position.phase = Phase.CHOOSE
        position.actor = position.turn
        return
    tallest = 0
    for deck in range(DECKS):
        if position.decks[deck] > position.decks[tallest]:
            tallest = deck
    start_dealing(position, Phase.TURN_UP, tallest)


@rule
def start_dealing(position: Position, phase: Phase, deck: int) -> None:
    position.phase = phase
    position.source = deck
    position.actor = CHANCE


@rule
def deal(position: Position, card: int) -> None:
    position.unseen[card] -= 1
    position.unseen_size -= 1
    position.decks[position.source] -= 1
    position.actor = position.turn
    if position.phase == Phase.TURN_UP:
        discard(position, card)
        position.phase = Phase.CHOOSE
    else:
        position.drawn = card
        position.phase = Phase.DECIDE


@rule
def collect(position: Position, card: int) -> None:
    """The card covers its fruit's pile. A duplicate is legal, and draws no warning."""
    player, fruit = position.seats[position.turn], position.settings.fruit_of[card]
    player.copies[card] += 1
    player.heights[fruit] += 1
    player.tops[fruit] = card


@rule
def discard(position: Position, card: int) -> None:
    position.discards[position.discard_size] = card
    position.discard_size += 1


@rule
def end_turn(position: Position) -> None:
    """The game ends when a turn ends with all three decks empty."""
    position.drawn = NO_CARD
    if decks_are_empty(position):
        position.phase = Phase.OVER
        score_game(position)
    else:
        position.turn = position.turn + 1 if position.turn + 1 < position.players else 0
        start_turn(position)
