"""Hints during a game, and lessons after it. Private: the commands and pages are the interface."""

from fruitbowl.coach.base import Hint
from fruitbowl.coach.habit_history import Habits, habits
from fruitbowl.coach.hints import NOT_YOUR_TURN, gives_hints, hint
from fruitbowl.coach.retries import Retry, RetryResult, judge_retry, retry, retry_solution
from fruitbowl.coach.reviews import Mistake, Review, review

__all__ = [
    "NOT_YOUR_TURN",
    "Habits",
    "Hint",
    "Mistake",
    "Retry",
    "RetryResult",
    "Review",
    "gives_hints",
    "habits",
    "hint",
    "judge_retry",
    "retry",
    "retry_solution",
    "review",
]
