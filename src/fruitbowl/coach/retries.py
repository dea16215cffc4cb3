"""A past decision, put to its player once more, on what they knew then."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from fruitbowl.coach.base import Coach, coach_of
from fruitbowl.coach.decisions import Decision, walk_decisions
from fruitbowl.coach.reviews import check_finished, describe_loss, is_significant
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import State


class Retry(NamedTuple):
    """A decision to try again. `state` holds hidden cards, so show only the seat's own view."""

    state: "State"
    decision: Decision
    seen: list[Event]  # The deciding seat has seen these events since the game began.
    witnessed: list[Event]  # A spectator has seen these events since the game began.


class RetryResult(NamedTuple):
    solved: bool
    headline: Phrase
    reason: Phrase
    move: str | None = None  # When the solution is shown, this is the move to point at.


def retry(end: "State", number: int) -> Retry:
    """Go back to just before a move of a finished game."""
    check_finished(end)
    decision = next((it for _, it in walk_decisions(end) if it and it.number == number), None)
    if decision is None or not decision.had_choice:
        raise UserError("no-choice", phrase("This game has no choice to make at that move."))
    seen: list[Event] = []
    witnessed: list[Event] = []
    for state, made in walk_decisions(end):
        seen += state.events(decision.seat)
        witnessed += state.events(None)
        if made == decision:
            break
    return Retry(state, decision, seen, witnessed)


def judge_retry(again: Retry, names: Sequence[str], choice: str) -> RetryResult:
    """A choice solves it if it wins back at least half of what the played move lost."""
    if refusal := again.state.refusal(choice):
        raise refusal
    game, played, coach = again.state.game, again.decision.played, _coach(again, names)
    choice = game.move_names[game.action(choice)]
    view, moves = again.state.view(coach.seat), again.state.legal_moves()
    best = coach.judge(view, moves, played)
    if not best or not is_significant(best, game):
        other = coach.judge(view, moves, choice)
        if other and is_significant(other, game):
            return RetryResult(False, phrase("There is better."), describe_loss(other.loss, game))
        return RetryResult(True, phrase("Good."), phrase("The coach finds nothing clearly better."))
    if choice == best.better:
        return RetryResult(True, phrase("Well found!"), best.reason)
    if choice == played:
        return RetryResult(
            False, phrase("That is what you played."), describe_loss(best.loss, game)
        )
    other = coach.weigh(view, moves, choice, best.better)
    if other and other.loss >= best.loss / 2:
        return RetryResult(False, phrase("There is better."), describe_loss(other.loss, game))
    return RetryResult(True, phrase("That works too!"), coach.compare(view, played, choice))


def retry_solution(again: Retry, names: Sequence[str]) -> RetryResult:
    coach, played = _coach(again, names), again.decision.played
    view, moves = again.state.view(coach.seat), again.state.legal_moves()
    best = coach.judge(view, moves, played)
    if best and is_significant(best, coach.game):
        move, reason = best.better, best.reason
    else:
        move, reason = played, phrase("The coach finds nothing clearly better.")
    return RetryResult(
        False, Phrase("%(move)s.", {"move": coach.describe(view, move)}), reason, move
    )


def _coach(again: Retry, names: Sequence[str]) -> Coach:
    coach = coach_of(again.state.game)(again.state.game, again.decision.seat, names)
    for event in again.seen:
        coach.observe(event)
    return coach
