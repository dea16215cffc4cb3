"""A table's bots. Each learns only its seat's events, so any process can rebuild its memory."""

import logging
import secrets

from fruitbowl import bots
from fruitbowl.tables.table import Round, Table
from fruitbowl.tables.workers import Lane, spare_cores

log = logging.getLogger(__name__)
_QUICK = ("random", "easy", "medium")  # the levels that play by rules of thumb


class Mind:
    """One bot for all the games of a table, with its own replay to draw its events from."""

    def __init__(self, level: str, seat_id: int, first: Round) -> None:
        self._seat_id = seat_id
        self._round = first
        self._seat = first.seat_ids.index(seat_id)
        self._bot = bots.create(level, first.game, self._seat, secrets.randbits(62))
        self._state = first.game.new(deal=False)

    def choose(self, table: Table) -> str:
        for later in (*table.earlier, table.round):
            if later.number > self._round.number:
                self._begin(later)
            if later.number == self._round.number:
                self._watch(later)
        legal = table.legal(self._seat)
        move = self._bot.choose(table.view(self._seat), list(legal))
        if move not in legal:
            raise ValueError("the bot chose an illegal move")
        return str(move)

    def _watch(self, current: Round) -> None:
        for move in current.moves[self._state.step :]:
            self._state.play(move)
            for event in self._state.events(self._seat):
                self._bot.observe(event)

    def _begin(self, new: Round) -> None:
        self._seat = new.seat_ids.index(self._seat_id)
        self._bot.new_game(new.game, [new.seat_ids.index(old) for old in self._round.seat_ids])
        self._round = new
        self._state = new.game.new(deal=False)


class Thinkers:
    """Bots think off the event loop, and those that think long queue apart from the rest."""

    def __init__(self) -> None:
        self._quick = Lane("quick-bot", threads=2)
        self._slow = Lane("slow-bot", threads=spare_cores())

    async def choose(self, minds: dict[int, Mind], table: Table, seat: int) -> str:
        lane = self._quick if table.bot_to_move in _QUICK else self._slow
        return await lane.run(_think, minds, table, seat)

    def close(self) -> None:
        self._quick.close()
        self._slow.close()


def _think(minds: dict[int, Mind], table: Table, seat: int) -> str:
    seat_id = table.seats[seat].id
    try:
        if seat_id not in minds:
            first = table.earlier[0] if table.earlier else table.round
            minds[seat_id] = Mind(table.bot_to_move or "", seat_id, first)
        return minds[seat_id].choose(table)
    except Exception:
        log.exception("The bot %r failed and moves at random this once", table.bot_to_move)
        minds.pop(seat_id, None)
        return secrets.choice(table.legal(seat))


def wait_after(thought: float, pace: float) -> float:
    """Seconds until the next beat. A move on the beat does not tell how long the bot thought."""
    return pace - thought % pace if pace else 0
