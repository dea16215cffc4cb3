"""The colours of cards, for pages and for pictures."""

from typing import NamedTuple

INK = "#3a2233"


class Tone(NamedTuple):
    corner: str
    tint: str  # the card's ground
    figures: str = "#fff"  # on the corner


_SHARED = {
    "banana banana-split": Tone("#ffd633", "#fff3c4", INK),
    "green-banana cactus avocado invented-2": Tone("#24753a", "#dcf1cc"),
    "coconut crazy-coconut": Tone("#744527", "#f3e2cb"),
    "mango papaya": Tone("#c2500f", "#ffe6cc"),
    "chili apple pomegranate": Tone("#c22430", "#ffe0da"),
    "camera invented-0": Tone("#1d6c99", "#d8eefa"),
    "bomb": Tone("#454a68", "#e2e3f0"),
    "fig grape invented-3": Tone("#6339a8", "#eadffa"),
    "pineapple invented-5": Tone("#0e7482", "#d5f2f2"),
    "passion cherry invented-7": Tone("#9c1f62", "#fcdcec"),
    "pear": Tone("#587a12", "#eff6cd"),
    "strawberry": Tone("#1d6c99", "#dff1fb"),
    "penalty": Tone("#ff8a3c", "#6d3862"),
    "invented-1": Tone("#b8430e", "#ffe6cc"),
    "invented-4": Tone("#b81f3a", "#ffe0da"),
    "invented-6": Tone("#7d5a00", "#fff3c4"),
}
TONES = {name: tone for names, tone in _SHARED.items() for name in names.split()}


def stylesheet() -> str:
    """A class for each tone, which sets the variables that cards.css paints with."""
    return "".join(
        f".tone-{name} {{ --tone: {corner}; --tint: {tint}; --on-tone: {figures}; }}\n"
        for name, (corner, tint, figures) in TONES.items()
    )
