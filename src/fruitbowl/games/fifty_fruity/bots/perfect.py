"""An equilibrium of the two-player game: nobody can get more than the game's value from it."""

from collections.abc import Sequence

import numpy as np

from fruitbowl.bots.base import BuiltinBot
from fruitbowl.engine.game import Game

from ..rules.position import SAY
from ..rules.statements import LEGAL
from ..rules.view import View
from .balanced_speech import safe_odds_of_keeping_first, speech_odds
from .card_arrays import (
    Floats,
    Ints,
    allowed_speeches,
    card_count_array,
    deal_of,
    deals_fitting_speech,
    speech_number,
)
from .solver import solve
from .speech import KEEP


class Perfect(BuiltinBot):
    def choose(self, view: View, moves: Sequence[str]) -> str:
        odds = self.probabilities(view)
        return self.rng().choices(list(odds), list(odds.values()))[0]

    def probabilities(self, view: View) -> dict[str, float]:
        """Give the chance of each legal move, in a view of the seat that is to move."""
        return strategy(self.game, view)


def strategy(game: Game, view: View) -> dict[str, float]:
    pile, gains = card_count_array(view.unseen), solve(game).gains(view)
    if view.phase == "keep":
        first = _odds_of_keeping_first(speech_number(view.statements), pile, gains)
        return dict(zip(KEEP, (first, 1 - first), strict=True))
    deal = deal_of(view.drawn)
    allowed = allowed_speeches(game, pile)
    odds = speech_odds(deal, pile, gains, allowed).tolist()
    legal = np.flatnonzero(LEGAL[deal] & allowed).tolist()
    return {game.move_names[SAY + speech]: odds[speech] for speech in legal}


def _odds_of_keeping_first(speech: int, pile: Ints, gains: Floats) -> float:
    """Play safe, unless one card is no worse whichever statement is true."""
    at_stake = gains[deals_fitting_speech(speech, pile)]
    sure = int((at_stake > 0).any()) - int((at_stake < 0).any())
    return (1 + sure) / 2 if sure else safe_odds_of_keeping_first(speech, pile, gains)
