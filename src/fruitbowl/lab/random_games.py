"""Games among `random` seats, which never leave compiled code."""

from fruitbowl.engine.compiler import kernel
from fruitbowl.engine.dice import roll
from fruitbowl.engine.game import Game
from fruitbowl.engine.playout import deal_until_a_decision, random_move
from fruitbowl.engine.position import Moves, Position, apply
from fruitbowl.engine.seats import OVER
from fruitbowl.engine.structs import Structs, allocate
from fruitbowl.lab.match import DEALER, FIRST_SEAT
from fruitbowl.lab.tally import DECISIONS, FIRST_SCORE, WINNERS, Results


def play_randomly(game: Game, dice: Structs, results: Results) -> None:
    """Play one game for each row of `dice`."""
    _play(game.start(), game.start(), allocate(Moves), dice, results)


@kernel()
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
        results[row, DECISIONS] = decisions
        results[row, WINNERS] = position.winners
        for seat in range(position.players):
            results[row, FIRST_SCORE + seat] = position.scores[seat]


@kernel(nogil=False)
def pick(dice: Structs, seat: int, choices: int) -> int:
    """The choice of a `random` seat among other bots: the same one as in `play_randomly`."""
    return roll(dice[FIRST_SEAT + seat], choices)
