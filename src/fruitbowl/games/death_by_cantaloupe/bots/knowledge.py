"""What a seat can know of Death by Cantaloupe, and guesses at the other hands."""

from collections import Counter
from typing import Any

import numpy as np

from fruitbowl.bots import search
from fruitbowl.bots.playouts import new_playout_buffers
from fruitbowl.engine.compiler import kernel, rule
from fruitbowl.engine.compiler.structs import Structs, struct_view
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.dice import Dice, roll
from fruitbowl.engine.mechanics.position import NO_CARD, card_at
from fruitbowl.engine.views import Event

from ..rules import events, play
from ..rules.cards import CANTALOUPE, CRAZY_COCONUT, FRUIT_CARDS, KINDS, RANKS
from ..rules.from_view import position_from_view
from ..rules.position import Phase, Position
from ..rules.view import View
from . import heuristic  # noqa: F401  (registers this game's `rate` for playouts)

# Players spend their 15s and their cantaloupes first, so after a few turns a hand is no
# longer a fair sample of the unseen cards. These are the odds that each card is still held,
# relative to those of a 5, as counted in games among bots.
_STILL_HELD = np.array(
    [1.0, 0.95, 0.45] * (FRUIT_CARDS // RANKS) + [0.4] + [0.25] * (KINDS - CANTALOUPE)
)
_TURNS_TO_SETTLE = 6
_CERTAIN = 1000


class Knowledge(search.Knowledge):
    """Counts cards. With `fair`, samples assume nothing about how the others play."""

    def __init__(self, game: Game, seat: int, *, fair: bool = False) -> None:
        super().__init__(game, seat)
        self._fair = fair
        deck = struct_view(Position, game.start()).deck
        self._unseen = Counter({card: deck[number] for number, card in game.cards.items()})
        # These unseen cards are known to be in another player's hand.
        self._held: Counter[str] = Counter()
        self._discards: Counter[str] = Counter()
        # Each seat's list holds its penalty card and the cards paid on it.
        self._penalties: list[list[str]] = [[] for _ in range(game.players)]

    def observe(self, event: Event) -> None:
        match event:
            case events.Dealt(card=str(card)):
                self._unseen[card] -= 1
            case events.Reshuffled():
                # The draw pile was empty, so all that was unseen is in the other hands.
                self._held = +self._unseen
                self._unseen.update(self._discards)
                self._discards.clear()
            case events.Banked(seat, card):
                self._leaves_hand(seat, card)
            case events.Discarded(seat, card):
                self._leaves_hand(seat, card)
                self._discards[card] += 1
            case events.Attacked(seat, victim, card):
                self._leaves_hand(seat, card)
                self._penalties[victim] = [card]
            case events.Paid(seat, card, from_pile, cleared):
                self._pays(seat, card, from_pile, cleared)
            case events.Wiped(seat):
                self._pays(seat, self.game.cards[CRAZY_COCONUT], False, True)

    def _leaves_hand(self, seat: int, card: str) -> None:
        if seat != self.seat:
            self._unseen[card] -= 1
            self._held[card] = max(self._held[card] - 1, 0)

    def _pays(self, seat: int, card: str, from_pile: bool, cleared: bool) -> None:
        if not from_pile:
            self._leaves_hand(seat, card)
        self._penalties[seat].append(card)
        if cleared:
            self._discards.update(self._penalties[seat])

    def sample(self, view: View, count: int, seed: int) -> Structs:
        numbers = self.game.card_numbers
        hidden = [
            seat
            for seat, player in enumerate(view.players)
            for _ in range(player.hand_size * (seat != self.seat))
        ]
        if self._unseen.total() != view.deck_size + len(hidden) or -self._unseen:
            raise self.missed_events()
        held = [numbers[card] for card in self._held.elements()]
        if view.seat != self.seat or len(held) > len(hidden):
            raise self.missed_events()
        known = position_from_view(self.game, view)
        position = struct_view(Position, known)
        position.deck_size = self._unseen.total()
        for card, number in numbers.items():
            position.deck[number] = self._unseen[card]
        positions = np.empty(count, known.dtype)
        settled = min(view.turns_played / (_TURNS_TO_SETTLE * len(view.players)), 1)
        odds = (_CERTAIN * _STILL_HELD ** (0 if self._fair else settled)).astype(np.int64)
        slots, cards = np.array(hidden, np.int64), np.array(held, np.int64)
        _deal_hidden(known, slots, cards, odds, new_playout_buffers(seed), positions)
        return positions


@kernel()
def _deal_hidden(
    known: Structs, slots: Any, held: Any, odds: Any, workspace: Structs, positions: Structs
) -> None:
    """Give a card to the seat of each slot: those surely `held`, then others by their `odds`."""
    dice: Dice = workspace[0].seeder
    for sample in range(len(positions)):
        positions[sample] = known[0]
        position: Position = positions[sample]
        for index in range(len(slots)):
            if index < len(held):
                other = index + roll(dice, len(slots) - index)
                slots[index], slots[other] = slots[other], slots[index]
            card = held[index] if index < len(held) else _pick(position, odds, dice)
            position.deck[card] -= 1
            position.deck_size -= 1
            play.add_to_hand(position.seats[slots[index]], card)
        if position.phase == Phase.PLAY and position.drawn == NO_CARD:
            player = position.seats[position.turn]
            position.drawn = player.hand[roll(dice, player.hand_size)]


@rule
def _pick(position: Position, odds: Any, dice: Dice) -> int:
    while True:
        card = card_at(position.deck, roll(dice, position.deck_size))
        if roll(dice, _CERTAIN) < odds[card]:
            return card
