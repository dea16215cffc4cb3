"""Slips of memory, by how long ago the card was covered."""

from collections.abc import Iterable, Iterator

from fruitbowl.coach.behaviour_measures import MeasureObservation
from fruitbowl.engine.game import Game, State

from ..rules.events import Discarded, Kept, Took

_AGES = {"1 to 2": 2, "3 to 5": 5, "6 to 10": 10, "11 to 20": 20, "over 20": float("inf")}
_OLDEST = {f"keeps a duplicate, covered {span} turns ago": most for span, most in _AGES.items()}
MEASURES = tuple(_OLDEST)


class _Piles:
    """One player's piles, and the turn in which each card was covered."""

    def __init__(self) -> None:
        self.turns = 0
        self._tops: dict[str, str] = {}
        self._covered_in: dict[str, int] = {}
        self._spoiled: set[str] = set()

    def measure_for(self, card: str | None) -> str | None:
        """None unless the card would spoil a pile, by matching a card that is covered."""
        if card is None or card not in self._covered_in or _fruit(card) in self._spoiled:
            return None
        age = self.turns - self._covered_in[card]
        return next(measure for measure, most in _OLDEST.items() if age <= most)

    def add(self, card: str) -> None:
        fruit = _fruit(card)
        if fruit in self._tops:
            self._covered_in[self._tops[fruit]] = self.turns
        if card in self._covered_in:
            self._spoiled.add(fruit)
        self._tops[fruit] = card


def observations(game: Game, states: Iterable[State]) -> Iterator[MeasureObservation]:
    """Each offer of a duplicate counts: the top discard at a turn's start, and a drawn card."""
    if game.options.duplicates == "forgiven":
        return
    players = [_Piles() for _ in range(game.players)]
    seat, offer = 0, None
    for state in states:
        events = state.events(None)
        is_kept = any(isinstance(event, Took | Kept) for event in events)
        if measure := players[seat].measure_for(offer):
            yield MeasureObservation(seat, measure, is_kept, [state.step - 1])
        for event in events:
            if isinstance(event, Took | Kept):
                players[event.seat].add(event.card)
            if isinstance(event, Took | Kept | Discarded):
                players[event.seat].turns += 1
        offer = None
        if state.actor in range(game.players) and state.actor not in game.options.open_piles:
            view = state.view(state.actor)
            seat, offer = view.seat, view.drawn or view.discard


def _fruit(card: str) -> str:
    return card.rpartition("-")[0]
