"""The statements for finished games: their results, and each player's totals."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from fruitbowl.tables import ratings
from fruitbowl.tables.store.rows import Result, Total, boxes, records, results, totals

_TOTALS_LOCK = 0xF2017B1  # any number, as long as every server uses the same


def rival_of(result: Result) -> str | None:
    return f"bot {result.bot}" if result.bot else result.player


class History:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def add(self, connection: sa.Connection, game: Sequence[Result]) -> None:
        """In the transaction of the game's last move, so that it is counted and rated once."""
        _take_turns(connection)
        name, people = game[0].game, [result.player for result in game if result.player]
        rivals = ["", *filter(None, map(rival_of, game))]
        theirs = totals.c.player.in_(people), totals.c.game == name, totals.c.rival.in_(rivals)
        rows = connection.execute(totals.delete().where(*theirs).returning(totals))
        sums = {(row.player, row.rival): Total(*row) for row in rows}
        before = [sums.get((result.player, "")) for result in game]
        skills = ratings.rate(game, before)
        for result, skill in zip(game, skills, strict=True):
            if result.player:
                _count(sums, result.player, result, game, skill)
        if sums:
            connection.execute(totals.insert(), [total._asdict() for total in sums.values()])
        rated = zip(game, skills, strict=True)
        stored = [result._asdict() | {"rating": skill and skill.mu} for result, skill in rated]
        connection.execute(results.insert(), stored)

    def games_of(
        self,
        players: Sequence[str],
        most: int,
        before: float | None = None,
        game: str | None = None,
    ) -> list[list[Result]]:
        """The latest games of any of these players, newest first, each with all its seats."""
        latest: dict[str, float] = {}
        with self._engine.connect() as connection:
            for player in players:
                query = sa.select(results.c.record_id, results.c.at).filter_by(player=player)
                query = query if before is None else query.where(results.c.at < before)
                query = query if game is None else query.filter_by(game=game)
                found = connection.execute(query.order_by(results.c.at.desc()).limit(most))
                latest.update((row.record_id, row.at) for row in found)
            ids = sorted(latest, key=latest.__getitem__, reverse=True)[:most]
            seats = results.select().where(results.c.record_id.in_(ids))
            order = results.c.at.desc(), results.c.record_id, results.c.seat
            rows = [Result(*row) for row in connection.execute(seats.order_by(*order))]
        return [list(rows) for _, rows in groupby(rows, lambda result: result.record_id)]

    def totals_of(self, player: str) -> list[Total]:
        return [Total(*row) for row in self._rows(totals.select().filter_by(player=player))]

    def ratings_of(self, player: str, game: str, most: int) -> list[float]:
        """After each of their latest games that was rated, oldest first."""
        query = sa.select(results.c.rating).filter_by(player=player, game=game)
        rows = self._rows(query.order_by(results.c.at.desc()).limit(most))
        return [row.rating for row in reversed(rows) if row.rating is not None]

    def standings(self, table_id: str) -> Sequence[Any]:
        """For each name and game at a table: games `played` and `won`."""
        played, won = sa.func.count(), sa.func.sum(sa.cast(results.c.won, sa.Integer))
        keys = results.c.name, results.c.bot, results.c.game
        query = sa.select(*keys, played.label("played"), won.label("won"))
        query = query.where(results.c.table_id == table_id, results.c.name != "")
        return self._rows(query.group_by(*keys))

    def delete(self, player: str) -> None:
        """Others keep their games, with this player nameless. A game with no others is gone."""
        mine, others = results.alias(), results.alias()
        shared = sa.exists().where(
            others.c.record_id == mine.c.record_id, others.c.player != player
        )
        alone = sa.select(mine.c.record_id).where(mine.c.player == player, ~shared)
        with self._engine.begin() as connection:
            _take_turns(connection)
            connection.execute(records.delete().where(records.c.id.in_(alone)))
            connection.execute(results.delete().where(results.c.record_id.in_(alone)))
            connection.execute(boxes.delete().filter_by(owner=player))
            nameless = results.update().values(player=None, name="", rating=None)
            connection.execute(nameless.filter_by(player=player))
            connection.execute(
                totals.delete().where((totals.c.player == player) | (totals.c.rival == player))
            )

    def _rows(self, query: sa.Executable) -> Sequence[Any]:
        with self._engine.connect() as connection:
            return connection.execute(query).all()


def _take_turns(connection: sa.Connection) -> None:
    """Two servers may end two games of one player at once. SQLite has only one writer."""
    if connection.engine.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_TOTALS_LOCK)))


def _count(
    sums: dict[tuple[str, str], Total],
    player: str,
    own: Result,
    game: Sequence[Result],
    skill: ratings.Skill | None,
) -> None:
    others = [result for result in game if result is not own]
    for rival in {"", *filter(None, map(rival_of, others))}:
        beaten = not own.won and any(it.won for it in others if rival in ("", rival_of(it)))
        total = sums.get((player, rival)) or Total(player, own.game, rival)
        sums[player, rival] = total._replace(
            played=total.played + 1, won=total.won + own.won, lost=total.lost + beaten
        )
    total = sums[player, ""]
    if own.score is not None and not own.marks:
        total = total._replace(best=own.score if total.best is None else max(total.best, own.score))
    if skill:
        total = total._replace(rated=total.rated + 1, mu=skill.mu, sigma=skill.sigma)
    sums[player, ""] = total
