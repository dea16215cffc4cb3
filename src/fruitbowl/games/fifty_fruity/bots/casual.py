"""The bots that play by feel: `honest`, and `easy` and `medium` with their tells."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from fruitbowl.bots.base import BuiltinBot
from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import Game

from ..cards import CARDS, DESCRIBES
from ..events import Revealed
from ..view import View
from .speech import KEEP, are_the_same, could_be_true, describe, say
from .worth import mean_worth, sounds_worth, worths


class Honest(BuiltinBot):
    """Tells the truth whenever the rules allow, and believes what it hears.

    The other two are this player with habits, which the class attributes give, mostly as chances.
    """

    fib_rate = 0.0
    """The chance of a fib that the rules do not force."""
    truth_colour_rate = 1.0
    fib_colour_rate = 1.0
    guess_rate = 0.0
    """The chance of keeping a card without listening."""
    talks_down = False
    """Whether a fib makes the better card sound the worse, where it can. Otherwise it boasts."""

    def choose(self, view: View, moves: Sequence[str]) -> str:
        rng = self.rng()
        if view.phase == "draft":
            return rng.choice(moves)
        worth = worths(view.players[view.drawer].cards)
        if view.phase == "say":
            return self._speak(view, worth, rng)
        lead = self._lead_of_first(view, worth)
        return rng.choice(KEEP) if lead == 0 or rng.random() < self.guess_rate else KEEP[lead < 0]

    def _lead_of_first(self, view: View, worth: Mapping[str, float]) -> float:
        first, second = (sounds_worth(said, view.unseen, worth) for said in view.statements)
        return first - second

    def _speak(self, view: View, worth: Mapping[str, float], rng: Random) -> str:
        cards = [card for card in view.drawn if card]
        worse, better = sorted(rng.sample(range(2), 2), key=lambda index: worth[cards[index]])
        said = [describe(card, rng.random() < self.truth_colour_rate) for card in cards]
        if any(DESCRIBES[statement] == set(cards) for statement in said):
            said = [describe(card, colour=True) for card in cards]
        if cards[0] == cards[1] or rng.random() < self.fib_rate:
            fibs = _false_statements(said, view.unseen, rng.random() < self.fib_colour_rate)
            sounds = {s: sounds_worth(s, view.unseen, worth) for s in [*fibs, *said]}
            modest = [fib for fib in fibs if sounds[fib] < sounds[said[worse]]]
            if modest and self.talks_down:
                said[better] = rng.choice(modest)
            else:
                boasts = [fib for fib in fibs if sounds[fib] > sounds[said[better]]]
                said[worse] = rng.choice(boasts or [max(fibs, key=sounds.__getitem__)])
        return say(*said)


class Easy(Honest):
    """Mostly truthful. Its fibs are boasts about the worse card, and only they name a colour."""

    fib_rate = 0.35
    truth_colour_rate = 0.0
    fib_colour_rate = 1.0
    guess_rate = 0.3


class Medium(Honest):
    """Mostly fibs, to make the better card sound the worse, and then forgets to name a colour.

    It listens with more care: it spots an impossible card, and distrusts words that misled it.
    """

    fib_rate = 0.75
    truth_colour_rate = 0.9
    fib_colour_rate = 0.1
    talks_down = True

    def __init__(self, game: Game, seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self._trust = 1

    def observe(self, event: Event) -> None:
        super().observe(event)
        if isinstance(event, Revealed) and event.drawer == self.seat:
            worth = worths(())
            first, second = (max(map(worth.__getitem__, DESCRIBES[s])) for s in event.statements)
            agreement = (first - second) * (worth[event.cards[0]] - worth[event.cards[1]])
            self._trust += (agreement > 0) - (agreement < 0)

    def _lead_of_first(self, view: View, worth: Mapping[str, float]) -> float:
        possible = [could_be_true(said, view.unseen) for said in view.statements]
        if all(possible):
            return super()._lead_of_first(view, worth) * (1 if self._trust >= 0 else -1)
        true = possible.index(True)
        lead = sounds_worth(view.statements[true], view.unseen, worth) - mean_worth(
            view.unseen, worth
        )
        return -lead if true else lead


def _false_statements(truths: Sequence[str], unseen: Iterable[str], colour: bool) -> list[str]:
    """List statements unlike both true ones: believable ones, as long as the deck has some."""

    def false(claims: Iterable[str]) -> list[str]:
        statements = dict.fromkeys(describe(card, colour) for card in claims)
        return [s for s in statements if not any(are_the_same(s, truth) for truth in truths)]

    return false(unseen) or false(CARDS[:5])
