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
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.tally import Tally, blank_results


@dataclass(frozen=True)
class Batch:
    tally: Tally
    seconds: float


def play_batch(match: Match, games: range, monitor: Monitor | None = None) -> Batch:
    warm_up(match.game, match.entries)
    began = time.perf_counter()
    if match.is_compiled:
        tally = _play_compiled(match, games)
    else:
        tally = Tally(match.game.players)
        for first in games[::BLOCK]:
            tally.add(play_block(match, range(first, min(first + BLOCK, games.stop)), monitor))
    return Batch(tally, time.perf_counter() - began)


def _play_compiled(match: Match, games: range) -> Tally:
    results = blank_results(len(games), match.game.players)
    (play_randomly if match.all_random else play_bots)(match, games, results)
    return Tally.of(results, games.start)


@lru_cache(maxsize=16)
def warm_up(game: Game, entries: tuple[str, ...]) -> None:
    """Compile or load every kernel before the clock starts. A user's bot is only imported."""
    rehearsal = Match(game, entries, games=1, seed=0)
    if rehearsal.is_compiled:
        _play_compiled(rehearsal, range(1))
        return
    quick = [entry if entry in compiled_bots(game) else RANDOM for entry in entries]
    play_block(replace(rehearsal, entries=tuple(quick)), range(1), None)
    for entry in dict.fromkeys(entries):
        if entry not in quick and not isinstance(custom.factory(entry, game), type):
            bots.warm_up(entry, game)
