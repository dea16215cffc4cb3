"""Looking back on a finished game: how the chances went, and the decisions that mattered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from fruitbowl.coach.base import Alternative, Coach, coach_of
from fruitbowl.coach.decisions import Decision, walk_decisions
from fruitbowl.coach.habit_counting import Counts, Finding, times
from fruitbowl.coach.habit_history import count_habit_cases
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase
from fruitbowl.engine.views import Outcome

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State

MAX_CHART_POINTS = 60
# Only the last decisions are judged: in a longer game, the early ones matter little.
MAX_JUDGED = 300
MAX_MISTAKES = 6
_MIN_CHANCE_LOST, _MIN_POINTS_LOST = 0.03, 1.0


@dataclass(frozen=True)
class Mistake:
    """A decision that was clearly worse than another, on what its player could know."""

    number: int  # This is the move's number in the replay.
    seat: int
    played: Phrase
    better: Phrase
    loss: float
    cost: Phrase  # This is the loss in words.
    reason: Phrase


class ReviewSummary(NamedTuple):
    """What a review tells one player first."""

    went_well: Phrase
    to_try: Finding


@dataclass(frozen=True)
class Review:
    game: "Game"
    names: Sequence[str]
    outcome: Outcome
    openings: list[ReviewSummary]  # There is one summary for each seat.
    # This maps a number of moves made to each seat's winning chance, or solo to the expected score.
    chances: dict[int, Sequence[float]]
    mistakes: list[Mistake]  # They are in the order of play.
    notes_title: Phrase | None
    notes: list[list[Phrase]]  # There is one list for each seat.
    # This counts the decisions that had several legal moves and are of a kind that the coach
    # judges.
    decisions: int
    judged: int

    @property
    def solo(self) -> bool:
        return self.game.players == 1

    @property
    def has_search(self) -> bool:
        """Without Numba a review only counts habits. It has no chart, and judges no move."""
        return 0 in self.chances

    @property
    def moves(self) -> int:
        return max(self.chances)

    @property
    def ceiling(self) -> float:
        """The top of the chart: certainty, or a round score."""
        if not self.solo:
            return 1
        return 10 * (max(scores[0] for scores in self.chances.values()) // 10 + 1)

    @property
    def chart_title(self) -> Phrase:
        return phrase("Expected score") if self.solo else phrase("Winning chances")

    @property
    def scope(self) -> Phrase:
        """Say what was looked at, so that silence is not taken for praise."""
        if self.judged < self.decisions:
            return plural_phrase(
                "This game is long: the coach checked the last %(judged)s of its %(n)s decision.",
                "This game is long: the coach checked the last %(judged)s of its %(n)s decisions.",
                self.decisions,
                judged=self.judged,
            )
        return plural_phrase(
            "The coach checked %(n)s decision, on what its player could know.",
            "The coach checked %(n)s decisions, each on what its player could know.",
            self.decisions,
        )


def review(end: "State", names: Sequence[str]) -> Review:
    """The same game always gets the same review, and searching stays bounded however long."""
    from fruitbowl.engine.compiler import can_compile  # A manifest must not bring NumPy with it.

    outcome, game, coach_class = check_finished(end), end.game, coach_of(end.game)
    coaches = [coach_class(game, seat, names) for seat in range(game.players)]
    made, choices = _decisions(end, coaches)
    judged = set(choices[-MAX_JUDGED:] if can_compile() else ())
    charted = range(1, made + 1, made // MAX_CHART_POINTS + 1) if can_compile() else ()
    chances: dict[int, Sequence[float]] = {}
    mistakes: list[Mistake] = []
    for state, decision in walk_decisions(end):
        for coach in coaches:
            for event in state.events(coach.seat):
                coach.observe(event)
        if decision and decision.number in charted:
            chances[decision.number - 1] = coach_class.chances(state)
        if decision and decision in judged:
            mistakes += _judge(coaches[decision.seat], state, decision)
    chances[made] = _final_chances(outcome)
    return Review(
        game=game,
        names=names,
        outcome=outcome,
        openings=[_opening(end, coach, judged, mistakes) for coach in coaches],
        chances=chances,
        mistakes=_worst(mistakes, game.players),
        notes_title=coach_class.notes_title,
        notes=[coach.notes() for coach in coaches],
        decisions=len(choices),
        judged=len(judged),
    )


def check_finished(end: "State") -> Outcome:
    if end.outcome is None:
        message = phrase("This game is not over, and a review would show its hidden cards.")
        raise UserError("unfinished", message)
    return end.outcome


def is_significant(other: Alternative, game: "Game") -> bool:
    least = _MIN_POINTS_LOST if game.players == 1 else _MIN_CHANCE_LOST
    return other.is_significant and other.loss >= least


def describe_loss(loss: float, game: "Game") -> Phrase:
    if game.players > 1:
        return plural_phrase(
            "On average, that costs %(n)s win in 100.",
            "On average, that costs %(n)s wins in 100.",
            round(100 * loss),
        )
    return plural_phrase(
        "On average, that costs %(n)s point.",
        "On average, that costs %(n)s points.",
        round(loss),
    )


def _decisions(end: "State", coaches: Sequence[Coach]) -> tuple[int, list[Decision]]:
    """Give the number of players' moves, and those of them that can be judged."""
    made, choices = 0, []
    for state, decision in walk_decisions(end):
        if decision:
            made = decision.number
            if decision.had_choice and coaches[decision.seat].judges(state.view(decision.seat)):
                choices.append(decision)
    return made, choices


