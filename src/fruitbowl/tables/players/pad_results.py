"""Saving, correcting and removing the results of games that were played with real cards."""

import time
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.games import find
from fruitbowl.tables import tokens
from fruitbowl.tables.errors import Conflict, Forbidden, NotFound, not_a_player
from fruitbowl.tables.players.service import Players
from fruitbowl.tables.runtime import Runtime
from fruitbowl.tables.state.names import alike, clean_name
from fruitbowl.tables.state.summary import TableSummary, summaries
from fruitbowl.tables.store import Result, pad_results

# A result can still be corrected after the clock was set back by this many seconds.
_CLOCK_TOLERANCE = 3600


class PadResult(NamedTuple):
    """A game as somebody enters it. The highest score wins, and equal scores share the win."""

    game: str
    names: Sequence[str]
    scores: Sequence[int]
    at: float
    table_id: str = ""  # It is empty if the game counts in no table's standings.


class Person(NamedTuple):
    name: str
    player: str | None  # It is None once the player has been deleted.


class PadResults:
    def __init__(self, runtime: Runtime, players: Players) -> None:
        self._players, self._store, self._queue = players, runtime.store, runtime.commit_queue

    async def tables(self, token: str | None) -> list[TableSummary]:
        """The tables in whose standings this device may save a result, the latest first."""
        own = await self._players.owners_on(token)
        rows = await self._queue.read(self._store.tables_of, own) if own else []
        return [table for table in summaries(rows) if table.includes(set(own))]

    async def get(self, token: str | None, result_id: str) -> list[Result]:
        """The seats of a result. Raises `Forbidden` unless this device may change it."""
        if seats := await self._stored(token, result_id):
            return seats
        raise _no_such_result()

    async def save(self, token: str | None, result_id: str, entered: PadResult) -> list[Result]:
        """Store a result under that id, or correct the one that has it.

        A name means the player who had it in this result, or else at the table, or else on this
        device. Any other name becomes a new player on this device.
        """
        old, names = await self._stored(token, result_id), _checked_names(entered)
        known = await self._table_players(token, entered.table_id, old)
        known += [Person(player.name, player.id) for player in await self._players.on(token)]
        earlier = [Person(seat.name, seat.player) for seat in old]
        people = [_find(name, earlier + known) for name in names]
        _check_distinct(names, people, earlier)
        if old and old[0].table_id != entered.table_id:
            _check_move(people, known)
        unknown = [name for name, person in zip(names, people, strict=True) if person is None]
        made = await self._players.all_named(token, unknown) if unknown else []
        newcomers = (Person(player.name, player.id) for player in made)
        seated = [person or next(newcomers) for person in people]
        new = _seats(result_id, entered, seated)
        if not await self._queue.write(
            pad_results.replace, self._store.engine, result_id, old, new
        ):
            raise _changed_meanwhile()
        return new

    async def remove(self, token: str | None, result_id: str) -> list[Result]:
        """Returns the seats that the result had."""
        old = await self.get(token, result_id)
        if not await self._queue.erase(pad_results.replace, self._store.engine, result_id, old, []):
            raise _changed_meanwhile()
        return old

    async def _stored(self, token: str | None, result_id: str) -> list[Result]:
        """A result belongs to its table's members, and to a device that has all its players."""
        if not tokens.is_id(result_id):
            raise _no_such_result()
        seats = await self._queue.read(self._store.history.seats_of, result_id)
        if not seats:
            if await self._queue.read(self._store.record_owner, result_id) is not None:
                # The id belongs to an uploaded record, so no result may use it.
                raise _no_such_result()
            return []
        if not seats[0].has_real_cards:
            raise _no_such_result()
        own = set(await self._players.owners_on(token))
        if not {seat.player for seat in seats if seat.player} <= own and not any(
            table.id == seats[0].table_id for table in await self.tables(token)
        ):
            message = phrase(
                "A result can be changed only by its table’s players, "
                "or on a device that has all its players."
            )
            raise Forbidden("not-your-result", message)
        return seats

    async def _table_players(
        self, token: str | None, table_id: str, old: Sequence[Result]
    ) -> list[Person]:
        table = next((it for it in await self.tables(token) if it.id == table_id), None)
        if table:
            return [Person(seat.name, seat.player) for seat in table.setup.people if seat.player]
        if table_id and not (old and old[0].table_id == table_id):
            raise not_a_player()
        return []


def _find(name: str, people: Sequence[Person]) -> Person | None:
    return next((person for person in people if alike(person.name, name)), None)


def _check_distinct(
    names: Sequence[str], people: Sequence[Person | None], earlier: Sequence[Person]
) -> None:
    """Deleted players all have one name, so they may appear as often as they did before."""
    players = [person.player for person in people if person]
    for (name, person), (other_name, other) in combinations(zip(names, people, strict=True), 2):
        if person and other:
            allowed = 1 if person.player else earlier.count(person)
            twice = person.player == other.player and players.count(person.player) > allowed
        else:
            twice = alike(name, other_name)
        if twice:
            raise UserError("name-taken", phrase("%(name)s is in this result twice.", name=name))


def _check_move(people: Sequence[Person | None], known: Sequence[Person]) -> None:
    """A result can move only to where this device may speak for each of its players."""
    for person in people:
        if person and person.player and person.player not in (it.player for it in known):
            message = phrase(
                "%(name)s is neither at the chosen table nor on this device.", name=person.name
            )
            raise UserError("player-elsewhere", message)


def _checked_names(entered: PadResult) -> list[str]:
    manifest = find(entered.game)
    if len(entered.names) not in manifest.players:
        message = phrase(
            "The number of players must be between %(fewest)s and %(most)s.",
            fewest=manifest.players[0],
            most=manifest.players[-1],
        )
        raise UserError("players", message)
    if entered.at > time.time() + _CLOCK_TOLERANCE:
        raise UserError("bad-date", phrase("That day has not come yet."))
    return [clean_name(name) for name in entered.names]


def _seats(result_id: str, entered: PadResult, people: Sequence[Person]) -> list[Result]:
    solo = len(people) == 1
    return [
        Result(
            record_id=result_id,
            seat=seat,
            table_id=entered.table_id,
            at=entered.at,
            game=entered.game,
            player=player,
            bot=None,
            name=name,
            score=score,
            won=not solo and score == max(entered.scores),
            unrated_reasons="real-cards solo" if solo else "real-cards",
        )
        for seat, ((name, player), score) in enumerate(zip(people, entered.scores, strict=True))
    ]


def _no_such_result() -> NotFound:
    return NotFound("no-result", phrase("There is no such result. It may have been removed."))


def _changed_meanwhile() -> Conflict:
    message = phrase("This result has just been changed. Check it, and try again.")
    return Conflict("result-changed", message)
