"""Playing a batch of games, which is the one job that a worker does."""

import time
from dataclasses import dataclass, replace
from functools import lru_cache

from fruitbowl import bots
from fruitbowl.bots.compiled import compiled_bots
from fruitbowl.bots.llm.player import ModelUnavailable
from fruitbowl.bots.llm.transcripts import WriteLine
from fruitbowl.engine.game import Game
from fruitbowl.lab.play.bot_games import play_block
from fruitbowl.lab.play.compiled_games import play_bots, play_randomly
from fruitbowl.lab.play.entries import RANDOM, Entry
from fruitbowl.lab.play.match import BLOCK, Match
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.lab.play.recorded_games import play_and_record
from fruitbowl.lab.stats.tally import Tally, blank_results


@dataclass(frozen=True)
class Batch:
    tally: Tally
    seconds: float
    records: str
    """A line of JSON for each game, if the match is recorded."""
    is_complete: bool
    """A resumed run plays an incomplete batch again, as its bots may have been learning."""
    calls: str = ""
    """The lines of the transcript, from a worker that cannot write them itself."""
    unavailable: ModelUnavailable | None = None


def play_batch(
    match: Match, games: range, monitor: Monitor | None = None, write_call: WriteLine | None = None
) -> Batch:
    """Play whole blocks, or one deal if a language model plays."""
    warm_up(match)
    began = time.perf_counter()
    tally, records, calls, unavailable = Tally(match.game.players), list[str](), list[str](), None
    if match.is_compiled:
        tally, records = _play_compiled(match, games)
    else:
        write_record = records.append if match.recorded else None
        write_call = (write_call or calls.append) if match.transcribed else None
        try:
            for first in games[::BLOCK]:
                block = range(first, min(first + BLOCK, games.stop))
                tally.add(play_block(match, block, monitor, write_record, write_call))
        except ModelUnavailable as error:
            unavailable, records = error, []
    seconds, is_complete = time.perf_counter() - began, tally.games == len(games)
    return Batch(tally, seconds, "".join(records), is_complete, "".join(calls), unavailable)


def _play_compiled(match: Match, games: range) -> tuple[Tally, list[str]]:
    results, records = blank_results(len(games), match.game.players), []
    if match.recorded:
        records.append(play_and_record(match, games, results))
    else:
        (play_randomly if match.all_random else play_bots)(match, games, results)
    return Tally.of(results, games.start, ranked=match.ranked), records


def warm_up(match: Match) -> None:
    """Compile or load every kernel before the clock starts."""
    _warm_up(match.game, tuple(match.levels), match.recorded)


@lru_cache(maxsize=16)
def _warm_up(game: Game, levels: tuple[str | None, ...], recorded: bool) -> None:
    entries = tuple(Entry.builtin(level) if level else RANDOM for level in levels)
    rehearsal = Match(game, entries, games=1, seed=0, recorded=recorded)
    if None not in levels and rehearsal.is_compiled:
        _play_compiled(rehearsal, range(1))
        return
    quick = tuple(entry if entry.level in compiled_bots(game) else RANDOM for entry in entries)
    play_block(replace(rehearsal, entries=quick), range(1))
    for entry in set(entries) - set(quick):
        bots.warm_up(entry.name, game)
