"""The statements that make one player out of two."""

import sqlalchemy as sa

from fruitbowl.tables.store.deletion import tables_of
from fruitbowl.tables.store.history import lock_totals, move_best_scores
from fruitbowl.tables.store.rows import (
    Total,
    best_scores,
    boxes,
    changes,
    devices,
    holders,
    passes,
    player_keys,
    players,
    records,
    results,
    totals,
)


def have_played_together(engine: sa.Engine, one: str, other: str) -> bool:
    theirs = results.alias()
    games = results.join(theirs, theirs.c.record_id == results.c.record_id)
    both = results.c.player == one, theirs.c.player == other
    with engine.connect() as connection:
        return bool(connection.scalar(sa.select(sa.exists().select_from(games).where(*both))))


def merge_players(engine: sa.Engine, kept: str, merged: str) -> list[str]:
    """Give the player who is `kept` all that the other has. Returns the tables that changed."""
    with engine.begin() as connection:
        lock_totals(connection)
        table_ids = tables_of(connection, merged)
        # Earlier setups must name the new id too, or deleting the player would miss them.
        renamed = sa.func.replace(changes.c.setup, f'"{merged}"', f'"{kept}"')
        for table_id in table_ids:
            theirs = changes.c.table_id == table_id, changes.c.setup.contains(merged)
            connection.execute(changes.update().where(*theirs).values(setup=renamed))
        _add_totals(connection, kept, merged)
        move_best_scores(connection, best_scores.c.player.in_([kept, merged]), player=kept)
        for owner, other_key in (
            (devices.c.player, devices.c.device),
            (holders.c.holder, holders.c.table_id),
        ):
            already = sa.select(other_key).where(owner == kept).correlate(None)
            connection.execute(owner.table.delete().where(owner == merged, other_key.in_(already)))
        for owner in (
            devices.c.player, holders.c.holder, results.c.player, boxes.c.owner, records.c.owner,
            player_keys.c.player,
        ):  # fmt: skip
            connection.execute(owner.table.update().where(owner == merged).values({owner: kept}))
        connection.execute(passes.delete().filter_by(player=merged))
        connection.execute(players.delete().filter_by(id=merged))
    return table_ids


def _add_totals(connection: sa.Connection, kept: str, merged: str) -> None:
    """Counts add up. Of two ratings the one from more games stays, and nobody else's changes."""
    both = kept, merged
    affected = totals.delete().where(totals.c.player.in_(both) | totals.c.rival.in_(both))
    rows = [Total(*row) for row in connection.execute(affected.returning(totals))]
    sums: dict[tuple[str, str, str], Total] = {}
    for old in sorted(rows, key=lambda total: (total.rated, total.player == kept), reverse=True):
        player, rival = (kept if it == merged else it for it in (old.player, old.rival))
        if (first := sums.get((player, old.game, rival))) is None:
            sums[player, old.game, rival] = old._replace(player=player, rival=rival)
            continue
        sums[player, old.game, rival] = first._replace(
            played=first.played + old.played, won=first.won + old.won, lost=first.lost + old.lost
        )
        if old.rated:  # The chart must show only the rating that stays.
            charted = results.update().filter_by(player=old.player, game=old.game)
            connection.execute(charted.values(rating=None))
    if sums:
        connection.execute(totals.insert(), [total._asdict() for total in sums.values()])
