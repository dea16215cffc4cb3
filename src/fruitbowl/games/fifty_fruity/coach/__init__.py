"""Hints and verdicts, from one seat's events and with `hard`'s model of each speaker."""

from collections.abc import Sequence
from math import hypot

import numpy as np

from fruitbowl.bots.base import derive_seed
from fruitbowl.coach.base import Alternative, Coach
from fruitbowl.engine.game import Game, State
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event

from ..bots.balanced_speech import pair_with_majority_stake, speech_odds
from ..bots.card_arrays import (
    Floats,
    allowed_speeches,
    card_count_array,
    deal_odds,
    deal_of,
    deals_fitting_speech,
    speech_number,
)
from ..bots.hard import Hard
from ..bots.speech import KEEP, could_be_true
from ..rules.cards import CARDS, DESCRIBES, KINDS
from ..rules.events import Revealed
from ..rules.position import SAY
from ..rules.view import View
from ..ui.words import card_name, statement_name
from .habits import FiftyFruityHabitCounter
from .tells import Tells
from .win_chances import WinChances

_HABIT_SAMPLES = 24
_NOTICEABLE = 0.01
"""A difference in winning chances that is worth a word."""


class FiftyFruityCoach(Coach):
    # Translators: These are habits that give a bluff away, as in poker.
    notes_title = phrase("Tells")
    counter_class = FiftyFruityHabitCounter
    next_step = phrase("Watch each speaker for a tell: do their fibs flatter a card, or hide it?")
    next_step_after_loss = next_step

    def __init__(self, game: Game, seat: int, names: Sequence[str]) -> None:
        super().__init__(game, seat, names)
        self._hard = Hard(game, seat, seed=0)
        self._tells = [Tells(player, names[player]) for player in range(game.players)]

    @staticmethod
    def chances(state: State) -> Sequence[float]:
        """Count the choice to come as a coin flip, and a deck that is still drafted as fair."""
        view: View = state.open_view()
        if view.phase == "draft":
            return [1 / state.game.players] * state.game.players
        deal = deal_of(view.drawn)
        chances = WinChances(state.game, view, _certain_deal(deal) > 0).chances
        return [float(chance) for chance in (chances[deal] + chances[deal[::-1]]) / 2]

    def observe(self, event: Event) -> None:
        if isinstance(event, Revealed):
            cards = self._hard.face_up
            for player in event.drawer, event.neighbour:
                self._tells[player].count(event, cards.unseen, cards.hands[event.drawer])
            # Mixing each reveal into the seed makes the hints differ from game to game.
            self._hard.seed = derive_seed(self._hard.seed, event)
        self._hard.observe(event)

    def notes(self) -> list[Phrase]:
        return self._tells[self.seat].notes()

    def describe(self, view: View, move: str) -> Phrase:
        if view.phase == "draft":
            return phrase("Add %(card)s to the deck", card=card_name(move.removeprefix("add ")))
        if view.phase == "say":
            first, second = map(statement_name, _statements(move))
            return phrase("Say “%(first)s, %(second)s”", first=first, second=second)
        called = statement_name(view.statements[KEEP.index(move)])
        if move == KEEP[0]:
            return phrase("Keep the first card, called “%(called)s”", called=called)
        return phrase("Keep the second card, called “%(called)s”", called=called)

    def advise(self, view: View, moves: Sequence[str]) -> tuple[str, Phrase]:
        if view.phase == "keep":
            return self._advise_choice(view, moves)
        move = self._hard.choose(view, moves)
        if view.phase == "say":
            return move, self._explain_speech(view, move)
        return move, phrase("Anybody may get it, so any card is a fair pick.")

    def judge(self, view: View, moves: Sequence[str], played: str) -> Alternative | None:
        if view.phase == "keep":
            return self._judge_choice(view, played)
        return self._judge_speech(view, played) if view.phase == "say" else None

    def judges(self, view: View) -> bool:
        return view.phase != "draft"

    def compare(self, view: View, played: str, better: str) -> Phrase:
        """Explain a speech. Only a retry with a third move asks, and keeping a card has two."""
        return self._explain_speech(view, better)

    def _advise_choice(self, view: View, moves: Sequence[str]) -> tuple[str, Phrase]:
        posterior = self._hard.posterior(view)
        win_chances = WinChances(self.game, view, posterior > 0)
        lead, error = win_chances.mean_gain(self.seat, posterior)
        if abs(lead) < _NOTICEABLE + 2 * error:
            move = self._hard.choose(view, moves)
            verdict = phrase("Both cards look about as good, so trust your luck.")
        else:
            move = KEEP[lead < 0]
            verdict = _explain_choice(view, posterior, KEEP.index(move))
        tell = self._tells[view.neighbour].pointing_to(KEEP.index(move), view)
        return move, _impossible_claim(view) or tell or verdict

    def _explain_speech(self, view: View, move: str) -> Phrase:
        pile = card_count_array(view.unseen)
        gains = self._hard.gains(view)
        gain, name = gains[deal_of(view.drawn)], self.names[view.drawer]
        if gain == 0:
            return phrase("The two cards are worth the same, so any words will do.")
        cover = deals_fitting_speech(speech_number(_statements(move)), pile) & (gains * gain < 0)
        if not cover.any():
            return phrase("These cards are hard to hide, whatever you say.")
        return phrase("Either card could be the better one, so %(name)s has to guess.", name=name)

    def _judge_choice(self, view: View, played: str) -> Alternative | None:
        """Fault a choice only for a clue that was there: against good bluffing none is wrong."""
        posterior = self._hard.posterior(view)
        win_chances = WinChances(self.game, view, posterior > 0)
        lead, error = win_chances.mean_gain(self.seat, posterior)
        better, gains = KEEP[lead < 0], win_chances.gains(self.seat)
        if better == played:
            return None
        if _is_one_sided(gains[posterior > 0]):
            sure = phrase("Whichever statement was true, this card is no worse than the other.")
            return Alternative(better, abs(lead), error, _impossible_claim(view) or sure)
        tell = self._tells[view.neighbour].pointing_to(KEEP.index(better), view)
        if clue := _impossible_claim(view) or tell:
            error = hypot(error, self._habit_error(view, gains))
            return Alternative(better, abs(lead), error, clue)
        return None

    def _habit_error(self, view: View, gains: Floats) -> float:
        """Give the noise that comes from the speaker's habits, of which one game shows little."""
        habits, rng = self._hard.habits[view.neighbour], np.random.default_rng(0)
        heard = speech_number(view.statements), view.unseen, view.players[self.seat].cards
        speakers = (habits.sample(rng) for _ in range(_HABIT_SAMPLES))
        return float(np.std([(speaker.posterior(*heard) * gains).sum() for speaker in speakers]))

    def _judge_speech(self, view: View, played: str) -> Alternative | None:
        """Fault only words that settle the choice, when others would have left a coin flip."""
        pile, deal = card_count_array(view.unseen), deal_of(view.drawn)
        win_chances = WinChances(self.game, view, deal_odds(pile) > 0)
        gains = win_chances.gains(view.drawer)
        behind = deals_fitting_speech(speech_number(_statements(played)), pile)
        if (
            not gains[deal]
            or not _is_one_sided(gains[behind])
            or pair_with_majority_stake(pile, gains)[deal]
        ):
            return None
        own_gain, error = win_chances.mean_gain(self.seat, _certain_deal(deal))
        odds = speech_odds(deal, pile, gains, allowed_speeches(self.game, pile))
        better = self.game.move_names[SAY + int(odds.argmax())]
        reason = phrase(
            "These words leave %(name)s guessing. The others gave the better card away.",
            name=self.names[view.drawer],
        )
        return Alternative(better, -np.sign(gains[deal]) * own_gain / 2, error / 2, reason)


