"""Games that never leave compiled code."""

from fruitbowl.bots.compiled import blank_memories, blank_observations, bot_move, seed_bot
from fruitbowl.engine.compiler import kernel, rule
from fruitbowl.engine.compiler.structs import Structs, allocate
from fruitbowl.engine.mechanics.dice import roll
from fruitbowl.engine.mechanics.position import Moves, Position, apply
from fruitbowl.engine.mechanics.random_play import deal_until_a_decision, random_move
from fruitbowl.engine.seats import OVER
from fruitbowl.lab.play.match import DEALER, FIRST_SEAT, Match, seat_of
from fruitbowl.lab.stats.tally import DECISIONS, FIRST_SCORE, WINNERS, Results


def play_randomly(match: Match, games: range, results: Results) -> None:
    """Play games in which every seat is `random`. This kernel suits any game and compiles fast."""
    game = match.game
    _play(game.start(), game.start(), allocate(Moves), match.dice(games), results)


def play_bots(match: Match, games: range, results: Results) -> None:
    _play_bots(*bot_kernel_arguments(match), games.start, match.dice(games), results)


def bot_kernel_arguments(
    match: Match,
) -> tuple[Structs, Structs, Structs, Structs, Structs, Structs]:
    """The first arguments of a kernel in which compiled bots play."""
    game, blanks = match.game, blank_memories(match.game, match.levels)
    assert blanks is not None
    observations = blank_observations(game, game.players)
    return game.start(), game.start(), allocate(Moves), observations, blanks, blanks.copy()


@kernel(_nrt=False)
def _play(
    starts: Structs, positions: Structs, lists: Structs, dice: Structs, results: Results
) -> None:
    position: Position = positions[0]
    moves: Moves = lists[0]
    for row in range(len(results)):
        positions[0] = starts[0]
        decisions = 0
        deal_until_a_decision(position, dice[row, DEALER])
        while position.actor != OVER:
            apply(position, random_move(position, moves, dice[row, FIRST_SEAT + position.actor]))
            deal_until_a_decision(position, dice[row, DEALER])
            decisions += 1
        write_result(position, decisions, results, row)


@kernel(_nrt=False)
def _play_bots(
    starts: Structs,
    positions: Structs,
    lists: Structs,
    observations: Structs,  # There is one for each seat.
    blanks: Structs,  # There is one empty memory for each entry.
    memories: Structs,  # There is one for each seat.
    first: int,
    dice: Structs,
    results: Results,
) -> None:
    position: Position = positions[0]
    for row in range(len(results)):
        positions[0] = starts[0]
        for entry in range(position.players):
            seat = seat_of(entry, first + row, position.players)
            memories[seat] = blanks[entry]
            seed_bot(memories[seat], dice[row, FIRST_SEAT + seat].state)
        decisions = 0
        deal_until_a_decision(position, dice[row, DEALER])
        while position.actor != OVER:
            seat = position.actor
            apply(position, bot_move(position, memories[seat], observations[seat], lists[0]))
            deal_until_a_decision(position, dice[row, DEALER])
            decisions += 1
        write_result(position, decisions, results, row)


@rule
def write_result(position: Position, decisions: int, results: Results, row: int) -> None:
    results[row, DECISIONS] = decisions
    results[row, WINNERS] = position.winners
    for seat in range(position.players):
        results[row, FIRST_SCORE + seat] = position.scores[seat]


@kernel(nogil=False)
def random_action_index(dice: Structs, seat: int, choices: int) -> int:
    """The choice of a `random` seat among Python bots: the same one as in compiled play."""
    return roll(dice[FIRST_SEAT + seat], choices)
