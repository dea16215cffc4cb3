"""All that each seat has seen of a game: the perfect recall that the engine does not keep."""

from typing import Any, NamedTuple

from fruitbowl.adapters.text import event_text
from fruitbowl.engine import internals
from fruitbowl.engine.game import State
from fruitbowl.engine.views import Event


class SeatLog(NamedTuple):
    """One seat's events up to a state. It never changes, so copies of an `EventLog` share it."""

    state: State
    events: tuple[Event, ...]
    text: str


class EventLog:
    """A state, and an event log for each seat that is brought up to date only when it is read.

    Searches play far more moves than they look at, and events cost more than moves.
    """

    __slots__ = ("_logs", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self._logs: dict[int | None, SeatLog] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return EventLog, (self.state,)

    def __deepcopy__(self, memo: object) -> "EventLog":
        twin = EventLog(self.state.copy())
        twin._logs = self._logs.copy()
        return twin

    def log(self, seat: int | None) -> SeatLog:
        log = self._logs.get(seat) or SeatLog(self.state.game.new(deal=False), (), "")
        if log.state.step < self.state.step:
            state, news = log.state.copy(), []
            for action in internals.actions(self.state)[state.step :]:
                state.play(action)
                news += state.events(seat)
            text = "".join(f"\n{event_text(event)}" for event in news)
            log = self._logs[seat] = SeatLog(state, log.events + tuple(news), log.text + text)
        return log

    def copy_log(self, other: "EventLog", seat: int) -> None:
        """Copy one seat's log from a game that looks the same as this one to that seat."""
        self._logs[seat] = other.log(seat)._replace(state=self.state.copy())
