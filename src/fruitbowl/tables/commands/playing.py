"""Commands during a game, and those that lead from one game to the next."""

import time
from dataclasses import replace

from fruitbowl import bots
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import games
from fruitbowl.tables.commands.base import AboutOneGame, Command
from fruitbowl.tables.errors import Forbidden, not_your_seat, stale
from fruitbowl.tables.history import opponents
from fruitbowl.tables.state import interruptions, powers, proposals, seating
from fruitbowl.tables.state.setup import Seat, Setup
from fruitbowl.tables.state.table import Table


class Move(AboutOneGame, name="move"):
    step: int
    move: str
    revision: int | None = None  # After a takeback, an old step can come round again.

    def is_stale(self, table: Table) -> bool:
        undone = self.revision is not None and self.revision < table.setup.takeback_revision
        return undone or self.step != table.step or super().is_stale(table)

    def refusal(self, table: Table, device_id: str) -> UserError:
        """A game's last move that is sent again is stale, like any other that was played."""
        own = table.seats_held_by(device_id)
        if own and self.is_stale(table):
            return stale()
        return super().refusal(table, device_id) if table.actor in own else _not_your_move()

    def apply(self, table: Table, device_id: str) -> Table:
        """Legality is judged last, because a refusal can reveal a secret."""
        setup, seat = table.setup, table.seats[table.actor or 0]
        if not seat.held_by(device_id) or seat.conceded:
            raise _not_your_move()
        if seat.stand_in or seat.missed_turns or seat.released:
            setup = _without_stand_in(setup, seat).with_changed(seat, released=False)
        after = table.next(time.time(), setup).played(self.move)
        if setup.proposal and after.turns.decisions > table.turns.decisions:
            return replace(after, setup=replace(setup, proposal=None))
        return after


class PlayOn(Command, name="play-on", internal=True):
    """Start in the middle of a replay. The moves end there, so all later cards are dealt afresh."""

    moves: list[str]

    def apply(self, table: Table, device_id: str) -> Table:
        setup = replace(table.setup.unrated_because("played-on"), started=True)
        table = table.next(time.time(), setup)
        for move in self.moves:
            table = table.played(move)
        return table


class UseHint(AboutOneGame, name="use-hint", internal=True):
    seat: int

    def apply(self, table: Table, device_id: str) -> Setup:
        _own_seat(table, device_id, self.seat)
        return table.setup.with_help(self.seat, "hint")


class StandIn(AboutOneGame, name="stand-in"):
    """Let a bot play one's own seat, or that of a player who has kept everybody waiting."""

    seat: int

    def apply(self, table: Table, device_id: str) -> Setup:
        seat = seating.seat_at(table, self.seat)
        if seat.stand_in:
            return table.setup
        if not self.is_possible(table, device_id, self.seat):
            raise Forbidden("no-stand-in", phrase("A bot cannot stand in for that seat now."))
        level, own = seating.stand_in_level(bots.names(table.game)), seat.held_by(device_id)
        return table.setup.with_changed(seat, stand_in=level, requested_stand_in=own)

    @staticmethod
    def is_possible(table: Table, device_id: str, number: int) -> bool:
        seat = table.seats[number]
        if seat.bot or seat.stand_in or not powers.allows("stand-in", table, device_id):
            return False
        if seat.held_by(device_id):
            return True
        return "seated" in powers.roles_of(table, device_id) and table.has_kept_waiting(number)


class EndStandIn(AboutOneGame, name="end-stand-in", repeatable=True):
    seat: int

    def apply(self, table: Table, device_id: str) -> Setup:
        return _without_stand_in(table.setup, _own_seat(table, device_id, self.seat))


class Concede(AboutOneGame, name="concede", repeatable=True):
    seat: int

    def apply(self, table: Table, device_id: str) -> Setup:
        return interruptions.conceded(table, _own_seat(table, device_id, self.seat))


class Pause(AboutOneGame, name="pause", repeatable=True):
    def apply(self, table: Table, device_id: str) -> Setup:
        seat = next(seat for seat in proposals.voters(table) if seat.held_by(device_id))
        return interruptions.paused(table, time.time(), seat)


class Resume(AboutOneGame, name="resume", repeatable=True):
    def apply(self, table: Table, device_id: str) -> Setup:
        seat = next(seat for seat in table.seats if seat.held_by(device_id) and not seat.conceded)
        return interruptions.resumed(table, time.time(), seat)


class NextGame(Command, name="next-game", repeatable=True):
    """After a game, the table is a lobby again, and the next player starts."""

    # The game's number keeps a late tap from dismissing the scores of a later game.
    number: int | None = None

    def apply(self, table: Table, device_id: str) -> Setup:
        return table.setup if self.number not in (None, table.number) else self.next_setup(table)

    def next_setup(self, table: Table) -> Setup:
        # A game that was called off does not count as anybody's turn to start.
        setup = table.setup.starting_with(0 if table.called_off else 1).for_next_game()
        places = games.most_players(table.game_name, setup.options, table.game.edition)
        return seating.reset_lobby(table, setup, places)


class Rematch(NextGame, name="rematch", repeatable=True):
    """Play the same game again. It starts at once where there is nobody else to ask."""

    def next_setup(self, table: Table) -> Setup:
        setup = table.setup
        alone = sum(seat.in_browser for seat in setup.everybody) <= 1 and not setup.bench
        if alone and all(seat.bot or seat.is_person for seat in setup.seats):
            return setup.starting_with(1).for_next_game()
        return super().next_setup(table)


class NextOpponent(NextGame, name="next-opponent", repeatable=True):
    """Play on at once against the rung above after a win, or the rung below after a loss."""

    def next_setup(self, table: Table) -> Setup:
        step, manifest = opponents.step_after(table), manifest_of(table.game)
        if not (step and step.next):
            raise stale()
        setup = table.setup.starting_with(1).for_next_game()
        for number, seat in enumerate(setup.seats):
            if seat.bot:
                setup = seating.with_seat_replaced(setup, number, step.next.bot)
        # The next opponent brings their own deck, unless the player has chosen one.
        old_box, old_sizes = manifest.deck_against(step.opponent)
        box, sizes = manifest.deck_against(step.next)
        chosen = {name: it for name, it in setup.options.items() if name in old_sizes | sizes}
        if (table.game.edition, chosen) == (old_box, old_sizes):
            kept = {name: it for name, it in setup.options.items() if name not in old_sizes}
            setup = seating.with_box(replace(setup, options=kept | sizes), box)
        return seating.with_opponents_named(setup, manifest)


def _own_seat(table: Table, device_id: str, number: int) -> Seat:
    seat = seating.seat_at(table, number)
    if not seat.held_by(device_id) or seat.conceded:
        raise not_your_seat()
    return seat


def _without_stand_in(setup: Setup, seat: Seat) -> Setup:
    return setup.with_changed(seat, stand_in=None, requested_stand_in=False, missed_turns=0)


def _not_your_move() -> Forbidden:
    return Forbidden("not-your-move", phrase("It is not your move."))
