"""How each event looks and sounds."""

from collections.abc import Iterator

from fruitbowl.boards.cues import SETTLE, Cue, banner, fly, pause, react, shake, stamp
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.engine.views import Event

from ...rules import events
from .layout import value_of


def cues_of(scene: Scene) -> Iterator[Cue]:
    for event in scene.events:
        yield from _cues(scene, event)


def _cues(scene: Scene, event: Event) -> Iterator[Cue]:
    match event:
        case events.Dealt(_, str(card), opening=False):
            yield SETTLE
            yield fly(card, "deck", "drawn hand", "deal")
        case events.Dealt(seat, None, opening=False):
            yield fly(None, "deck", f"seat-{seat}", "deal")
        case events.Reshuffled():
            yield fly(None, "discard", "deck", "shuffle")
        case events.Banked(seat, card, points):
            source, target = _hand(scene, seat, card), f"seat-{seat}"
            yield fly(card, source, target, None, style="slide" if seat == scene.seat else "show")
            yield stamp(f"bank-{seat}", f"+{value_of(card)}", "good", "coin")
            if points == scene.view.target:
                yield banner(phrase("Exactly %(n)s!", n=points), "star", "right")
        case events.Paid():
            yield from _payment(scene, event)
        case events.Wiped(seat, penalty):
            coconut = _hand(scene, seat, "crazy-coconut")
            yield fly("crazy-coconut", coconut, f"seat-{seat}", "throw", style="show")
            yield shake(f"seat-{seat}", "gust", "gust")
            yield fly(penalty, f"penalty-{seat} seat-{seat}", "discard", None, style="blow")
            yield react(seat, "laugh")
        case events.Attacked(seat, victim, card):
            yield fly(card, _hand(scene, seat, card), f"seat-{victim}", "throw", style="throw")
            yield shake(f"seat-{victim}", "splat", "splat")
            yield react(victim, "oops")
        case events.Discarded(seat, card):
            yield fly(card, _hand(scene, seat, card), "discard")
            yield pause(0.1 if seat == scene.seat else 0.4)
        case events.Passed():
            yield pause(0.6)


def _payment(scene: Scene, paid: events.Paid) -> Iterator[Cue]:
    seat, card = f"seat-{paid.seat}", paid.card
    source = f"pile-{card} {seat}" if paid.from_pile else _hand(scene, paid.seat, card)
    yield fly(card, source, f"penalty-{paid.seat} {seat}", "pay", style="show")
    if paid.from_pile:
        yield stamp(f"bank-{paid.seat}", f"−{value_of(card)}", "bad")
    if paid.cleared:
        # Translators: The player is rid of a penalty.
        yield stamp(f"bank-{paid.seat}", phrase("Free!"), "good", "right")


def _hand(scene: Scene, seat: int, card: str) -> str:
    """Give the card's own place in the viewer's hand, or else its player's seat."""
    return f"hand-{card} hand" if seat == scene.seat else f"seat-{seat}"
