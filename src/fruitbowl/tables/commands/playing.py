"""Commands during a game, and those that lead from one game to the next."""

import time
from dataclasses import replace

from fruitbowl import bots
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import games, seating
from fruitbowl.tables.commands.base import Command
from fruitbowl.tables.errors import Forbidden, stale
from fruitbowl.tables.setup import Setup
from fruitbowl.tables.table import Table


class Move(Command, name="move", role="anybody"):
    step: int
    move: str
    number: int | None = None  # of the game that the sender saw

    def apply(self, table: Table, holder: str) -> Table:
        """Legality is judged last, because a refusal can reveal a secret."""
        own, actor = table.seats_held_by(holder), table.actor
        if self.number not in (None, table.number) or (own and self.step != table.step):
            raise stale()
        if actor is None or actor not in own:
            raise Forbidden("not-your-move", phrase("It is not your move."))
        setup = seating.taken_back(table.setup, [table.seats[actor]])
        return table.next(time.time(), setup).played(self.move)


class PlayOn(Command, lobby=True):
    """Start in the middle of a replay. The moves end there, so all later cards are dealt afresh."""

    moves: list[str]

    def apply(self, table: Table, holder: str) -> Table:
        table = table.next(time.time(), replace(table.setup.marked("played-on"), started=True))
        for move in self.moves:
            table = table.played(move)
        return table


class UseHint(Command, role="member"):
    number: int

    def apply(self, table: Table, holder: str) -> Setup:
        if self.number != table.number or table.phase != "playing":
            raise stale()
        return table.setup.marked("hints")


class StandIn(Command, name="stand-in", role="member"):
    seat: int

    def apply(self, table: Table, holder: str) -> Setup:
        seat = seating.seat_at(table, self.seat)
        if seat.stand_in:
            return table.setup
        if not table.holder_may_stand_in(holder, self.seat):
            raise Forbidden("no-stand-in", phrase("A bot cannot stand in for that seat now."))
        level = seating.stand_in(bots.names(table.game))
        return table.setup.with_changed(seat, stand_in=level, excused=seat.held_by(holder))


class TakeBack(Command, name="take-back", role="anybody"):
    seat: int = -1  # all of the device's seats, unless one is named

    def apply(self, table: Table, holder: str) -> Setup:
        own = (it for it in table.seats_held_by(holder) if self.seat in (-1, it))
        return seating.taken_back(table.setup, (table.seats[seat] for seat in own))


class NextGame(Command, name="next-game", role="member"):
    """After a game, the table is a lobby again, and the next player starts."""

    number: int | None = None  # of the finished game, so that a late tap ends no other

    def apply(self, table: Table, holder: str) -> Setup:
        if table.phase != "over" or self.number not in (None, table.number):
            return table.setup
        setup = table.setup.starting_with(1)
        for seat in setup.people:
            setup = setup.with_changed(seat, former_devices=())
        setup = replace(setup, number=table.number + 1, record_id=None, best=None, marks=())
        return self.laid(table, setup)

    def laid(self, table: Table, setup: Setup) -> Setup:
        places = games.most_players(table.game_name, setup.options, table.game.edition)
        return seating.relaid(table, setup, places)


class Rematch(NextGame, name="rematch", role="member"):
    """The same again. It starts at once where there is nobody else to ask."""

    def laid(self, table: Table, setup: Setup) -> Setup:
        alone = sum(seat.in_browser for seat in setup.people) <= 1 and not setup.bench
        return setup if alone else super().laid(table, setup)
