"""What has just happened, in sentences."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from fruitbowl.boards.regions import Macro
from fruitbowl.boards.scene import marked
from fruitbowl.engine.facts import Event
from fruitbowl.engine.phrases import Phrase, phrase
from fruitbowl.tables import Table

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

news = Macro("boards/parts.html", "news")
"""Everybody at the table reads the news, and it can be read aloud: give it a watcher's events."""


def of_play(game: "Game", events: Iterable[Event], names: Sequence[str]) -> list[Phrase]:
    sentences = (game.announce(event, names) for event in events)
    return [sentence for sentence in sentences if sentence]


def of_people(before: Table, after: Table) -> Iterator[Phrase]:
    """Who sat down or got up, and for whom a bot now plays."""
    earlier = {seat.name: seat for seat in before.seats if not seat.free}
    for seat in after.seats:
        name, was = marked(seat.name), earlier.pop(seat.name, None)
        if was is None and not seat.free:
            yield phrase("%(name)s sits down.", name=name)
        elif was and seat.stand_in and not was.stand_in:
            yield phrase("A bot stands in for %(name)s.", name=name)
        elif was and was.stand_in and not seat.stand_in:
            yield phrase("%(name)s is back.", name=name)
    for name in earlier:
        yield phrase("%(name)s leaves the table.", name=marked(name))
