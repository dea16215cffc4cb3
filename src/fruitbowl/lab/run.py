"""One match, from its settings to its report."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from fruitbowl.bots import custom
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.json_lines import JsonLinesWriter
from fruitbowl.engine.game import Game
from fruitbowl.lab import schedule
from fruitbowl.lab.match import Match
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.play import Batch
from fruitbowl.lab.report import Report, report_of
from fruitbowl.lab.schedule import Stretch
from fruitbowl.lab.tally import Tally

MAX_GAMES = 10**12


def simulate(
    game: Game,
    seats: Sequence[str],
    games: int = 1000,
    seed: int | None = None,
    *,
    workers: int | None = 1,
    cluster: str | None = None,
    monitor: Monitor | None = None,
    records: JsonLinesWriter | None = None,
) -> Report:
    """Play `seats` against each other, on paired deals with rotated seats.

    `workers=None` uses every core. Several workers may be processes, which import the main
    script again: it needs the usual `if __name__ == "__main__"`.
    """
    match = replace(plan(game, seats, games, seed), recorded=records is not None)
    tally = Tally(game.players)

    def receive(_: Stretch, batch: Batch) -> None:
        tally.add(batch.tally)
        if records:
            records.write(batch.records)

    whole = [Stretch(match, range(games))]
    seconds = schedule.play(whole, receive, workers, cluster, monitor or Monitor())
    return report_of(match, tally, seconds)


def plan(game: Game, seats: Sequence[str], games: int, seed: int | None) -> Match:
    """Check a match before anything is played."""
    if len(seats) != game.players:
        raise UserError("players", f"This game has {game.players} seats, not {len(seats)}.")
    if not 1 <= games <= MAX_GAMES:
        raise UserError("bad-games", f"Play 1 to {MAX_GAMES:,} games, not {games}.")
    for entry in seats:
        custom.bot_factory(entry, game)
    return Match(game, tuple(seats), games, secrets.randbits(32) if seed is None else seed)