def _judge(coach: Coach, state: "State", decision: Decision) -> list[Mistake]:
    view = state.view(coach.seat)
    other = coach.judge(view, state.legal_moves(), decision.played)
    if not other or not is_significant(other, coach.game):
        return []
    words = coach.describe(view, decision.played), coach.describe(view, other.better)
    cost = describe_loss(other.loss, coach.game)
    return [Mistake(decision.number, coach.seat, *words, other.loss, cost, other.reason)]


def _opening(
    end: "State", coach: Coach, judged: set[Decision], mistakes: list[Mistake]
) -> ReviewSummary:
    """A pattern teaches more than one move, so the counts come first."""
    found = list(coach.counter_class.findings(Counts(count_habit_cases(end, coach.seat))))
    own = [mistake for mistake in mistakes if mistake.seat == coach.seat]
    checked = sum(decision.seat == coach.seat for decision in judged)
    if checked > len(own):
        went_well = phrase(
            "The coach found nothing clearly better than your move %(count)s.",
            count=times(checked - len(own), checked),
        )
    else:
        went_well = phrase("You saw the game through to its end.")
    if worst := max(own, key=lambda mistake: mistake.loss, default=None):
        fact = phrase("Move %(number)s cost you most.", number=worst.number)
        to_try = Finding(fact, phrase("Go back to it, and look for a better one."))
    else:
        won = coach.seat in check_finished(end).winners
        advice = coach.next_step if won else coach.next_step_after_loss
        to_try = Finding(phrase("The coach has no fault to point out."), advice)
    return ReviewSummary(
        next((finding.fact for finding in found if not finding.advice), went_well),
        next((finding for finding in found if finding.advice), to_try),
    )


def _worst(mistakes: list[Mistake], players: int) -> list[Mistake]:
    """An equal number for each player, so that a careless bot does not crowd out a person."""
    by_loss = sorted(mistakes, key=lambda mistake: -mistake.loss)
    own = ([mistake for mistake in by_loss if mistake.seat == seat] for seat in range(players))
    kept = [mistake for theirs in own for mistake in theirs[: MAX_MISTAKES // max(players, 2)]]
    return sorted(kept, key=lambda mistake: mistake.number)


def _final_chances(outcome: Outcome) -> Sequence[float]:
    seats = range(len(outcome.scores))
    if len(seats) == 1:
        return outcome.scores
    winners = outcome.winners or seats
    return [(seat in winners) / len(winners) for seat in seats]
