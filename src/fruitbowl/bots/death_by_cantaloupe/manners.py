"""Whom the bots of every level attack."""

from fruitbowl.engine.compiler import rule

LONG_GAME = 240
"""The turns after which bots spare the leader.

Four players at a high target bank all the fruit there is. Only attacks free some, and attacks on
the leader would keep everybody level for ever.
"""


@rule
def grudge(points: int, top_points: int, turns_played: int) -> int:
    """Of the players who can be attacked, bots pick the highest grudge, and never one below 0."""
    if turns_played < LONG_GAME:
        return points
    return top_points - points - 1
