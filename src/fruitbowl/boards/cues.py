"""Cues: what a page shows and sounds of a move, in order, before its regions change.

They are made from one seat's events. A place is the name in an element's `data-place`; of several
with spaces between, the first one in view counts. Every board has `middle`, `hand` and `seat-N`.
A card stays where a cue left it until the regions change.
"""

from typing import Any, Literal

from fruitbowl.boards.regions import Regions
from fruitbowl.engine.text.phrases import Phrase

Cue = dict[str, Any]
Sound = Literal[
    "deal", "flip", "place", "coin", "pay", "throw", "splat", "gust",
    "right", "wrong", "spoil", "count", "shuffle", "pop", "win",
]  # fmt: skip
Reaction = Literal["clap", "laugh", "wow", "think", "oops", "heart"]

TELL: Cue = {"kind": "tell"}
"""The news is told here. Without this cue it is told first."""
SETTLE: Cue = {"kind": "settle"}
"""The regions change here, and later cues play on the new ones. Without it they change last."""


def fly(
    card: str | None,
    source: str,
    target: str,
    sound: Sound | None = "place",
    *,
    style: Literal["slide", "show", "throw", "blow"] = "slide",
    wait: bool = True,
) -> Cue:
    """Move a card, face down if it is None. Without `wait`, the next cue plays alongside.

    `show` holds it up on the way, `throw` spins it, and `blow` carries it off over the table.
    """
    cue = {"kind": style, "card": card, "from": source, "to": target, "sound": sound}
    return cue if wait else cue | {"alongside": True}


def flip(card: str, place: str, *, wait: bool = True) -> Cue:
    """Turn a card face up where it lies. Without `wait`, the next cue plays alongside."""
    cue: Cue = {"kind": "flip", "card": card, "to": place, "sound": "flip"}
    return cue if wait else cue | {"alongside": True}


def stamp(
    place: str,
    text: Phrase | str,
    tone: Literal["good", "bad", "sly"],
    sound: Sound | None = None,
    symbol: str | None = None,
    *,
    wait: bool = True,
) -> Cue:
    """Show a word or a figure at a place, or as near as it can without hiding anything.

    Without `wait`, the next cue follows at once.
    """
    cue = {
        "kind": "stamp", "to": place, "text": text, "tone": tone, "symbol": symbol, "sound": sound,
    }  # fmt: skip
    return cue if wait else cue | {"alongside": True}


def shake(place: str, sound: Sound | None = None, symbol: str | None = None) -> Cue:
    """Jolt a place, with a picture bursting over it."""
    return {"kind": "shake", "to": place, "symbol": symbol, "sound": sound}


def banner(text: Phrase, symbol: str, sound: Sound | None = None, *, wait: bool = True) -> Cue:
    """Announce a big moment in place of the news. Without `wait`, the next cue plays alongside."""
    cue: Cue = {"kind": "banner", "text": text, "symbol": symbol, "sound": sound}
    return cue if wait else cue | {"alongside": True}


def pause(seconds: float, sound: Sound | None = None) -> Cue:
    return {"kind": "pause", "ms": round(1000 * seconds), "sound": sound}


def redraw(regions: Regions) -> Cue:
    """Change some regions on the way to the frame's own."""
    return {"kind": "redraw", "regions": regions}


def react(seat: int, reaction: Reaction) -> Cue:
    """Say how a seat may feel about a public event. A table shows it now and then, for a bot."""
    return {"kind": "react", "seat": seat, "reaction": reaction}
