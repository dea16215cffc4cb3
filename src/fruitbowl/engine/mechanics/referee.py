"""The compiled half of a `State`. One call checks a move, plays it, deals, and lists the next."""

from functools import cache
from typing import Annotated

from fruitbowl.engine.compiler import PlainUntilCompiled, kernel, rule
from fruitbowl.engine.compiler.structs import Array, Bool, Int16, Struct, Structs, allocate, struct
from fruitbowl.engine.mechanics.dice import Dice
from fruitbowl.engine.mechanics.position import (
    MAX_LEGAL_MOVES,
    Moves,
    Position,
    add_move,
    apply,
    cards_to_deal,
    deal_action,
    list_moves,
)
from fruitbowl.engine.mechanics.random_play import random_deal
from fruitbowl.engine.seats import CHANCE, OVER

NOW, BEFORE = 0, 1
BEGIN = -1


@struct
class Referee(Struct):
    legal: Moves
    played: Moves  # The last call of `advance` made these moves, from `positions[BEFORE]`.
    # This holds how many copies are left for each legal deal.
    copies: Annotated[Array[Int16], MAX_LEGAL_MOVES]
    dice: Dice
    deals: Bool


# Giving up the GIL, or counting references to the arrays, would take longer than the move.
@kernel(nogil=False, _nrt=False)
def advance(positions: Structs, referees: Structs, action: int) -> int:
    """Play an action and any deals that follow it. BEGIN only deals and lists the legal moves.

    Return the number of moves made, or -1 if the action is illegal and nothing has changed.
    """
    position: Position = positions[NOW]
    referee: Referee = referees[0]
    if action != BEGIN and not _is_listed(referee.legal, action):
        return -1
    positions[BEFORE] = position
    referee.played.count = 0
    if action != BEGIN:
        apply(position, action)
        add_move(referee.played, action)
    while referee.deals and position.actor == CHANCE:
        deal = random_deal(position, referee.dice)
        apply(position, deal)
        add_move(referee.played, deal)
    if position.actor == OVER:
        referee.legal.count = 0
    elif position.actor == CHANCE:
        _list_deals(position, referee)
    else:
        list_moves(position, referee.legal)
    return referee.played.count


@cache
def advance_kernel_for(position_type: type[Position]) -> PlainUntilCompiled:
    """Return `advance` for one game. It serves every edition and all options."""
    return PlainUntilCompiled(advance, allocate(position_type, 2), allocate(Referee), 0)


@rule
def _is_listed(moves: Moves, action: int) -> bool:
    for index in range(moves.count):
        if moves.actions[index] == action:
            return True
    return False


@rule
def _list_deals(position: Position, referee: Referee) -> None:
    legal = referee.legal
    legal.count = 0
    for index in range(cards_to_deal(position)):
        deal = deal_action(position, index)
        if legal.count == 0 or deal != legal.actions[legal.count - 1]:
            referee.copies[legal.count] = 0
            add_move(legal, deal)
        referee.copies[legal.count - 1] += 1
