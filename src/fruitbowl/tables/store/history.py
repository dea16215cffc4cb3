"""The statements for finished games: their results, and each player's totals and best scores."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from fruitbowl.tables.history import ratings
from fruitbowl.tables.store.rows import BestScore, Result, Total, best_scores, results, totals

_TOTALS_LOCK = 0xF2017B1  # Any number will do, as long as every server uses the same.


def rival_key(result: Result) -> str | None:
    return f"bot {result.bot}" if result.bot else result.player


class RunningTotals:
    """Adds one game at a time to players' totals, best scores and ratings."""

    def __init__(self, totals: Iterable[Total] = (), bests: Iterable[BestScore] = ()) -> None:
        self.totals = {(it.player, it.game, it.rival): it for it in totals}
        self.bests = {(it.player, it.game, it.rules): it for it in bests}

    def count(self, game: Sequence[Result]) -> list[Result]:
        """Add a game, and give its results with the new ratings in them."""
        before = [self.totals.get((it.player or "", it.game, "")) for it in game]
        rated = []
        for result, skill in zip(game, ratings.rate(game, before), strict=True):
            if result.player:
                self._add_to_totals(result.player, result, game, skill)
                self._add_to_bests(result.player, result, solo=len(game) == 1)
            rated.append(result._replace(rating=skill and skill.mu))
        return rated

    def _add_to_totals(
        self, player: str, own: Result, game: Sequence[Result], skill: ratings.Skill | None
    ) -> None:
        others = [result for result in game if result is not own and own.is_decided]
        for rival in {"", *filter(None, map(rival_key, others))} - {player}:
            winners = (it.won for it in others if rival in ("", rival_key(it)))
            lost = own.is_decided and not own.won and (own.has_left or any(winners))
            total = self.totals.get((player, own.game, rival)) or Total(player, own.game, rival)
            total = total._replace(
                played=total.played + 1, won=total.won + own.won, lost=total.lost + lost
            )
            if skill and not rival:
                total = total._replace(rated=total.rated + 1, mu=skill.mu, sigma=skill.sigma)
            self.totals[player, own.game, rival] = total

    def _add_to_bests(self, player: str, own: Result, solo: bool) -> None:
        """Hints spoil a best score, except in a solo game, where nobody else is beaten by it."""
        aided = "takeback" in own.unrated_reasons.split() or (own.help and not solo)
        if own.score is None or aided or not own.is_own_work:
            return
        key = player, own.game, own.rules
        if key not in self.bests or own.score > self.bests[key].score:
            self.bests[key] = BestScore(*key, own.score)


