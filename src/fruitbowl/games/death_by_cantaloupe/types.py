"""The public types of what a seat sees in Death by Cantaloupe: its view and its events."""

from .rules.events import (
    AnyEvent,
    Attacked,
    Banked,
    Dealt,
    Discarded,
    Drew,
    Paid,
    Passed,
    Reshuffled,
    Wiped,
)
from .rules.view import PenaltyView, PlayerView, View

__all__ = [
    "AnyEvent",
    "Attacked",
    "Banked",
    "Dealt",
    "Discarded",
    "Drew",
    "Paid",
    "Passed",
    "PenaltyView",
    "PlayerView",
    "Reshuffled",
    "View",
    "Wiped",
]
