"""The game at a table, as each seat may see it."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal, Self

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State


@dataclass(frozen=True, slots=True)
class Play:
    game: "Game"
    _state: "State | None"  # None in the lobby
    _trail: "tuple[State, ...]"  # the state after each move of the latest change

    def played(self, move: str) -> Self:
        """Play on a copy, because earlier revisions share the state."""
        if self._state is None:
            raise ValueError("a move before the start")
        state = self._state.copy()
        state.play(move)
        return replace(self, _state=state, _trail=(*self._trail, state))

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
        return "over" if self._state.actor is None else "playing"

    @property
    def step(self) -> int:
        return 0 if self._state is None else self._state.step

    @property
    def actor(self) -> int | None:
        return None if self._state is None else self._state.actor

    @property
    def outcome(self) -> Any:
        return None if self._state is None else self._state.outcome

    def view(self, seat: int | None) -> Any:
        return None if self._state is None else self._state.view(seat)

    def open_view(self) -> Any:
        """Every card open, but only once the game is over."""
        return self._state.open_view() if self._state and self.phase == "over" else None

    def legal(self, seat: int | None) -> list[str]:
        return self._state.legal_moves() if self._state and self._is_actor(seat) else []

    def refusal(self, seat: int | None, move: str) -> Any:
        """Why the actor may not play that. Nobody else is told: the reason can be a secret."""
        return self._state.refusal(move) if self._state and self._is_actor(seat) else None

    def events(self, seat: int | None) -> list[Any]:
        """What the change that made this revision showed that seat."""
        return [event for state in self._trail for event in state.events(seat)]

    def _is_actor(self, seat: int | None) -> bool:
        return seat is not None and seat == self.actor
