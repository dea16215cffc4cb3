"""The bot that gives nothing away when it speaks, and learns how everybody else does."""

from collections.abc import Sequence

import numpy as np

from fruitbowl.bots.base import BuiltinBot
from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import Game

from ..events import Added, Revealed
from ..position import SAY
from ..view import View
from . import rollouts
from .balance import speech_odds
from .habits import Habits
from .piles import Bools, Floats, deal_odds, deal_of, pile_of, speech_of
from .speech import KEEP
from .worth import mean_worth, worths

_SAMPLES = 64
"""Rollouts for each pair of cards, unless that would pass the limit on work."""
_MAX_WORK = 250_000
"""For one decision, in cards dealt."""


class Hard(BuiltinBot):
    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self.habits = [Habits() for _ in range(game.players)]
        self.unseen = game.edition.deck_for(game.players)
        self.hands: list[list[str]] = [[] for _ in range(game.players)]

    def new_game(self, game: Game, seats: Sequence[int]) -> None:
        known = self.habits
        super().new_game(game, seats)
        for habits, seat in zip(known, seats, strict=True):
            self.habits[seat] = habits

    def observe(self, event: Event) -> None:
        super().observe(event)
        if isinstance(event, Added):
            self.unseen[event.card] += 1
        elif isinstance(event, Revealed):
            if event.neighbour != self.seat:
                spoken = deal_of(event.cards), speech_of(event.statements)
                self.habits[event.neighbour].learn(*spoken, self.unseen, self.hands[event.drawer])
            self.unseen.subtract(event.cards)
            self.hands[event.drawer].append(event.cards[event.kept])
            self.hands[event.neighbour].append(event.cards[1 - event.kept])

    def choose(self, view: View, moves: Sequence[str]) -> str:
        if view.phase == "draft":
            return self._draft(view)
        if view.phase == "say":
            odds = self.speech_odds(view)
            return self.game.move_names[SAY + self.rng().choices(range(len(odds)), odds)[0]]
        posterior = self.posterior(view)
        lead = (posterior * self.gains(view, posterior > 0)).sum()
        return KEEP[int(lead < 0)] if lead else self.rng().choice(KEEP)

    def speech_odds(self, view: View) -> list[float]:
        """Weigh every pair that might have been dealt, so that no thinking depends on the deal."""
        pile = pile_of(view.unseen)
        gains = self.gains(view, deal_odds(pile) > 0)
        odds: list[float] = speech_odds(deal_of(view.drawn), pile, gains).tolist()
        return odds

    def posterior(self, view: View) -> Floats:
        """By first and second card: the chance of that deal, given what was said and who by."""
        hand = view.players[view.drawer].cards
        return self.habits[view.neighbour].posterior(speech_of(view.statements), view.unseen, hand)

    def gains(self, view: View, deals: Bools) -> Floats:
        """By two cards: about what the drawer gains by keeping the first, in the marked deals."""
        pairs = deals & ~np.eye(len(deals), dtype=bool)
        samples = self.effort * min(_SAMPLES, rollouts.affordable(view, pairs, _MAX_WORK))
        return rollouts.gains(self.game, view, pairs, samples, self.decision_seed())

    def _draft(self, view: View) -> str:
        """Favour very good and very bad cards: high stakes reward the better listener."""
        worth = worths(())
        usual = mean_worth(view.unseen, worth)
        appeal = [1 + (worth[card] - usual) ** 4 for card in view.box]
        return f"add {self.rng().choices(list(view.box), appeal)[0]}"
