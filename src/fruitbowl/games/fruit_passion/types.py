"""The public types of what a seat sees in Fruit Passion: its view and its events."""

from .rules.events import AnyEvent, Discarded, Drew, Kept, Looked, Passed, Took, TurnedUp
from .rules.view import PileView, PlayerView, View

__all__ = [
    "AnyEvent",
    "Discarded",
    "Drew",
    "Kept",
    "Looked",
    "Passed",
    "PileView",
    "PlayerView",
    "Took",
    "TurnedUp",
    "View",
]
