"""A table as a line on the front page, read without replaying its game."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from typing import Any, NamedTuple

from fruitbowl.tables.setup import Setup


class Summary(NamedTuple):
    id: str
    game_name: str
    setup: Setup
    actor: int | None
    touched: float

    @property
    def phase(self) -> str:
        return "over" if self.setup.record_id else "playing" if self.setup.started else "lobby"

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.setup.seats]

    def includes(self, device: str, players: Set[str]) -> bool:
        return device in self.setup.holders or any(it.player in players for it in self.setup.people)

    def waits_for(self, device: str, players: Set[str]) -> bool:
        seat = None if self.actor is None else self.setup.seats[self.actor]
        return seat is not None and (seat.held_by(device) or seat.player in players)


def summaries(rows: Iterable[Any]) -> Iterator[Summary]:
    for table_id, first_game, stored, actor, touched in rows:
        with suppress(ValueError):  # a damaged table is left out
            setup = Setup.from_json(stored)
            yield Summary(table_id, setup.game or first_game, setup, actor, touched)
