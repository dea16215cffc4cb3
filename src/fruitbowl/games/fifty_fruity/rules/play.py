"""How Fifty Fruity is played."""

from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.mechanics import position as engine
from fruitbowl.engine.mechanics.position import NO_CARD, Moves, add_move, card_at, move_at
from fruitbowl.engine.seats import CHANCE

from .cards import KINDS, N_STATEMENTS
from .edition import MODULES_A_PLAYER
from .position import ADD, DEAL, KEEP_FIRST, KEEP_SECOND, SAY, Phase, Position, Turn
from .scoring import score_game
from .statements import EVERY_STATEMENT, SPEECH_COUNTS, SPEECHES, TRUE_BITS, TRUE_OF, is_allowed


@implements(engine.list_moves, Position)
def list_moves(position: Position, moves: Moves) -> None:
    moves.count = 0
    if position.phase == Phase.SAY:
        first, second = position.turn.cards[0], position.turn.cards[1]
        moves.count = SPEECH_COUNTS[first, second]
        for index in range(moves.count):
            moves.actions[index] = SPEECHES[first, second, index]
        if position.allowed != EVERY_STATEMENT:
            keep_allowed_speeches(position, moves)
    elif position.phase == Phase.KEEP:
        add_move(moves, KEEP_FIRST)
        add_move(moves, KEEP_SECOND)
    else:
        for card in range(KINDS):
            if position.box[card] > 0:
                add_move(moves, ADD + card)


@implements(engine.cards_to_deal, Position)
def cards_to_deal(position: Position) -> int:
    return position.box_size if position.phase == Phase.DRAFT else position.deck_size


@implements(engine.deal_action, Position)
def deal_action(position: Position, index: int) -> int:
    if position.phase == Phase.DRAFT:
        return ADD + card_at(position.box, index)
    return DEAL + card_at(position.deck, index)


@implements(engine.apply, Position)
def apply(position: Position, action: int) -> None:
    if position.phase == Phase.DRAW:
        draw(position, action - DEAL)
    elif position.phase == Phase.SAY:
        say(position, (action - SAY) // N_STATEMENTS, (action - SAY) % N_STATEMENTS)
    elif position.phase == Phase.KEEP:
        keep(position, action)
    elif position.phase == Phase.DRAFT:
        add_module(position, action - ADD)
    else:
        turn_over_last_card(position, action - DEAL)


@rule
def keep_allowed_speeches(position: Position, moves: Moves) -> None:
    listed, moves.count = moves.count, 0
    for index in range(listed):
        if is_allowed(position.allowed, moves.actions[index] - SAY):
            add_move(moves, move_at(moves, index))


@rule
def neighbour_of(position: Position, seat: int) -> int:
    neighbour = seat + position.direction
    return neighbour - position.players if neighbour >= position.players else neighbour


@rule
def start_draft(position: Position) -> None:
    position.phase = Phase.DRAFT
    position.actor = CHANCE if position.random_modules else 0


@rule
def add_module(position: Position, card: int) -> None:
    """Each player adds two module cards to the deck, in the open."""
    position.box[card] -= 1
    position.box_size -= 1
    position.deck[card] += 1
    position.deck_size += 1
    position.allowed |= int(TRUE_BITS[card])
    position.added[position.added_count] = card
    position.added_count += 1
    if position.added_count == MODULES_A_PLAYER * position.players:
        start_turn(position, 0)
    elif position.added_count % MODULES_A_PLAYER == 0 and not position.random_modules:
        position.actor = neighbour_of(position, position.actor)


@rule
def start_turn(position: Position, drawer: int) -> None:
    turn = position.turn
    turn.drawer = drawer
    turn.neighbour = neighbour_of(position, drawer)
    turn.cards[0] = turn.cards[1] = NO_CARD
    position.phase = Phase.DRAW if position.deck_size > 1 else Phase.LAST_CARD
    position.actor = CHANCE


@rule
def draw(position: Position, card: int) -> None:
    """The drawer takes two cards unseen and shows them to the neighbour."""
    position.deck[card] -= 1
    position.deck_size -= 1
    turn = position.turn
    if turn.cards[0] == NO_CARD:
        turn.cards[0] = card
    else:
        turn.cards[1] = card
        position.phase = Phase.SAY
        position.actor = turn.neighbour


@rule
def say(position: Position, first: int, second: int) -> None:
    position.turn.statements[0] = first
    position.turn.statements[1] = second
    position.phase = Phase.KEEP
    position.actor = position.turn.drawer


@rule
def keep(position: Position, kept: int) -> None:
    """The drawer keeps one card. The neighbour gets the other, and draws next."""
    turn = position.turn
    turn.kept = kept
    neighbour = position.seats[turn.neighbour]
    position.seats[turn.drawer].cards[turn.cards[kept]] += 1
    neighbour.cards[turn.cards[1 - kept]] += 1
    neighbour.speeches += 1
    neighbour.fibs += not (is_true(turn, 0) & is_true(turn, 1))
    position.previous = turn
    start_turn(position, turn.neighbour)


@rule
def is_true(turn: Turn, which: int) -> bool:
    return bool(TRUE_OF[turn.statements[which], turn.cards[which]])


@rule
def turn_over_last_card(position: Position, card: int) -> None:
    position.deck[card] -= 1
    position.deck_size -= 1
    position.last_card = card
    position.phase = Phase.OVER
    score_game(position)
