"""All that each seat has seen of a game: the perfect recall that the engine does not keep."""

from typing import Any, NamedTuple

from fruitbowl.adapters.text import event_text
from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import State


class Page(NamedTuple):
    """One seat's events up to a state. It never changes, so copies of a diary share it."""

    state: State
    events: tuple[Event, ...]
    text: str


class Diary:
    """A state, and a page for each seat that is written up only when somebody reads it.

    Searches play far more moves than they look at, and events cost more than moves.
    """

    __slots__ = ("_pages", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self._pages: dict[int | None, Page] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Diary, (self.state,)

    def __deepcopy__(self, memo: object) -> "Diary":
        twin = Diary(self.state.copy())
        twin._pages = self._pages.copy()
        return twin

    def page(self, seat: int | None) -> Page:
        page = self._pages.get(seat) or Page(self.state.game.new(deal=False), (), "")
        if page.state.step < self.state.step:
            state, news = page.state.copy(), []
            for action in self.state._history[state.step :]:
                state.play(action)
                news += state.events(seat)
            text = "".join(f"\n{event_text(event)}" for event in news)
            page = self._pages[seat] = Page(state, page.events + tuple(news), page.text + text)
        return page

    def copy_page(self, other: "Diary", seat: int) -> None:
        """Take over a page from a game that this seat cannot tell from ours."""
        self._pages[seat] = other.page(seat)._replace(state=self.state.copy())
