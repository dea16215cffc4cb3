"""Games among compiled bots whose records are wanted.

The kernel logs the number of each move. A record is then joined from pieces of text that were
made beforehand, one for each number, so that nothing is encoded game by game.
"""

import json
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.bots.compiled import bot_move, seed_bot
from fruitbowl.engine.compiler import kernel
from fruitbowl.engine.compiler.structs import Structs
from fruitbowl.engine.formats.json_lines import json_line
from fruitbowl.engine.mechanics.position import Position, apply
from fruitbowl.engine.mechanics.random_play import random_deal
from fruitbowl.engine.seats import CHANCE, OVER
from fruitbowl.lab.play.compiled_games import bot_kernel_arguments, write_result
from fruitbowl.lab.play.match import DEALER, FIRST_SEAT, Match, seat_of
from fruitbowl.lab.stats.tally import Results

_LOG_ENTRIES_A_GAME = 256  # A log that proves too short is doubled.
_LOG_IS_FULL = -1


def play_and_record(match: Match, games: range, results: Results) -> str:
    """Fill `results`, and return a line of JSON for each game."""
    pieces, actions = _pieces(match)
    size, logged = len(games) * _LOG_ENTRIES_A_GAME, _LOG_IS_FULL
    while logged == _LOG_IS_FULL:
        log = np.empty(size, np.int64)
        logged = _play(
            *bot_kernel_arguments(match), games.start, match.dice(games), results, log, actions
        )
        size *= 2
    return "".join(pieces[log[:logged]].tolist())


@lru_cache(maxsize=16)
def _pieces(match: Match) -> tuple[NDArray[Any], int]:
    """The text for each number in a log, and the count of actions.

    Each action has a piece that ends with a comma, and then one that ends the line. The start of
    the line for each seating comes last.
    """
    names, seatings = match.game.move_names, range(match.game.players)
    moves = [json.dumps(names.get(action)) for action in range(max(names) + 1)]
    blank = match.game.new(deal=False)
    starts = [json_line(blank.record(match.names(it))).removesuffix("]}\n") for it in seatings]
    pieces = [*(f"{move}," for move in moves), *(f"{move}]}}\n" for move in moves), *starts]
    return np.array(pieces, object), len(moves)


@kernel(_nrt=False)
def _play(
    starts: Structs,
    positions: Structs,
    lists: Structs,
    observations: Structs,  # There is one for each seat.
    blanks: Structs,  # There is one empty memory for each entry.
    memories: Structs,  # There is one for each seat.
    first: int,
    dice: Structs,
    results: Results,
    log: NDArray[np.int64],
    actions: int,
) -> int:
    position: Position = positions[0]
    logged = 0
    for row in range(len(results)):
        positions[0] = starts[0]
        for entry in range(position.players):
            seat = seat_of(entry, first + row, position.players)
            memories[seat] = blanks[entry]
            seed_bot(memories[seat], dice[row, FIRST_SEAT + seat].state)
        log[logged] = 2 * actions + (first + row) % position.players
        logged += 1
        decisions = 0
        while position.actor != OVER:
            # One entry stays free, since the next game's start is logged without this check.
            if logged + 1 >= len(log):
                return _LOG_IS_FULL
            seat = position.actor
            if seat == CHANCE:
                action = random_deal(position, dice[row, DEALER])
            else:
                action = bot_move(position, memories[seat], observations[seat], lists[0])
                decisions += 1
            apply(position, action)
            log[logged] = action
            logged += 1
        log[logged - 1] += actions
        write_result(position, decisions, results, row)
    return logged
