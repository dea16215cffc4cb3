"""`easy` and `medium`: players who look at the table and follow a few habits."""

import random
from collections.abc import Sequence

from fruitbowl.bots.base import BuiltinBot
from fruitbowl.engine.game import Game
from fruitbowl.engine.structs import overlay

from ..edition import VALUES
from ..from_view import position_from_view
from ..position import Position
from ..view import View
from .move_filter import is_stalemate, passes_filter


class Choices:
    """The legal moves by their verb, shuffled so that a tie favours no seat and no fruit."""

    def __init__(self, game: Game, view: View, moves: Sequence[str], rng: random.Random) -> None:
        assert view.seat is not None
        self.view = view
        self.me = view.players[view.seat]
        self.hand = self.me.hand or ()
        self.needed = view.target - self.me.points
        if is_stalemate(view.deck_size + sum(view.discards.values()), view.turns_played):
            position = overlay(Position, position_from_view(game, view))
            moves = [move for move in moves if passes_filter(position, game.action(move))]
        self._moves = rng.sample(moves, len(moves))

    def of(self, verb: str) -> list[str]:
        return [move for move in self._moves if move.partition(" ")[0] == verb]

    def attack(self) -> str | None:
        """Of those who can be attacked, the one with the most points."""
        return max(self.of("attack"), key=self.victim_points, default=None)

    def victim_points(self, attack: str) -> int:
        return self.view.players[int(attack.split()[1])].points

    def draw_or_pay(self) -> str:
        """Begin a turn by drawing, unless the move filter calls for a payment from the pile."""
        return (self.of("draw") + self.of("pass") + sorted(self.of("pay"), key=_points))[0]

    def hand_can_pay(self) -> bool:
        owed = self.me.penalty.owed if self.me.penalty else ()
        return any(
            card == "crazy-coconut" or (_value(card) and card.rpartition("-")[0] in owed)
            for card in self.hand
        )

    def spare_card(self) -> str:
        """Discard the smallest fruit, but not the one that would win."""

        def loss(move: str) -> int:
            value = _value(move.split()[1])
            return value if value and value != self.needed else 2 * VALUES[-1]

        return min(self.of("discard"), key=loss)


def _value(card: str) -> int:
    """A fruit card's points; 0 for any other card."""
    number = card.rpartition("-")[2]
    return int(number) if number.isdigit() else 0


def _points(move: str) -> int:
    return _value(move.split()[1])


class Easy(BuiltinBot):
    """Banks and pays with whatever comes to hand, and attacks only now and then, from behind."""

    def choose(self, view: View, moves: Sequence[str]) -> str:
        rng = self.rng()
        choices = Choices(self.game, view, moves, rng)
        payments, banks = choices.of("pay"), choices.of("bank")
        if view.phase == "start":
            gives_up = payments and not choices.hand_can_pay() and rng.random() < 0.5
            return payments[0] if gives_up else choices.draw_or_pay()
        if wins := [move for move in banks if _points(move) == choices.needed]:
            return wins[0]
        if remedies := choices.of("wipe") + payments:
            return remedies[0]
        if attack := choices.attack():
            behind = choices.victim_points(attack) > choices.me.points
            if not banks or (behind and rng.random() < 0.3):
                return attack
        return max(banks[:2], key=_points) if banks else choices.spare_card()


class Medium(BuiltinBot):
    """Banks high, pays low, looks one card ahead, and attacks whoever is not behind it."""

    def choose(self, view: View, moves: Sequence[str]) -> str:
        choices = Choices(self.game, view, moves, self.rng())
        payment = min(choices.of("pay"), key=_points, default=None)
        if view.phase == "start":
            return payment if payment and not choices.hand_can_pay() else choices.draw_or_pay()
        bank = max(choices.of("bank"), key=lambda move: _bank_priority(choices, move), default=None)
        if bank and _points(bank) == choices.needed:
            return bank
        if choices.of("wipe"):
            return "wipe"
        if payment:
            return payment
        attack = choices.attack()
        if attack and (not bank or choices.victim_points(attack) >= choices.me.points):
            return attack
        return bank or choices.spare_card()


def _bank_priority(choices: Choices, bank: str) -> tuple[bool, bool, int]:
    """A card that wins, then one that leaves the winning card in hand, then the largest."""
    rest = [_value(card) for card in choices.hand]
    rest.remove(value := _points(bank))
    return value == choices.needed, choices.needed - value in rest, value
