"""Games played to the end by each game's heuristic, in compiled code."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fruitbowl.engine.compiler import kernel, per_game, rule
from fruitbowl.engine.compiler.structs import Struct, Structs, allocate, struct
from fruitbowl.engine.mechanics.dice import Dice, random_bits, roll
from fruitbowl.engine.mechanics.position import NO_MOVE, Moves, Position, apply, list_moves, move_at
from fruitbowl.engine.mechanics.random_play import random_deal
from fruitbowl.engine.seats import CHANCE, MAX_PLAYERS, OVER

EXCLUDED = -1e9
HORIZON = 1500
"""A playout is stopped after this many decisions. Only an edition with endless games gets there."""
UNLIMITED = 2**62
_WINNERS = np.array([bits.bit_count() for bits in range(1 << MAX_PLAYERS)])


@per_game
def rate_move(position: Position, action: int) -> float:
    """Score a legal move by the heuristic, from what its seat may know, or give EXCLUDED."""
    raise NotImplementedError


@rule
def heuristic_move(position: Position, moves: Moves, dice: Dice) -> int:
    """Pick the one of `moves` that rates highest. Dice break ties, so that no seat is favoured."""
    best, best_rating, tied = move_at(moves, 0), EXCLUDED, 0
    if moves.count == 1:
        return best
    for index in range(moves.count):
        action = move_at(moves, index)
        rating = rate_move(position, action)
        if rating > best_rating:
            best, best_rating, tied = action, rating, 1
        elif rating == best_rating:
            tied += 1
            if roll(dice, tied) == 0:
                best = action
    return best


@kernel()
def rate_all(positions: Structs, actions: Any) -> Any:
    ratings = np.empty(len(actions))
    for index in range(len(actions)):
        ratings[index] = rate_move(positions[0], actions[index])
    return ratings


@struct
class PlayoutBuffers(Struct):
    moves: Moves
    seeder: Dice  # This seeds `dealer` and `tiebreaker` at the start of each sample.
    dealer: Dice
    tiebreaker: Dice  # It is separate from the dealer, so that a tie does not change later deals.


def new_playout_buffers(seed: int) -> Structs:
    workspace = allocate(PlayoutBuffers)
    workspace["seeder"]["state"] = seed % 2**64
    return workspace


@dataclass(frozen=True)
class PlayoutResults:
    """How games ended, in a row for each first move and a column for each sample."""

    players: int
    winners: NDArray[np.int16]  # Each entry is a bit mask, with one bit for each seat.
    scores: NDArray[np.int32]  # This array has a third dimension, for the seat.

    def shares(self, seat: int) -> NDArray[np.float64]:
        """Return a seat's share of each win. A stopped game is shared among all seats."""
        winners = np.where(self.winners, self.winners, (1 << self.players) - 1)
        shares: NDArray[np.float64] = (winners >> seat & 1) / _WINNERS[winners]
        return shares

    def leads(self, seat: int) -> NDArray[np.float64]:
        """Return a seat's lead over the best other player, or its score in a solo game."""
        others = np.delete(self.scores, seat, axis=-1).max(axis=-1, initial=0)
        leads: NDArray[np.float64] = (self.scores[..., seat] - others).astype(np.float64)
        return leads


def play_out(
    worlds: Structs, actions: Sequence[int], seed: int, max_decisions: int = UNLIMITED
) -> PlayoutResults:
    """Play each action out in each sampled position, until those or `max_decisions` run out."""
    players = int(worlds["players"][0])
    winners = np.zeros((len(actions), len(worlds)), np.int16)
    scores = np.zeros((*winners.shape, players), np.int32)
    firsts = np.array(actions, np.int64)
    workspaces, scratch = new_playout_buffers(seed), worlds[:1].copy()
    done = _play_out(worlds, firsts, max_decisions, workspaces, scratch, winners, scores)
    if done < 0:
        raise ValueError("only legal moves can be played out")
    return PlayoutResults(players, winners[:, :done], scores[:, :done])


@kernel()
def _play_out(
    worlds: Structs,
    actions: Any,
    max_decisions: int,
    workspaces: Structs,
    scratch: Structs,
    winners: Any,
    scores: Any,
) -> int:
    """Count the samples that were played, or give -1 for an illegal action."""
    workspace: PlayoutBuffers = workspaces[0]
    position: Position = scratch[0]
    for action in actions:
        if action != NO_MOVE:
            list_moves(position, workspace.moves)
            if action not in workspace.moves.actions[: workspace.moves.count]:
                return -1
    for sample in range(len(worlds)):
        deals, tiebreaker = random_bits(workspace.seeder), random_bits(workspace.seeder)
        for row in range(len(actions)):
            scratch[0] = worlds[sample]
            workspace.dealer.state, workspace.tiebreaker.state = deals, tiebreaker
            max_decisions -= _finish(position, actions[row], workspace)
            winners[row, sample] = position.winners
            for seat in range(position.players):
                scores[row, sample, seat] = position.scores[seat]
        if max_decisions <= 0 and sample > 0:  # A standard error needs at least two samples.
            return sample + 1
    return len(worlds)


@rule
def _finish(position: Position, action: int, workspace: PlayoutBuffers) -> int:
    """Play `action` and then the rest of the game, and count the decisions."""
    decisions = 1
    while decisions < HORIZON:
        if action != NO_MOVE:
            apply(position, action)
        if position.actor == OVER:
            break
        if position.actor == CHANCE:
            action = random_deal(position, workspace.dealer)
        else:
            list_moves(position, workspace.moves)
            action = heuristic_move(position, workspace.moves, workspace.tiebreaker)
            decisions += 1
    return decisions
