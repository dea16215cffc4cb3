"""The rulebooks, and the offline search that answers questions from them."""
