"""How often each player fibs, and is believed."""

from collections.abc import Iterable, Iterator

from fruitbowl.coach.behaviour_measures import MeasureObservation
from fruitbowl.engine.game import Game, State

from ..coach.tells import habit_evidence
from ..rules.events import Added, Revealed

MEASURES = ("fibs", "is believed when fibbing", "is believed when truthful", "believes")
_FIBS, _BELIEVED_FIB, _BELIEVED_TRUTH, _BELIEVES = MEASURES


def observations(game: Game, states: Iterable[State]) -> Iterator[MeasureObservation]:
    unseen = game.edition.deck_for(game.players)
    hands: list[list[str]] = [[] for _ in range(game.players)]
    for state in states:
        for event in state.events(None):
            if isinstance(event, Added):
                unseen[event.card] += 1
            elif isinstance(event, Revealed):
                speech, choice = state.step - 2, state.step - 1
                drawer, speaker, hand = event.drawer, event.neighbour, hands[event.drawer]
                fibbed = dict(habit_evidence(event, speaker, unseen, hand)).get("fibs")
                believed = dict(habit_evidence(event, drawer, unseen, hand)).get("believes")
                if fibbed is not None:
                    yield MeasureObservation(speaker, _FIBS, fibbed, [speech])
                if fibbed is not None and believed is not None:
                    measure = _BELIEVED_FIB if fibbed else _BELIEVED_TRUTH
                    yield MeasureObservation(speaker, measure, believed, [speech, choice])
                if believed is not None:
                    yield MeasureObservation(drawer, _BELIEVES, believed, [choice])
                unseen.subtract(event.cards)
                hand.append(event.cards[event.kept])
                hands[speaker].append(event.cards[1 - event.kept])