def _explain_choice(view: View, posterior: Floats, kept: int) -> Phrase:
    """Name the statement that is more likely a fib than not, if there is one."""
    for index, statement in enumerate(view.statements):
        odds = posterior.sum(axis=1 - index)
        if sum(odds[CARDS.index(card)] for card in DESCRIBES[statement]) >= 1 / 2:
            continue
        fib = statement_name(statement)
        if index == kept:
            return phrase("“%(fib)s” is probably a fib that hides a good card.", fib=fib)
        return phrase("“%(fib)s” is probably a fib, so leave that card.", fib=fib)
    return phrase("Of the two, this card is more likely to help you win.")


def _is_one_sided(gains: Floats) -> bool:
    """Whether one choice is at least as good as the other in every one of these deals."""
    return bool((gains >= 0).all() or (gains <= 0).all())


def _impossible_claim(view: View) -> Phrase | None:
    for fib, truth in view.statements, view.statements[::-1]:
        if not could_be_true(fib, view.unseen):
            return phrase(
                "No card left fits “%(fib)s”, so “%(truth)s” is true.",
                fib=statement_name(fib),
                truth=statement_name(truth),
            )
    return None


def _certain_deal(deal: tuple[int, int]) -> Floats:
    odds = np.zeros((KINDS, KINDS))
    odds[deal] = 1
    return odds


def _statements(move: str) -> list[str]:
    return move.removeprefix("say ").split(", ")
