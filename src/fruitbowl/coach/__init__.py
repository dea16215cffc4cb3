"""Hints during a game, and a review after it. Private: the commands and pages are the interface."""

from fruitbowl.coach.base import Hint
from fruitbowl.coach.hints import NOT_YOUR_TURN, gives_hints, hint
from fruitbowl.coach.reviews import Mistake, Review, review

__all__ = ["NOT_YOUR_TURN", "Hint", "Mistake", "Review", "gives_hints", "hint", "review"]
