"""Fifty Fruity's bots, and the exact solution of its two-player game."""
