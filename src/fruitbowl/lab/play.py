"""Playing a run of whole blocks: the one job that a worker does."""

import time
from dataclasses import dataclass, replace
from functools import lru_cache

from fruitbowl import bots
from fruitbowl.bots import custom
from fruitbowl.bots.compiled import compiled_bots
from fruitbowl.engine.game import Game
from fruitbowl.lab.bot_games import play_block
from fruitbowl.lab.compiled_games import play_bots, play_randomly
from fruitbowl.lab.match import BLOCK, RANDOM, Match
from fruitbowl.lab.model_games import play_side_by_side
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.tally import Tally, blank_results


@dataclass(frozen=True)
class Batch:
    tally: Tally
    seconds: float
    records: str  # a line of JSON for each game, if the match is recorded
    settled: list[range]
    """The games that a resumed run need not play again. Half a block is not: its bots may learn."""


def play_batch(match: Match, games: range, monitor: Monitor | None = None) -> Batch:
    warm_up(match.game, match.entries, match.recorded)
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
    (play_randomly if match.all_random else play_bots)(match, games, results)
    return Tally.of(results, games.start)


@lru_cache(maxsize=16)
def warm_up(game: Game, entries: tuple[str, ...], recorded: bool) -> None:
    """Compile or load every kernel before the clock starts. A user's bot is only imported."""
    rehearsal = Match(game, entries, games=1, seed=0, recorded=recorded)
    if rehearsal.is_compiled:
        _play_compiled(rehearsal, range(1))
        return
    quick = [entry if entry in compiled_bots(game) else RANDOM for entry in entries]
    play_block(replace(rehearsal, entries=tuple(quick)), range(1), None)
    for entry in dict.fromkeys(entries):
        if entry not in quick and not isinstance(custom.bot_factory(entry, game), type):
            bots.warm_up(entry, game)
