"""The statements for results that were saved from the score pad.

They are rows of `results` that have no record. Unlike the others they can be changed, so their
share of the players' totals can be taken out again.
"""

from collections.abc import Sequence

import sqlalchemy as sa

from fruitbowl.tables.store.history import RunningTotals, lock_totals
from fruitbowl.tables.store.rows import Result, players, results, totals


def replace(
    engine: sa.Engine, result_id: str, old: Sequence[Result], new: Sequence[Result]
) -> bool:
    """Store the `new` seats in place of the `old` ones. Either may be empty.

    Returns False, and changes nothing, if the result or one of its players has changed meanwhile.
    """
    player_ids = {seat.player for seat in new if seat.player}
    with engine.begin() as connection:
        lock_totals(connection)
        query = results.select().filter_by(record_id=result_id).order_by(results.c.seat)
        stored = [Result(*row) for row in connection.execute(query)]
        existing = connection.scalars(sa.select(players.c.id).where(players.c.id.in_(player_ids)))
        if set(existing) != player_ids or stored != list(old):
            return False
        if old:
            connection.execute(results.delete().filter_by(record_id=result_id))
            _change_totals(connection, old, -1)
        if new:
            connection.execute(results.insert(), [seat._asdict() for seat in new])
            _change_totals(connection, new, +1)
    return True


def _change_totals(connection: sa.Connection, seats: Sequence[Result], sign: int) -> None:
    share = RunningTotals()
    share.count(seats)
    for total in share.totals.values():
        key = {"player": total.player, "game": total.game, "rival": total.rival}
        counts = {it: totals.c[it] + sign * getattr(total, it) for it in ("played", "won", "lost")}
        updated = connection.execute(totals.update().filter_by(**key).values(counts)).rowcount
        if sign < 0:
            connection.execute(totals.delete().filter_by(**key, played=0))
        elif not updated:
            connection.execute(totals.insert().values(total._asdict()))
