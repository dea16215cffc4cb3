"""How each event looks and sounds."""

from collections.abc import Iterator

from fruitbowl.boards.cues import SETTLE, TELL, Cue, banner, flip, fly, pause, react, redraw, stamp
from fruitbowl.boards.regions import Macro
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.engine.views import Event

from ...bots.card_values import card_values_for_hand, sounds_worth
from ...rules.events import Added, Drew, LastCard, Revealed, Said
from .layout import seat_regions

_last_card = Macro("fifty-fruity/table.html", "last_card")


def cues_of(scene: Scene) -> Iterator[Cue]:
    settled = False
    for event in scene.events:
        if not settled and _needs_new_board(event):
            settled = True
            yield SETTLE
        yield from _cues(scene, event)


def is_showdown(event: Event) -> bool:
    """Both players watch the reveal, and the drawer is shown the next pair right after it."""
    return isinstance(event, Revealed)


def _needs_new_board(event: Event) -> bool:
    return isinstance(event, Drew | Said) or (isinstance(event, Added) and event.seat is None)


def _cues(scene: Scene, event: Event) -> Iterator[Cue]:
    match event:
        case Added(None, card):
            yield fly(card, "middle", "deck", "deal", wait=False)
            yield pause(0.15)
        case Added(seat, card):
            yield fly(card, f"box-{card}", "deck")
            yield pause(0.1 if seat == scene.seat else 0.4)
        case Drew(index=index, card=card):
            yield fly(card, "deck", f"drawn-{index}", "deal", wait=index == 1)
        case Said():
            # A short pause is enough, because the statements stay on show until the reveal ends.
            yield pause(0.2 if scene.seat == scene.view.drawer else 0.5, "pop")
        case Revealed():
            yield from _reveal(scene, event)
        case LastCard(card):
            yield redraw(seat_regions(scene) | {"middle": _last_card(), "buttons": []})
            yield pause(0.6)
            yield flip(card, "last-card")
            yield TELL
            yield pause(1)


def _reveal(scene: Scene, reveal: Revealed) -> Iterator[Cue]:
    kept, given = reveal.kept, 1 - reveal.kept
    if scene.seat != reveal.neighbour:  # The speaker already sees the cards face up.
        yield flip(reveal.cards[kept], f"drawn-{kept}", wait=False)
        yield flip(reveal.cards[given], f"drawn-{given}", wait=False)
    first, last = (0, 1) if reveal.truths[0] else (1, 0)
    truth = phrase("Truth")
    if not scene.outcome:  # Announcing the final turn now would give the last card away.
        yield TELL
    yield stamp(f"verdict-{first}", truth, "good", "right", "truth", wait=False)
    if reveal.truths[last]:
        yield stamp(f"verdict-{last}", truth, "good", symbol="truth")
        yield pause(0.2)
    else:
        # Translators: This is a noun: a small, playful lie.
        yield stamp(f"verdict-{last}", phrase("Fib"), "sly", "pop", "fib")
        yield from _how_the_fib_went(scene, reveal)
    yield fly(reveal.cards[kept], f"drawn-{kept}", f"seat-{reveal.drawer}", wait=False)
    yield fly(reveal.cards[given], f"drawn-{given}", f"seat-{reveal.neighbour}")


def _how_the_fib_went(scene: Scene, reveal: Revealed) -> Iterator[Cue]:
    """A fib has worked if the drawer kept the worse card. A failed fib plays no losing sound."""
    hand = list(scene.view.players[reveal.drawer].cards)
    hand.remove(reveal.cards[reveal.kept])
    worth, order = card_values_for_hand(hand), (reveal.kept, 1 - reveal.kept)
    kept, given = (worth[reveal.cards[index]] for index in order)
    said_of_kept, said_of_given = (sounds_worth(reveal.statements[it], {}, worth) for it in order)
    speaker, drawer = scene.name(reveal.neighbour), scene.name(reveal.drawer)
    # The banner pauses play only for the speaker, for watchers and in a game for two. The others
    # have enough turns to wait through already.
    holds = scene.seat in (None, reveal.neighbour) or len(scene.players) == 2
    if kept < given:
        yield react(reveal.neighbour, "laugh")
        yield react(reveal.drawer, "wow")
        text = phrase("%(speaker)s fooled %(drawer)s!", speaker=speaker, drawer=drawer)
        if scene.seat == reveal.neighbour:
            text = phrase("You fooled %(drawer)s!", drawer=drawer)
        yield banner(text, "fib", "coin", wait=holds)
    elif kept > given and said_of_kept < said_of_given:
        yield react(reveal.neighbour, "oops")
        text = phrase("%(drawer)s saw through it!", drawer=drawer)
        if scene.seat == reveal.drawer:
            text = phrase("You saw through it!")
        yield banner(text, "eye", "coin", wait=holds)
    yield pause(0.2)
