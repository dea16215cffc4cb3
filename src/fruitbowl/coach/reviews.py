"""Looking back on a finished game: how the chances went, and the decisions that mattered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from fruitbowl.coach.base import Coach, coach_of
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.facts import Outcome
from fruitbowl.engine.phrases import Phrase, counted, phrase
from fruitbowl.engine.seats import CHANCE

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State

MAX_CHART_POINTS = 60
MAX_JUDGED = 300  # the last ones: in a game that long, the early ones decided little
MAX_MISTAKES = 6
_MIN_CHANCE_LOST, _MIN_POINTS_LOST = 0.03, 1.0


@dataclass(frozen=True)
class Mistake:
    """A decision that was clearly worse than another, on what its player could know."""

    before: int  # the players' moves before it, as a replay counts them
    seat: int
    played: Phrase
    better: Phrase
    loss: float
    cost: Phrase  # the loss in words
    reason: Phrase | None


@dataclass(frozen=True)
class Review:
    game: "Game"
    names: Sequence[str]
    outcome: Outcome
    chances: dict[int, Sequence[float]]  # by moves made, then by seat; solo: the expected score
    mistakes: list[Mistake]  # in the order of play
    notes_title: Phrase | None
    notes: list[list[Phrase]]  # by seat
    decisions: int  # with more than one legal move
    judged: int

    @property
    def solo(self) -> bool:
        return self.game.players == 1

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
            return phrase(
                "This game is long: the coach checked the last %(judged)s of its %(n)s decisions.",
                judged=self.judged,
                n=self.decisions,
            )
        return counted(
            "The coach checked %(n)s decision, on what its player could know.",
            "The coach checked %(n)s decisions, each on what its player could know.",
            self.decisions,
        )


def review(end: "State", names: Sequence[str]) -> Review:
    """The same game always gets the same review, and searching stays bounded however long."""
    if end.outcome is None:
        message = phrase("This game is not over, and a review would show its hidden cards.")
        raise UserError("unfinished", message)
    game, coach_class = end.game, coach_of(end.game)
    decisions = _decisions(end)
    coaches = [coach_class(game, seat, names) for seat in range(game.players)]
    choices = [step for step, decision in decisions.items() if decision.had_choice]
    judged = set(choices[-MAX_JUDGED:])
    charted = set(list(decisions)[:: len(decisions) // MAX_CHART_POINTS + 1])
    chances: dict[int, Sequence[float]] = {}
    mistakes: list[Mistake] = []
    for state in end._retraced():
        for coach in coaches:
            for event in state.events(coach.seat):
                coach.observe(event)
        if state.step in charted:
            chances[decisions[state.step].before] = coach_class.chances(state)
        if state.step in judged and state.actor is not None:
            mistakes += _judge(coaches[state.actor], state, decisions[state.step])
    chances[len(decisions)] = _final_chances(end.outcome)
    notes = [coach.notes() for coach in coaches]
    worst = _worst(mistakes, game.players)
    title, counts = coach_class.notes_title, (len(choices), len(judged))
    return Review(game, names, end.outcome, chances, worst, title, notes, *counts)


class _Decision(NamedTuple):
    before: int  # how many came before it
    move: str
    had_choice: bool  # whether another move was legal


def _decisions(end: "State") -> dict[int, _Decision]:
    """Give the players' moves by step."""
    decisions: dict[int, _Decision] = {}
    options = 0
    for state in end._retraced():
        if options:
            move = state.last_moves()[0]
            decisions[state.step - 1] = _Decision(len(decisions), move, options > 1)
        options = 0 if state.actor == CHANCE else len(state.legal_actions())
    return decisions


def _judge(coach: Coach, state: "State", decision: _Decision) -> list[Mistake]:
    played = decision.move
    view, solo = state.view(coach.seat), coach.game.players == 1
    other = coach.judge(view, state.legal_moves(), played)
    least = _MIN_POINTS_LOST if solo else _MIN_CHANCE_LOST
    if not other or not other.is_significant or other.loss < least:
        return []
    if solo:
        cost = counted(
            "On average, that costs %(n)s point.",
            "On average, that costs %(n)s points.",
            round(other.loss),
        )
    else:
        cost = phrase("On average, that costs %(n)s wins in 100.", n=round(100 * other.loss))
    words = coach.describe(view, played), coach.describe(view, other.better)
    return [Mistake(decision.before, coach.seat, *words, other.loss, cost, other.reason)]


def _worst(mistakes: list[Mistake], players: int) -> list[Mistake]:
    """An equal number for each player, so that a careless bot does not crowd out a person."""
    by_loss = sorted(mistakes, key=lambda mistake: -mistake.loss)
    own = ([mistake for mistake in by_loss if mistake.seat == seat] for seat in range(players))
    kept = [mistake for theirs in own for mistake in theirs[: MAX_MISTAKES // max(players, 2)]]
    return sorted(kept, key=lambda mistake: mistake.before)


def _final_chances(outcome: Outcome) -> Sequence[float]:
    seats = range(len(outcome.scores))
    if len(seats) == 1:
        return outcome.scores
    winners = outcome.winners or seats
    return [(seat in winners) / len(winners) for seat in seats]
