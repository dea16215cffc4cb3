"""How each event looks and sounds. A duplicate lands like any other card."""

from collections.abc import Iterator

from fruitbowl.boards.cues import Cue, banner, flip, fly, pause, react
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.engine.views import Event

from ...rules import events
from .faces import fruit_of


def cues_of(scene: Scene) -> Iterator[Cue]:
    dealt = any(isinstance(event, events.TurnedUp | events.Drew) for event in scene.events)
    for event in scene.events:
        yield from _cues(scene, event)
    if dealt and not scene.outcome and not any(scene.view.decks):
        yield banner(phrase("Last turn!"), "passion", "shuffle")


def _cues(scene: Scene, event: Event) -> Iterator[Cue]:
    match event:
        case events.TurnedUp(deck, card):
            yield fly(card, f"deck-{deck}", "discard", "flip")
        case events.Drew(_, deck):
            yield fly(None, f"deck-{deck}", "drawn", "deal")
        case events.Looked(_, card):
            yield flip(card, "drawn")
        case events.Took(seat, card):
            yield from _collected(scene, seat, card, "discard")
        case events.Kept(seat, card):
            yield from _collected(scene, seat, card, "drawn")
        case events.Discarded(seat, card):
            if seat != scene.seat:
                yield flip(card, "drawn")
                # Half of the usual pause is enough, because a discarded card stays in view.
                yield pause(_time_to_remember(scene) / 2)
            yield fly(card, "drawn", "discard")
        case events.Passed():
            yield pause(0.6)


def _time_to_remember(scene: Scene) -> float:
    """Give the seconds for which a card lies still. Faster cues do not shorten them."""
    return {2: 1.2, 3: 0.9}.get(len(scene.players), 0.7) * scene.cue_speed


def _collected(scene: Scene, seat: int, card: str, source: str) -> Iterator[Cue]:
    """Another player's card is shown large, since everybody may want to remember it."""
    if seat != scene.seat:
        yield flip(card, "drawn") if source == "drawn" else fly(card, source, "drawn", "deal")
        yield pause(_time_to_remember(scene))
        source = "drawn"
    yield fly(card, source, f"pile-{seat}-{fruit_of(card)}")
    if card in scene.view.genius:
        yield react(seat, "heart")
