"""A player's habits over many games of one kind."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from fruitbowl.coach.base import coach_of
from fruitbowl.coach.decisions import walk_decisions
from fruitbowl.coach.habit_counting import Cases, Counts, Finding

if TYPE_CHECKING:
    from fruitbowl.engine.game import State


class Habits(NamedTuple):
    games: int
    strengths: list[Finding]
    to_try: list[Finding]


def habits(played: Sequence[tuple["State", int]]) -> Habits:
    """Read one or more finished games, each with the seat that the player had."""
    cases: Cases = sum((count_habit_cases(end, seat) for end, seat in played), Counter())
    counter = coach_of(played[0][0].game).counter_class
    found = list(counter.findings(Counts(cases, len(played), is_history=True)))
    strengths = [finding for finding in found if not finding.advice]
    return Habits(len(played), strengths, [finding for finding in found if finding.advice])


def count_habit_cases(end: "State", seat: int) -> Cases:
    counter = coach_of(end.game).counter_class(end.game, seat)
    for state, decision in walk_decisions(end):
        for event in state.events(seat):
            counter.observe(event)
        if decision and decision.seat == seat and decision.had_choice:
            counter.decide(state.view(seat), state.legal_moves(), decision.played)
    return counter.cases
