"""A hint, from one seat's knowledge alone."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, cast

from fruitbowl.coach.base import CoachManifest, Hint, coach_of
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

NOT_YOUR_TURN = phrase("Hints are for the player whose turn it is.")


def gives_hints(game: "Game", seat: int) -> bool:
    coach = cast(CoachManifest, game.listing).coach()
    return coach is not None and coach.why_no_hints(game, seat) is None


def hint(
    game: "Game", events: Iterable[Event], view: Any, moves: Sequence[str], names: Sequence[str]
) -> Hint:
    """Advise the seat whose view this is. `events` are all that it has seen of this game."""
    if view.seat is None or view.seat != view.actor:
        raise UserError("not-your-turn", NOT_YOUR_TURN)
    if message := coach_of(game).why_no_hints(game, view.seat):
        raise UserError("no-hints", message)
    coach = coach_of(game)(game, view.seat, names)
    for event in events:
        coach.observe(event)
    move, reason = coach.advise(view, moves)
    return Hint(move, coach.describe(view, move), reason)
