"""Playing a run of whole blocks: the one job that a worker does."""

import time
from dataclasses import dataclass
from functools import lru_cache

from fruitbowl import bots
from fruitbowl.bots import custom
from fruitbowl.engine.game import Game
from fruitbowl.lab.bot_games import play_block
from fruitbowl.lab.match import BLOCK, RANDOM, Match
from fruitbowl.lab.model_games import play_side_by_side
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.random_games import play_randomly
from fruitbowl.lab.tally import Tally, blank_results


@dataclass(frozen=True)
class Batch:
    tally: Tally
    seconds: float
    records: str  # a line of JSON for each game, if the match is recorded
    settled: list[range]
    """The games that a resumed run need not play again. Half a block is not: its bots may learn."""


def play_batch(match: Match, games: range, monitor: Monitor | None = None) -> Batch:
    warm_up(match.game, match.entries)
    began = time.perf_counter()
    records: list[str] = []
    settled = [games]
    if match.is_compiled:
        tally = _play_compiled(match, games)
    elif match.models:
        tally, settled = play_side_by_side(match, games, monitor, records)
    else:
        tally = Tally(match.game.players)
        for first in games[::BLOCK]:
            block = range(first, min(first + BLOCK, games.stop))
            tally.add(play_block(match, block, monitor, records))
        if tally.games < len(games):
            settled = []
    return Batch(tally, time.perf_counter() - began, "".join(records), settled)


def _play_compiled(match: Match, games: range) -> Tally:
    results = blank_results(len(games), match.game.players)
    play_randomly(match.game, match.dice(games), results)
    return Tally.of(results, games.start)


@lru_cache(maxsize=16)
def warm_up(game: Game, entries: tuple[str, ...]) -> None:
    """Compile or load every kernel before the clock starts. A user's bot is only imported."""
    rehearsal = Match(game, (RANDOM,) * game.players, games=1, seed=0)
    if entries == rehearsal.entries:
        _play_compiled(rehearsal, range(1))
        return
    play_block(rehearsal, range(1), None)
    for entry in dict.fromkeys(entries):
        if not isinstance(custom.factory(entry, game), type):
            bots.warm_up(entry, game)
