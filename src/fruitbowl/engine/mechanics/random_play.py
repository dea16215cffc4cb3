"""Chance and random play, for any game, in compiled code."""

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.mechanics.dice import Dice, roll
from fruitbowl.engine.mechanics.position import (
    Moves,
    Position,
    apply,
    cards_to_deal,
    deal_action,
    list_moves,
    move_at,
)
from fruitbowl.engine.seats import CHANCE


@rule
def random_deal(position: Position, dice: Dice) -> int:
    return deal_action(position, roll(dice, cards_to_deal(position)))


@rule
def deal_until_a_decision(position: Position, dice: Dice) -> None:
    while position.actor == CHANCE:
        apply(position, random_deal(position, dice))


@rule
def random_move(position: Position, moves: Moves, dice: Dice) -> int:
    list_moves(position, moves)
    return move_at(moves, roll(dice, moves.count))
