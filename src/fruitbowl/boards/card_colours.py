"""The colours of cards, for pages and for pictures."""

from typing import NamedTuple

INK = "#3a2233"


class CardColours(NamedTuple):
    corner: str
    tint: str  # This is the card's background colour.
    figures: str = "#fff"  # This is the colour of the text in the card's corner.


_SHARED = {
    "banana banana-split": CardColours("#ffd633", "#fff3c4", INK),
    "green-banana cactus avocado invented-2": CardColours("#24753a", "#dcf1cc"),
    "coconut crazy-coconut": CardColours("#744527", "#f3e2cb"),
    "mango papaya": CardColours("#c2500f", "#ffe6cc"),
    "chili apple pomegranate": CardColours("#c22430", "#ffe0da"),
    "camera invented-0": CardColours("#1d6c99", "#d8eefa"),
    "bomb": CardColours("#454a68", "#e2e3f0"),
    "fig grape invented-3": CardColours("#6339a8", "#eadffa"),
    "pineapple invented-5": CardColours("#0e7482", "#d5f2f2"),
    "passion cherry invented-7": CardColours("#9c1f62", "#fcdcec"),
    "pear": CardColours("#587a12", "#eff6cd"),
    "strawberry": CardColours("#1d6c99", "#dff1fb"),
    "penalty": CardColours("#ff8a3c", "#6d3862"),
    "invented-1": CardColours("#b8430e", "#ffe6cc"),
    "invented-4": CardColours("#b81f3a", "#ffe0da"),
    "invented-6": CardColours("#7d5a00", "#fff3c4"),
}
TONES = {name: tone for names, tone in _SHARED.items() for name in names.split()}


def stylesheet() -> str:
    """A class for each tone, which sets the variables that cards.css paints with."""
    return "".join(
        f".tone-{name} {{ --tone: {corner}; --tint: {tint}; --on-tone: {figures}; }}\n"
        for name, (corner, tint, figures) in TONES.items()
    )
