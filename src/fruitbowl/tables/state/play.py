"""The game at a table, as each seat may see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fruitbowl.engine import internals
from fruitbowl.engine.seats import CHANCE
from fruitbowl.engine.views import Outcome

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State


class TakebackPoint(NamedTuple):
    """A move that a person chose, with all that is needed to go back to just before it."""

    seat: int
    turned_up_a_card: bool
    state_before: "State"
    turns_before: "Turns"


class Turns(NamedTuple):
    """Who has moved in a game, kept as it goes so that nothing needs a replay from the start."""

    mover: int | None = None
    ends: Mapping[int, "State"] = {}  # This holds the state after each earlier mover's latest turn.
    last_decision: TakebackPoint | None = None
    decisions: int = 0

    def after(self, before: "State", after: "State", by_person: bool) -> "Turns":
        """Take note of one move, which led from one state to the other."""
        seat, turns = before.actor, self
        if seat is None or seat == CHANCE:
            return self
        if seat != self.mover:
            ends = self.ends if self.mover is None else {**self.ends, self.mover: before}
            turns = Turns(seat, ends, self.last_decision, self.decisions)
        turned_up = after.actor == CHANCE
        # The page draws a card automatically when that is the only move, so it is not a decision.
        if not by_person or (turned_up and len(before.legal_actions()) == 1):
            return turns
        earlier = Turns(self.mover, self.ends, None, self.decisions)
        decision = TakebackPoint(seat, turned_up, before, earlier)
        return Turns(seat, turns.ends, decision, self.decisions + 1)


@dataclass(frozen=True, slots=True)
class Play:
    game: "Game"
    _state: "State | None"  # A lobby has no state.
    _trail: "tuple[State, ...]"  # This holds the state after each move of the latest change.
    turns: Turns
    _stopped: Outcome | None  # This is the outcome if the players stopped the game early.

    def chances(self) -> dict[str, int]:
        """The deals that may come next. A stored table never waits for one."""
        return {} if self._state is None else self._state.chances()

    @property
    def latest_moves(self) -> list[str]:
        return [move for state in self._trail for move in state.last_moves()]

    @property
    def phase(self) -> Literal["lobby", "playing", "over"]:
        if self._state is None:
            return "lobby"
        return "over" if self._stopped or self._state.actor is None else "playing"

    @property
    def step(self) -> int:
        return 0 if self._state is None else self._state.step

    @property
    def actor(self) -> int | None:
        return None if self._state is None or self._stopped else self._state.actor

    @property
    def outcome(self) -> Any:
        return self._stopped or (None if self._state is None else self._state.outcome)

    def view(self, seat: int | None) -> Any:
        return None if self._state is None else self._state.view(seat)

    def open_view(self) -> Any:
        """A view with every card open, or None unless the game is over."""
        return self._state.open_view() if self._state and self.phase == "over" else None

    def legal(self, seat: int | None) -> list[str]:
        return self._state.legal_moves() if self._state and self._is_actor(seat) else []

    def refusal(self, seat: int | None, move: str) -> Any:
        """Why the actor may not play that. Nobody else is told, as the reason can be a secret."""
        return self._state.refusal(move) if self._state and self._is_actor(seat) else None

    def events(self, seat: int | None) -> list[Any]:
        """What the change that made this revision showed that seat."""
        return [event for state in self._trail for event in state.events(seat)]

    def since_turn_of(self, seats: Sequence[int], *, even_in_own_turn: bool = False) -> list[Any]:
        """What everybody was shown after the last turn of these seats, and nothing before it.

        Once they have begun a new turn there is nothing to tell, unless `even_in_own_turn` is set.
        """
        if self._state is None or (self.turns.mover in seats and not even_in_own_turn):
            return []
        ends = [state for seat, state in self.turns.ends.items() if seat in seats]
        state = max(ends, key=lambda it: it.step).copy() if ends else self.game.new(deal=False)
        events = []
        for move in internals.moves_after_step(self._state, state.step):
            state.play(move)
            events += state.events(None)
        return events

    def _is_actor(self, seat: int | None) -> bool:
        return seat is not None and seat == self.actor
