"""Counting results, with their intervals and ratings."""
