"""Bots against bots. The commands `simulate` and `tournament` are public; these modules are not."""

from fruitbowl.lab.report import Report
from fruitbowl.lab.run import simulate

__all__ = ["Report", "simulate"]
