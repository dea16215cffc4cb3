"""How each event looks and sounds."""

from collections.abc import Iterator

from fruitbowl.boards.cues import SETTLE, TELL, Cue, banner, flip, fly, pause, react, redraw, stamp
from fruitbowl.boards.regions import Macro
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.engine.views import Event

from ...rules.events import Added, Drew, LastCard, Revealed, Said
from .layout import seats

_last_card = Macro("fifty-fruity/table.html", "last_card")


def cues_of(scene: Scene) -> Iterator[Cue]:
    settled = False
    for event in scene.events:
        if not settled and _needs_new_board(event):
            settled = True
            yield SETTLE
        yield from _cues(scene, event)


def _needs_new_board(event: Event) -> bool:
    return isinstance(event, Drew | Said) or (isinstance(event, Added) and event.seat is None)


def _cues(scene: Scene, event: Event) -> Iterator[Cue]:
    match event:
        case Added(None, card):
            yield fly(card, "middle", "deck", "deal", wait=False)
            yield pause(0.15)
        case Added(seat, card):
            yield fly(card, f"box-{card}", "deck", style="slide" if seat == scene.seat else "show")
        case Drew(index=index, card=card):
            yield fly(card, "deck", f"drawn-{index}", "deal", wait=index == 1)
        case Said():
            # The drawer reads at leisure; the others need a moment before a quick bot chooses.
            yield pause(0.3 if scene.seat == scene.view.drawer else 1.2, "pop")
        case Revealed():
            yield from _reveal(scene, event)
        case LastCard(card):
            yield redraw(seats(scene) | {"middle": _last_card(), "buttons": []})
            yield pause(0.6)
            yield flip(card, "last-card")
            yield TELL
            yield pause(1)


def _reveal(scene: Scene, reveal: Revealed) -> Iterator[Cue]:
    kept, given = reveal.kept, 1 - reveal.kept
    if scene.seat != reveal.neighbour:  # who has been looking at them all along
        yield from (flip(reveal.cards[index], f"drawn-{index}") for index in (kept, given))
    first, last = (0, 1) if reveal.truths[0] else (1, 0)
    truth = phrase("Truth")
    yield stamp(f"verdict-{first}", truth, "good", "right", "truth", wait=False)
    if reveal.truths[last]:
        yield stamp(f"verdict-{last}", truth, "good", symbol="truth")
    else:
        yield stamp(f"verdict-{last}", phrase("Fib"), "bad", "wrong", "fib")
        yield from _caught(reveal)
    if not scene.outcome:  # or the news would give the last card away
        yield TELL
    yield fly(reveal.cards[kept], f"drawn-{kept}", f"seat-{reveal.drawer}", wait=False)
    yield fly(reveal.cards[given], f"drawn-{given}", f"seat-{reveal.neighbour}")


def _caught(reveal: Revealed) -> Iterator[Cue]:
    if reveal.cards[0] == reveal.cards[1]:
        yield banner(phrase("Two of a kind!"), "fib")
        return
    yield react(reveal.neighbour, "laugh")
    yield react(reveal.drawer, "wow")
    yield banner(phrase("Caught fibbing!"), "fib")
