"""Why a move of Death by Cantaloupe is not allowed. No reason tells of another's hand."""

from fruitbowl.engine.errors import ForbiddenMove
from fruitbowl.engine.seats import CHANCE
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase

from .cards import value_of
from .legal_moves import card_played, is_penalised, may_attack, may_pay, victim_of
from .position import (
    ATTACK,
    BANK,
    DEAL,
    DRAW,
    PASS,
    PAY,
    PAY_FROM_PILE,
    WIPE,
    Phase,
    Player,
    Position,
)

_NO_PENALTY = "no-penalty", phrase("You have no penalty to clear.")
_NOT_OWED = "not-owed", phrase("Your penalty does not need that fruit.")


def refusal(names: dict[int, Phrase], position: Position, action: int) -> ForbiddenMove:
    player = position.seats[position.turn]
    if position.actor == CHANCE:
        if action < DEAL:
            return ForbiddenMove("not-now", phrase("A card must be dealt first."))
        card = names[action - DEAL]
        return ForbiddenMove("none-left", phrase("None is left to deal: %(card)s.", card=card))
    if action >= DEAL:
        return ForbiddenMove("not-now", phrase("No card is to be dealt now."))
    if position.phase == Phase.START:
        return ForbiddenMove(*_before_drawing(names, player, action))
    return ForbiddenMove(*_after_drawing(names, position, player, action))


def _before_drawing(names: dict[int, Phrase], player: Player, action: int) -> tuple[str, Phrase]:
    if action >= BANK:
        return "draw-first", phrase("Draw a card before you play one.")
    if action == DRAW:
        return "no-cards", phrase("The draw pile and the discards are both empty: you may pass.")
    if action == PASS:
        return "no-pass", phrase("You may pass only when there is no card left to draw.")
    if not is_penalised(player):
        return _NO_PENALTY
    if not may_pay(player, action - PAY_FROM_PILE):
        return _NOT_OWED
    card = names[action - PAY_FROM_PILE]
    return "not-in-pile", phrase("Your points pile has no %(card)s.", card=card)


def _after_drawing(
    names: dict[int, Phrase], position: Position, player: Player, action: int
) -> tuple[str, Phrase]:
    if action < DRAW:
        return "drawn", phrase("You have drawn, so it is too late to pay from your points pile.")
    if action < BANK:
        return "drawn", phrase("You have drawn: now play one card.")
    card = card_played(action)
    if card not in player.hand[: player.hand_size]:
        return "not-in-hand", phrase("Your hand has no %(card)s.", card=names[card])
    if action >= ATTACK:
        return _attack(position, player, victim_of(action))
    if PAY <= action <= WIPE:
        return _NOT_OWED if is_penalised(player) else _NO_PENALTY
    if is_penalised(player):
        return "penalised", phrase("You cannot bank points until your penalty is cleared.")
    return "past-target", plural_phrase(
        "You have %(n)s point; a %(value)s would pass %(target)s.",
        "You have %(n)s points; a %(value)s would pass %(target)s.",
        player.points,
        points=player.points,
        value=value_of(card),
        target=position.target,
    )


def _attack(position: Position, player: Player, victim: int) -> tuple[str, Phrase]:
    if victim >= position.players:
        return "no-seat", phrase("Nobody sits in seat %(seat)s.", seat=victim)
    if victim == position.turn:
        return "self-attack", phrase("You cannot attack yourself.")
    if not may_attack(position, player):
        return "penalised", phrase("At this table you cannot attack while you have a penalty.")
    if is_penalised(position.seats[victim]):
        return "one-penalty", phrase("That player already has a penalty: one at a time.")
    return "shielded", phrase("That player is shielded until their next turn is over.")
