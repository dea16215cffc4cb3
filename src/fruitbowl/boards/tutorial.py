"""A guided first game: a scripted deal on the real rules. The learner has seat 0."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from fruitbowl.engine.text.phrases import Phrase


class Lesson(NamedTuple):
    """One idea. The learner makes its `move`, or without one reads it and goes on."""

    words: Phrase
    move: str | None = None
    place: str | None = None
    """What to look at, by its `data-place`."""
    also: tuple[str, ...] = ()
    """Other moves that the words allow. The rest of the script must work after each of them."""


class Tutorial(NamedTuple):
    goal: Phrase
    """How to win, in a sentence. It is the first thing that a newcomer is told."""
    script: Sequence[Lesson | str]
    """A whole game for two. A plain move, deal or not, is made for whoever is to make it.

    If the learner's choices have made a move illegal, the first legal one with its verb is made.
    """
    options: Mapping[str, Any] = {}
    edition: Mapping[str, Any] | None = None
