"""Finished games: stepping through one, and playing on from any move."""
