"""Hints during a game, and lessons after it. Private: the commands and pages are the interface."""

from fruitbowl.coach.base import Hint
from fruitbowl.coach.hints import NOT_YOUR_TURN, gives_hints, hint
from fruitbowl.coach.histories import Habits, habits
from fruitbowl.coach.retries import Retry, Verdict, retry, solution, verdict
from fruitbowl.coach.reviews import Mistake, Review, review

__all__ = [
    "NOT_YOUR_TURN",
    "Habits",
    "Hint",
    "Mistake",
    "Retry",
    "Review",
    "Verdict",
    "gives_hints",
    "habits",
    "hint",
    "retry",
    "review",
    "solution",
    "verdict",
]