class History:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def add(self, connection: sa.Connection, game: Sequence[Result]) -> None:
        """Call this in the transaction of the game's last move, so that it is counted once."""
        lock_totals(connection)
        name, people = game[0].game, [result.player for result in game if result.player]
        rivals = ["", *filter(None, map(rival_key, game))]
        old_totals = totals.delete().where(
            totals.c.player.in_(people), totals.c.game == name, totals.c.rival.in_(rivals)
        )
        old_bests = best_scores.delete().where(
            best_scores.c.player.in_(people),
            best_scores.c.game == name,
            best_scores.c.rules.in_({result.rules for result in game}),
        )
        running = RunningTotals(
            [Total(*row) for row in connection.execute(old_totals.returning(totals))],
            [BestScore(*row) for row in connection.execute(old_bests.returning(best_scores))],
        )
        connection.execute(results.insert(), [it._asdict() for it in running.count(game)])
        _insert(connection, running)

    def games_of(
        self,
        players: Sequence[str],
        most: int | None,
        before: float | None = None,
        recorded_game: str | None = None,
    ) -> list[list[Result]]:
        """The latest games of any of these players, newest first, each with all its seats.

        With `recorded_game`, only games of that name are given, and none played with real cards.
        """
        found: dict[str, list[Result]] = {}
        for player in players:
            own = sa.select(results.c.record_id).filter_by(player=player)
            own = own if before is None else own.where(results.c.at < before)
            if recorded_game:
                recorded = ~results.c.unrated_reasons.contains("real-cards")
                own = own.filter_by(game=recorded_game).where(recorded)
            latest = own.order_by(results.c.at.desc()).limit(most).correlate(None)
            seats = results.select().where(results.c.record_id.in_(latest))
            rows = self._rows(seats.order_by(results.c.record_id, results.c.seat))
            found |= {game[0].record_id: game for game in _by_game(rows)}
        return sorted(found.values(), key=lambda seats: -seats[0].at)[:most]

    def seats_of(self, record_id: str) -> list[Result]:
        query = results.select().filter_by(record_id=record_id).order_by(results.c.seat)
        return [Result(*row) for row in self._rows(query)]

    def totals_of(self, player: str) -> list[Total]:
        return [Total(*row) for row in self._rows(totals.select().filter_by(player=player))]

    def best_scores_of(self, player: str) -> list[BestScore]:
        query = best_scores.select().filter_by(player=player)
        return [BestScore(*row) for row in self._rows(query)]

    def best_score(self, player: str, game: str, rules: str) -> int | None:
        rows = self._rows(best_scores.select().filter_by(player=player, game=game, rules=rules))
        return rows[0].score if rows else None

    def ratings_of(self, player: str, game: str, most: int) -> list[float]:
        """Their rating after each of their latest games that changed it, oldest first."""
        query = sa.select(results.c.rating).filter_by(player=player, game=game)
        rows = self._rows(query.order_by(results.c.at.desc()).limit(most))
        return [row.rating for row in reversed(rows) if row.rating is not None]

    def games_at(self, table_id: str, since: float) -> list[list[Result]]:
        """The games at that table since that time, oldest first, each with all its seats."""
        query = results.select().filter_by(table_id=table_id).where(results.c.at >= since)
        in_order = query.order_by(results.c.at, results.c.record_id, results.c.seat)
        return _by_game(self._rows(in_order))

    def _rows(self, query: sa.Executable) -> Sequence[Any]:
        with self._engine.connect() as connection:
            return connection.execute(query).all()


def recount(connection: sa.Connection) -> None:
    """Work out every total, best score and rating again, from the results in their order."""
    lock_totals(connection)
    running, changed = RunningTotals(), []
    in_order = results.select().order_by(results.c.at, results.c.record_id, results.c.seat)
    for game in _by_game(connection.execute(in_order).all()):
        for old, new in zip(game, running.count(game), strict=True):
            if new.rating != old.rating:
                changed.append({"id": new.record_id, "number": new.seat, "rating": new.rating})
    if changed:
        one = results.c.record_id == sa.bindparam("id"), results.c.seat == sa.bindparam("number")
        connection.execute(results.update().where(*one), changed)
    connection.execute(totals.delete())
    connection.execute(best_scores.delete())
    _insert(connection, running)


def move_best_scores(
    connection: sa.Connection, which: sa.ColumnElement[bool], **new_key: str
) -> None:
    """Give these best scores another player or other rules. Where two meet, the higher stays."""
    removed = connection.execute(best_scores.delete().where(which).returning(best_scores))
    rows = [row._asdict() | new_key for row in sorted(removed, key=lambda row: row.score)]
    best = {(row["player"], row["game"], row["rules"]): row for row in rows}
    if best:
        connection.execute(best_scores.insert(), list(best.values()))


def lock_totals(connection: sa.Connection) -> None:
    """Two servers may end two games of one player at once. SQLite has only one writer."""
    if connection.engine.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_TOTALS_LOCK)))


def _by_game(rows: Sequence[Any]) -> list[list[Result]]:
    games = groupby(rows, lambda row: row.record_id)
    return [[Result(*row) for row in seats] for _, seats in games]


def _insert(connection: sa.Connection, running: RunningTotals) -> None:
    if running.totals:
        connection.execute(totals.insert(), [it._asdict() for it in running.totals.values()])
    if running.bests:
        connection.execute(best_scores.insert(), [it._asdict() for it in running.bests.values()])
