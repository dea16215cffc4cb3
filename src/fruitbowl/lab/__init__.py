"""Matches, tournaments and solutions from Python. docs/lab.md describes them.

The names here are public, and the modules are not.
"""

from fruitbowl.lab.behaviour_analysis import Analysis, analyse
from fruitbowl.lab.simulations import SimulationResult, simulate
from fruitbowl.lab.solutions import Solution, solve
from fruitbowl.lab.tournaments import TournamentResult, tournament

__all__ = [
    "Analysis",
    "SimulationResult",
    "Solution",
    "TournamentResult",
    "analyse",
    "simulate",
    "solve",
    "tournament",
]
