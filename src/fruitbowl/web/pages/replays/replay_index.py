"""Indexes a saved game by replaying it once, so that any move of it can be shown quickly."""

from array import array
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from starlette.requests import Request

from fruitbowl.engine.seats import CHANCE
from fruitbowl.engine.views import Event
from fruitbowl.games import replay_steps
from fruitbowl.tables.workers import cost_for
from fruitbowl.web.site import site_of

if TYPE_CHECKING:
    from fruitbowl.engine.game import State

_BOOKMARKS = 16


@dataclass(frozen=True)
class Moment:
    """A game after some decisions and the deals that followed them."""

    record: Mapping[str, Any]
    state: "State"
    events: list[Event]
    move: int
    last: int
    finished: bool  # It is true if the record's last move ends the game.


class ReplayIndex:
    def __init__(self, record: Mapping[str, Any]) -> None:
        self.length = len(record["moves"])
        self._stride = self.length // _BOOKMARKS + 1
        self._stops = array("i")  # Entry n is the record's step after n decisions.
        self._bookmarks: list[State] = []
        for state in replay_steps(record):
            if state.actor != CHANCE or state.step == self.length:
                self._stops.append(state.step)
            if state.step % self._stride == 0:
                self._bookmarks.append(state.copy())
        self.end = state
        # The replayed state's moves take less memory than those parsed from JSON.
        self.record = {**record, "moves": state.record()["moves"]}

    def moment(self, move: int, step: int | None) -> Moment:
        """Return the moment after `move` decisions, or else the first at or after `step`."""
        stops, last = self._stops, len(self._stops) - 1
        move = max(0, min(move if step is None else bisect_left(stops, step), last))
        since = stops[move - 1] if move else 0
        state = self._bookmarks[since // self._stride].copy()
        events: list[Event] = []
        for played in self.record["moves"][state.step : stops[move]]:
            state.play(played)
            if state.step > since:
                events += state.events(None)
        return Moment(self.record, state, events, move, last, self.end.actor is None)


async def replay_index_of(request: Request, record_id: str) -> ReplayIndex:
    site = site_of(request)
    tables = site.tables

    async def build() -> ReplayIndex:
        record = await tables.saved_games.get(record_id)
        await tables.game(record["game"])
        return await tables.work(ReplayIndex, record, cost=cost_for(len(record["moves"]), "cheap"))

    # The cached index must not be used after the game, or one of its players, has been deleted.
    await tables.saved_games.owner_of(record_id)
    names = tuple(result.name for result in await tables.statistics.seats_of(record_id))
    return await site.shared.once(ReplayIndex, (record_id, names), build)
