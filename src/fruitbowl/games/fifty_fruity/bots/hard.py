"""The bot that gives nothing away, and bets on others' habits with what they have given it."""

from collections.abc import Sequence

import numpy as np

from fruitbowl.bots.base import BuiltinBot
from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Event

from ..rules.events import Revealed
from ..rules.position import SAY
from ..rules.view import View
from . import rollouts
from .balanced_speech import safe_odds_of_keeping_first, speech_odds
from .card_arrays import (
    Floats,
    allowed_speeches,
    card_count_array,
    deal_odds,
    deal_of,
    speech_number,
)
from .card_values import card_values_for_hand, mean_worth
from .exact_stakes import exact_gains
from .exploitation import ExploitBudget
from .face_up_cards import FaceUpCards
from .speaker_model import SpeakerModel
from .speech import KEEP

_SAMPLES = 64
"""Rollouts for each pair of cards, unless that would pass the limit on work."""
_MAX_WORK = 250_000
"""For one decision, in cards dealt."""
_TIE_BREAK = 1e-6
"""The weight of rollouts beside exact gains, which care nothing for points once a game is won."""


class Hard(BuiltinBot):
    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self.habits = [SpeakerModel() for _ in range(game.players)]
        self.face_up = FaceUpCards(game)
        self._winnings = [ExploitBudget() for _ in range(game.players)]

    def new_game(self, game: Game, seats: Sequence[int]) -> None:
        known = zip(seats, self.habits, self._winnings, strict=True)
        super().new_game(game, seats)
        for seat, habits, winnings in known:
            self.habits[seat], self._winnings[seat] = habits, winnings
            winnings.top_up()

    def observe(self, event: Event) -> None:
        if isinstance(event, Revealed) and event.neighbour != self.seat:
            if event.drawer == self.seat:
                self._settle(event)
            spoken = deal_of(event.cards), speech_number(event.statements)
            hand = self.face_up.hands[event.drawer]
            self.habits[event.neighbour].learn(*spoken, self.face_up.unseen, hand)
        self.face_up.observe(event)
        # This changes the seed, so it comes last: `_settle` needs the seed that the choice had.
        super().observe(event)

    def choose(self, view: View, moves: Sequence[str]) -> str:
        if view.phase == "draft":
            return self._draft(view)
        if view.phase == "say":
            odds = self.speech_odds(view)
            return self.game.move_names[SAY + self.rng().choices(range(len(odds)), odds)[0]]
        return KEEP[self.rng().random() >= self.odds_of_keeping_first(view)]

    def speech_odds(self, view: View) -> list[float]:
        deal, pile = deal_of(view.drawn), card_count_array(view.unseen)
        allowed = allowed_speeches(self.game, pile)
        odds: list[float] = speech_odds(deal, pile, self.gains(view), allowed).tolist()
        return odds

    def odds_of_keeping_first(self, view: View) -> float:
        return sum(self._bet(view, self.gains(view)))

    def posterior(self, view: View) -> Floats:
        """By first and second card: the chance of that deal, given what was said and who by."""
        hand = view.players[view.drawer].cards
        return self.habits[view.neighbour].posterior(
            speech_number(view.statements), view.unseen, hand
        )

    def gains(self, view: View) -> Floats:
        """By two cards: what the drawer gains by keeping the first.

        This weighs every pair that might have been dealt, so that no thinking depends on the deal.
        """
        pairs = np.triu(deal_odds(card_count_array(view.unseen)) > 0, 1)
        if (exact := exact_gains(self.game, view)) is not None:
            points = rollouts.estimate_drawer_gains(self.game, view, pairs, 1, self.decision_seed())
            return exact + _TIE_BREAK * points
        samples = self.effort * min(_SAMPLES, rollouts.affordable_samples(view, pairs, _MAX_WORK))
        return rollouts.estimate_drawer_gains(self.game, view, pairs, samples, self.decision_seed())

    def _bet(self, view: View, gains: Floats) -> tuple[float, float]:
        """Give safe play's chance of keeping the first card, and how far to lean from it."""
        safe = safe_odds_of_keeping_first(
            speech_number(view.statements), card_count_array(view.unseen), gains
        )
        posterior = self.posterior(view)
        fits = posterior > 0
        return safe, self._winnings[view.neighbour].lean(safe, posterior[fits], gains[fits])

    def _settle(self, reveal: Revealed) -> None:
        """Work the bet out again, as `choose` keeps nothing."""
        view = self.face_up.view_before(reveal)
        gains = self.gains(view)
        _, lean = self._bet(view, gains)
        self._winnings[reveal.neighbour].settle(lean, float(gains[deal_of(reveal.cards)]))

    def _draft(self, view: View) -> str:
        """Favour very good and very bad cards: high stakes reward the better listener."""
        worth = card_values_for_hand(())
        usual = mean_worth(view.unseen, worth)
        appeal = [1 + (worth[card] - usual) ** 4 for card in view.box]
        return f"add {self.rng().choices(list(view.box), appeal)[0]}"
