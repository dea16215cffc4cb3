"""What has just happened, in sentences."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from fruitbowl.boards.regions import Macro
from fruitbowl.boards.scene import tag_player_name
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event
from fruitbowl.tables import Table

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

news = Macro("boards/parts.html", "news")
"""Everybody at the table reads the news, and it can be read aloud: give it a watcher's events."""


def of_play(game: "Game", events: Iterable[Event], names: Sequence[str]) -> list[Phrase]:
    sentences = (game.announce(event, names) for event in events)
    return [sentence for sentence in sentences if sentence]


def of_people(before: Table, after: Table) -> Iterator[Phrase]:
    """Who came or went, for whom a bot now plays, and whose seat is on another device."""
    earlier = {seat.name: seat for seat in before.setup.everybody if not seat.free}
    seated = {seat.name for seat in before.seats}
    for seat in after.setup.everybody:
        name, was = tag_player_name(seat.name), earlier.pop(seat.name, None)
        if seat.free:
            continue
        if seat in after.seats and seat.name not in seated:
            yield phrase("%(name)s sits down.", name=name)
        elif was is None:
            yield phrase("%(name)s is here for the next game.", name=name)
        elif seat.former_devices and seat.former_devices != was.former_devices:
            yield phrase("%(name)s's seat has been handed to a new device.", name=name)
        elif seat.stand_in and not was.stand_in:
            yield phrase("A bot stands in for %(name)s.", name=name)
        elif was.stand_in and not seat.stand_in:
            yield phrase("%(name)s is back.", name=name)
    for name in earlier:
        yield phrase("%(name)s leaves the table.", name=tag_player_name(name))
    host = after.setup.with_id(after.setup.host_seat)
    if host and after.setup.host != before.setup.host and host.id != before.setup.host_seat:
        yield phrase("%(name)s is the host now.", name=tag_player_name(host.name))
    if after.setup.timeouts > before.setup.timeouts and before.actor is not None:
        name = tag_player_name(before.names[before.actor])
        yield phrase("Time is up: a bot moves for %(name)s.", name=name)
