"""A table as a line on the front page, read without replaying its game."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from typing import Any, NamedTuple

from fruitbowl.tables.state.setup import Seat, Setup


class TableSummary(NamedTuple):
    """Its methods take `own`, the ids of one device and of that device's players."""

    id: str
    game_name: str
    setup: Setup
    actor: int | None
    revision: int
    changed_at: float

    @property
    def phase(self) -> str:
        if self.setup.record_id or self.setup.ending:
            return "over"
        return "lobby" if not self.setup.started else "paused" if self.setup.paused else "playing"

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.setup.seats]

    @property
    def has_company(self) -> bool:
        return len(self.setup.people) > 1

    def includes(self, own: Set[str]) -> bool:
        return not own.isdisjoint(self.setup.devices | self.setup.players)

    def waits_for(self, own: Set[str]) -> bool:
        """Whether one of these players has the move, or has yet to answer a proposal."""
        return self._waits_for_move(own) or self.waits_for_answer(own)

    def waits_for_answer(self, own: Set[str]) -> bool:
        proposal = self.setup.proposal
        return proposal is not None and any(
            _is_own(seat, own) and not (seat.id in proposal.agreed or seat.joined_late)
            for seat in self.setup.seats
        )

    def urgency_for(self, own: Set[str]) -> tuple[bool, bool, bool, float]:
        """A key that is higher for a table that should stand further up the front page."""
        waits = self.waits_for(own)
        return waits, waits and self.has_company, self.phase != "over", self.changed_at

    def is_put_away(self, own: Set[str]) -> bool:
        """A table comes back when something new happens there that waits for these players."""
        revision = max((self.setup.put_away.get(key, 0) for key in own), default=0)
        return bool(revision) and not (self.revision > revision and self.waits_for(own))

    def _waits_for_move(self, own: Set[str]) -> bool:
        seat = None if self.actor is None else self.setup.seats[self.actor]
        return seat is not None and not seat.stand_in and _is_own(seat, own)


def _is_own(seat: Seat, own: Set[str]) -> bool:
    return not seat.conceded and (seat.player in own or not own.isdisjoint(seat.devices))


def summaries(rows: Iterable[Any]) -> Iterator[TableSummary]:
    for table_id, first_game, stored, actor, revision, changed_at in rows:
        with suppress(ValueError):  # A damaged table is left out.
            setup = Setup.from_json(stored)
            game = setup.game or first_game
            yield TableSummary(table_id, game, setup, actor, revision, changed_at)
